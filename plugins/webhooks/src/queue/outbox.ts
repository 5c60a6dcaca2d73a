import type { Database, NewRow, StoredEvent } from '@starwake/core';
import { deliveries, state, type Subscription } from '../tables.js';

export type Transaction = Parameters<Parameters<Database['transaction']>[0]>[0];
export type NewDelivery = NewRow<typeof deliveries>;
export type EventHead = Pick<StoredEvent, 'event_id' | 'contract_id' | 'event_name' | 'seq' | 'backfilled'>;

const ROWS_PER_INSERT = 200;

/**
 * A transaction that has the outbox's intake to itself. Whatever queues, or changes what is to be queued,
 * runs in one: a batch is then matched either before a change, or after it, and no event falls between.
 */
export function withIntake<Result>(
  database: Database,
  work: (transaction: Transaction) => Promise<Result>,
): Promise<Result> {
  return database.transaction(async (transaction) => {
    await transaction(state.name).insert({ id: 1 }).onConflict('id').merge(['id']);
    return work(transaction);
  });
}

/** One that was disabled for failing is still kept track of. One that its owner paused is not. */
export function isListening({ active, auto_disabled_at }: Subscription): boolean {
  return active || auto_disabled_at !== null;
}

export function wantsEvent(subscription: Subscription, event: EventHead): boolean {
  return (
    subscription.kind === 'event' &&
    event.seq > subscription.starting_seq &&
    (!event.backfilled || subscription.wants_history) &&
    (subscription.contract_id ?? event.contract_id) === event.contract_id &&
    (subscription.event_name ?? event.event_name) === event.event_name
  );
}

/** The status of what passes a disabled subscription by, which a redrive can then send. */
export const missed = { status: 'failed', last_error: 'the subscription was disabled' } as const;

/** Queues what is not queued yet, so that it can be repeated. */
export async function addDeliveries(
  database: Database,
  transaction: Transaction,
  subscription: Subscription,
  contents: readonly Omit<NewDelivery, 'subscription_id'>[],
): Promise<void> {
  const shared = { subscription_id: subscription.id, ...(!subscription.active && missed) };
  for (let start = 0; start < contents.length; start += ROWS_PER_INSERT) {
    const rows = contents
      .slice(start, start + ROWS_PER_INSERT)
      .map((content) => database.encode(deliveries, { ...content, ...shared }));
    await transaction(deliveries.name).insert(rows).onConflict().ignore();
  }
}
