import type { Knex } from 'knex';
import { Histogram, type Registry } from 'prom-client';

/** Times each query that `reader` answers, from when it has a connection. */
export function timeReads(reader: Knex, metrics: Registry): void {
  const seconds = new Histogram({
    name: 'starwake_database_read_duration_seconds',
    help: 'Time that the database takes to answer a read outside a transaction.',
    buckets: [0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 10],
    registers: [metrics],
  });
  // Weak, since a query that fails has no response.
  const timers = new WeakMap<object, () => void>();
  reader.on('start', (query: object) => timers.set(query, seconds.startTimer()));
  reader.on('query-response', (_rows: unknown, _sql: unknown, query: object) => timers.get(query)?.());
}
