import { Counter, type Registry } from 'prom-client';

export interface RpcMetrics {
  readonly calls: Counter;
  readonly errors: Counter;
  readonly seconds: Counter;
}

/** The source and the chain transport count into the same series. */
export function rpcMetrics(registry: Registry): RpcMetrics {
  const counter = (name: string, help: string, ...labels: string[]): Counter =>
    (registry.getSingleMetric(name) as Counter | undefined) ??
    new Counter({ name, help, labelNames: ['endpoint', 'method', ...labels], registers: [registry] });
  return {
    calls: counter('starwake_rpc_calls_total', 'Requests sent to an RPC.'),
    errors: counter('starwake_rpc_errors_total', 'Requests to an RPC that failed.', 'kind'),
    seconds: counter('starwake_rpc_seconds_total', 'Time spent waiting for an RPC.'),
  };
}
