import type { Database, Route, Status } from '@starwake/core';
import type { Indexer } from '@starwake/core/internal';
import { Counter, Gauge, Histogram, Registry } from 'prom-client';

/** What `/metrics` shows: the indexer's registry, the API's own figures, and the database's state. */
export class ApiMetrics {
  private readonly registry = new Registry();

  readonly requestSeconds = new Histogram({
    name: 'starwake_http_request_duration_seconds',
    help: 'Time to answer a request, or to begin a streamed answer.',
    labelNames: ['method', 'route', 'status'],
    buckets: [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10],
    registers: [this.registry],
  });

  readonly cacheHits = new Counter({
    name: 'starwake_cache_hits_total',
    help: 'Requests answered from the response cache.',
    registers: [this.registry],
  });

  readonly cacheMisses = new Counter({
    name: 'starwake_cache_misses_total',
    help: 'Requests to cached routes that ran their handler.',
    registers: [this.registry],
  });

  readonly openStreams = new Gauge({
    name: 'starwake_open_streams',
    help: 'Live streams open in this process.',
    registers: [this.registry],
  });

  constructor(private readonly indexer: Indexer) {}

  timeRequest({ method, path }: Pick<Route, 'method' | 'path'>, status: number, seconds: number): void {
    this.requestSeconds.observe({ method, route: path, status }, seconds);
  }

  /** A metric that cannot be collected is left out, so that an outage does not hide the rest. */
  async scrape(): Promise<string> {
    const registries = [await storedMetrics(this.indexer.database), this.registry, this.indexer.metrics];
    const texts = await Promise.allSettled(
      registries.flatMap((registry) =>
        registry.getMetricsAsArray().map(({ name }) => registry.getSingleMetricAsString(name)),
      ),
    );
    return texts.map((text) => (text.status === 'fulfilled' ? `${text.value}\n` : '')).join('\n');
  }
}

/** Read at each scrape, so every process reports the same, whichever of them ingests. */
async function storedMetrics(database: Database): Promise<Registry> {
  const registry = new Registry();
  const stored = await Promise.all([database.status(), databaseBytes(database)]).catch(() => null);
  gauge(registry, 'database_up', 'Whether the database answered this scrape.').set(stored ? 1 : 0);
  if (!stored) return registry;
  const [status, bytes] = stored;
  gauge(registry, 'database_size_bytes', 'Size of the database.').set(bytes);
  addLogMetrics(registry, status);
  addPluginMetrics(registry, status);
  return registry;
}

function addLogMetrics(registry: Registry, { log, gaps }: Status): void {
  if (!log) return;
  const age = (Date.now() - log.updatedAt.getTime()) / 1000;
  gauge(registry, 'cursor_ledger', 'The last ledger in the log.').set(log.cursor);
  gauge(registry, 'tip_ledger', 'The newest ledger that the source has.').set(log.tip);
  gauge(registry, 'lag_ledgers', 'Ledgers between the cursor and the tip.').set(log.lag);
  gauge(registry, 'cursor_age_seconds', 'Time since the source was last read.').set(age);
  gauge(registry, 'gaps', 'Ranges of ledgers that the log lacks.').set(gaps.length);
  counter(registry, 'events_ingested_total', 'Events added to the log.').inc(log.eventsIngested);
  counter(registry, 'ingest_errors_total', 'Failed attempts to ingest.').inc(log.errors);
}

function addPluginMetrics(registry: Registry, { log, plugins }: Status): void {
  const cursors = gauge(registry, 'plugin_cursor_ledger', 'The last ledger in its tables.', ['plugin']);
  const lags = gauge(registry, 'plugin_lag_ledgers', 'Ledgers by which it trails the log.', ['plugin']);
  const parked = gauge(registry, 'plugin_parked', 'Whether an error has stopped it.', ['plugin']);
  for (const { name, state, cursor } of plugins) {
    if (state === 'unconfigured') continue;
    cursors.labels(name).set(cursor);
    lags.labels(name).set(Math.max(0, (log?.cursor ?? 0) - cursor));
    parked.labels(name).set(state === 'parked' ? 1 : 0);
  }
}

function gauge(registry: Registry, name: string, help: string, labelNames: string[] = []): Gauge {
  return new Gauge({ name: `starwake_${name}`, help, labelNames, registers: [registry] });
}

function counter(registry: Registry, name: string, help: string): Counter {
  return new Counter({ name: `starwake_${name}`, help, registers: [registry] });
}

async function databaseBytes({ dialect, knex }: Database): Promise<number> {
  const size =
    dialect === 'postgres'
      ? 'pg_database_size(current_database())'
      : '(select page_count * page_size from pragma_page_count(), pragma_page_size())';
  const [row] = await knex.select<{ bytes: unknown }[]>(knex.raw(`${size} as bytes`));
  return Number(row?.bytes);
}
