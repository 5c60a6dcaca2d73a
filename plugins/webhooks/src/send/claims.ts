import { type Database, events, type StoredEvent, toJsonText } from '@starwake/core';
import { deliveries, type Delivery, type Subscription, subscriptions } from '../tables.js';

export interface Claim {
  /** As it was before the claim. */
  readonly delivery: Delivery;
  readonly body: string;
}

/** Leaves out the columns that concern only the indexer. */
function eventBody(event: StoredEvent | undefined): string {
  return toJsonText({ ...event, undecodable: undefined, backfilled: undefined });
}

/** The active subscriptions that have something to send now. Asking takes no lock. */
export async function dueSubscriptions(database: Database): Promise<Subscription[]> {
  // A scalar subquery is one index probe for each subscription, however long the queue.
  const earliest = database
    .table(deliveries)
    .query({ status: 'pending' })
    .whereRaw('subscription_id = ??', [`${subscriptions.name}.id`])
    .min('next_attempt_at');
  const table = database.table(subscriptions);
  const rows = await table
    .query({ active: true })
    .whereRaw('? <= ?', [earliest, new Date()])
    .select<Record<string, unknown>[]>('*');
  return rows.map((row) => table.decode(row));
}

/**
 * Takes due deliveries, up to a number for each subscription, by putting their next attempt off. No lock
 * outlasts this call: if the sender dies, they fall due again when the lease ends.
 */
export function claim(
  database: Database,
  shares: ReadonlyMap<string, number>,
  leaseMs: number,
): Promise<Claim[]> {
  return database.transaction(async (transaction) => {
    const table = database.table(deliveries, transaction);
    const taken: Delivery[] = [];
    for (const [subscription_id, share] of shares) {
      const due = table
        .query({ subscription_id, status: 'pending', next_attempt_at: { lte: new Date() } })
        .orderBy(['next_attempt_at', 'id'])
        .limit(share);
      if (database.dialect === 'postgres') due.forUpdate().skipLocked();
      taken.push(...(await due.select<Record<string, unknown>[]>('*')).map((row) => table.decode(row)));
    }
    if (taken.length === 0) return [];

    await table.query({ id: { in: taken.map(({ id }) => id) } }).update({
      attempts: transaction.raw('attempts + 1'),
      next_attempt_at: new Date(Date.now() + leaseMs),
    });
    const where = { event_id: { in: taken.flatMap(({ event_id }) => event_id ?? []) } };
    const { data } = await database.table(events, transaction).list({ where, limit: taken.length });
    const byId = new Map<string | null, StoredEvent>(data.map((event) => [event.event_id, event]));
    return taken.map((delivery) => ({
      delivery,
      body: delivery.payload ?? eventBody(byId.get(delivery.event_id)),
    }));
  });
}
