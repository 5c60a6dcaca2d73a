import type { Database, SetupContext } from '@starwake/core';
import { Counter, Gauge } from 'prom-client';
import type { Outcome } from './attempts.js';
import { deliveries, subscriptions } from './tables.js';

async function oldestPendingAge(database: Database): Promise<number> {
  const { oldest } = await database
    .table(deliveries)
    .query({ status: 'pending' })
    .min({ oldest: 'created_at' })
    .first<{ oldest: Date | string | null }>();
  return oldest === null ? 0 : Math.max(0, Date.now() - new Date(oldest).getTime()) / 1000;
}

/** Registers the metrics, and gives the function that counts an attempt. */
export function addMetrics(
  registry: SetupContext['metrics'],
  database: Database,
): (outcome: Outcome) => void {
  const registers = [registry];
  const gauge = (name: string, help: string, read: () => Promise<number>): Gauge =>
    new Gauge({
      name: `starwake_webhook_${name}`,
      help,
      registers,
      async collect() {
        // The other metrics are needed most when the database is away.
        this.set(await read().catch(() => NaN));
      },
    });
  const counter = (name: string, help: string): Counter =>
    new Counter({ name: `starwake_webhook_${name}_total`, help, registers });

  gauge('pending_backlog', 'Deliveries that are yet to succeed or fail.', () =>
    database.table(deliveries).count({ where: { status: 'pending' } }),
  );
  gauge('oldest_pending_age_seconds', 'Age of the oldest pending delivery.', () =>
    oldestPendingAge(database),
  );
  gauge('disabled_subscriptions', 'Subscriptions that were disabled for failing.', () =>
    database.table(subscriptions).count({ modify: (query) => void query.whereNotNull('auto_disabled_at') }),
  );
  const counters = {
    delivered: counter('delivered', 'Deliveries that succeeded.'),
    retry: counter('retries', 'Attempts that failed, and will be made again.'),
    failed: counter('failed', 'Deliveries that ran out of attempts.'),
  };
  return ({ result }) => {
    if (result !== 'interrupted') counters[result].inc();
  };
}
