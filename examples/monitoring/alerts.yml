groups:
  - name: starwake
    rules:
      - alert: StarwakeDown
        expr: up{job="starwake"} == 0
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: '{{ $labels.instance }} is not answering. Check that the process is running.'
      - alert: StarwakeDatabaseDown
        expr: starwake_database_up == 0
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: '{{ $labels.instance }} cannot read its database.'
      - alert: StarwakeStalled
        expr: max by (job) (starwake_cursor_age_seconds) > 120
        for: 5m
        labels: { severity: critical }
        annotations:
          summary: 'No ledger is coming in. See last_error in /health, before the RPC forgets what is missing.'
      - alert: StarwakeLagging
        expr: max by (job) (starwake_lag_ledgers) > 100 and max by (job) (deriv(starwake_lag_ledgers[10m])) >= 0
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: 'The log is {{ $value }} ledgers behind, and is not catching up.'
      - alert: StarwakeGap
        expr: max by (job) (starwake_gaps) > 0
        for: 1h
        labels: { severity: warning }
        annotations:
          summary: 'The log lacks some ledgers. "starwake status" lists them; add a source that has them.'
      - alert: StarwakePluginParked
        expr: max by (job, plugin) (starwake_plugin_parked) == 1
        for: 5m
        labels: { severity: critical }
        annotations:
          summary: 'An error has stopped {{ $labels.plugin }}. It is in /health.'
      - alert: StarwakeRpcFailing
        expr: sum by (job, endpoint) (rate(starwake_rpc_errors_total[5m])) / sum by (job, endpoint) (rate(starwake_rpc_calls_total[5m])) > 0.2
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: 'Over a fifth of the calls to {{ $labels.endpoint }} fail.'
      - alert: StarwakeServerErrors
        expr: sum by (job) (rate(starwake_http_request_duration_seconds_count{status=~"5..", route!="/readyz"}[5m])) / sum by (job) (rate(starwake_http_request_duration_seconds_count[5m])) > 0.01
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: 'Over 1% of requests fail. The log has the causes.'
      - alert: StarwakeSlowRoute
        expr: histogram_quantile(0.95, sum by (job, le, route) (rate(starwake_http_request_duration_seconds_bucket[5m]))) > 1
        for: 15m
        labels: { severity: warning }
        annotations:
          summary: 'One request in twenty to {{ $labels.route }} takes over a second.'
      - alert: StarwakeWebhooksWaiting
        expr: max by (job) (starwake_webhook_oldest_pending_age_seconds) > 3600
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: 'A delivery has waited over an hour. Check its receiver, and that a worker is running.'
