import { type Database, events, type Logger, type StoredEvent, toJsonText } from '@starwake/core';
import type { Options } from './options.js';
import { failPending, type Transaction } from './outbox.js';
import { deliveries, type Delivery, type Subscription, subscriptions } from './tables.js';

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
    .whereRaw('subscription_id = due.id')
    .min('next_attempt_at');
  const table = database.table(subscriptions);
  const rows = await database
    .knex({ due: subscriptions.name })
    .where({ active: true })
    .whereRaw('? <= ?', [earliest, new Date()])
    .select<Record<string, unknown>[]>('*');
  return rows.map((row) => table.decode(row));
}

/**
 * Takes due deliveries, up to a number for each subscription, by postponing their next attempt. No lock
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

const LONGEST_WAIT_MS = 6 * 3_600_000;

export interface Outcome {
  /** As it was before the claim. */
  readonly delivery: Delivery;
  /** `interrupted`: the sender stopped, which says nothing about the receiver. */
  readonly result: 'delivered' | 'retry' | 'failed' | 'interrupted';
  readonly error: string | null;
}

/** The wait after a delivery's nth failure. It is spread, so that a backlog does not return all at once. */
export function retryDelayMs(failures: number, retrySeconds: number, chance = Math.random()): number {
  return Math.min(retrySeconds * 1000 * 3 ** (failures - 1), LONGEST_WAIT_MS) * (1 - chance / 4);
}

/** Records how attempts ended, and disables the subscriptions that keep failing. */
export class OutcomeRecorder {
  constructor(
    private readonly database: Database,
    private readonly options: Options,
    private readonly log: Logger,
  ) {}

  async record(outcomes: readonly Outcome[]): Promise<void> {
    const { database } = this;
    const ids = [...new Set(outcomes.map(({ delivery }) => delivery.subscription_id))];
    await database.transaction(async (transaction) => {
      const table = database.table(subscriptions, transaction);
      // Subscriptions before deliveries, and in order, as every writer locks them.
      const owners = table.query({ id: { in: ids } }).orderBy('id');
      if (database.dialect === 'postgres') owners.forNoKeyUpdate();
      for (const row of await owners.select<Record<string, unknown>[]>('*')) {
        const subscription = table.decode(row);
        const own = outcomes.filter(({ delivery }) => delivery.subscription_id === subscription.id);
        await this.recordFor(transaction, subscription, own);
      }
    });
  }

  private async recordFor(
    transaction: Transaction,
    { id, active, consecutive_failures }: Subscription,
    outcomes: readonly Outcome[],
  ): Promise<void> {
    let failures = consecutive_failures;
    const delivered: number[] = [];
    for (const outcome of outcomes) {
      if (outcome.result === 'delivered') {
        delivered.push(outcome.delivery.id);
        failures = 0;
      } else if ((await this.recordFailure(transaction, outcome)) && outcome.result === 'failed') failures++;
    }
    if (delivered.length > 0) {
      await transaction(deliveries.name)
        .whereIn('id', delivered)
        .update({ status: 'delivered', delivered_at: new Date(), last_error: null });
    }
    if (failures === consecutive_failures) return;
    await transaction(subscriptions.name).where({ id }).update({ consecutive_failures: failures });
    if (active && failures >= this.options.failureThreshold) await this.disable(transaction, id, failures);
  }

  /** False if the claim had lapsed, and another sender has taken the delivery. */
  private async recordFailure(
    transaction: Transaction,
    { delivery, result, error }: Outcome,
  ): Promise<boolean> {
    const attempts = delivery.attempts + 1;
    const retryAt = new Date(Date.now() + retryDelayMs(attempts, this.options.retrySeconds));
    const changes =
      result === 'interrupted'
        ? { attempts: delivery.attempts, next_attempt_at: delivery.next_attempt_at }
        : {
            last_error: error,
            ...(result === 'failed' ? { status: 'failed' } : { next_attempt_at: retryAt }),
          };
    const claimed = transaction(deliveries.name).where({ id: delivery.id, status: 'pending', attempts });
    return (await claimed.update(changes)) > 0;
  }

  private async disable(transaction: Transaction, id: string, failures: number): Promise<void> {
    const reason = `Auto-disabled after ${failures} consecutive delivery failures`;
    await transaction(subscriptions.name)
      .where({ id })
      .update({ active: false, auto_disabled_at: new Date(), auto_disabled_reason: reason });
    await failPending(transaction, id);
    this.log.warn({ subscription: id }, `${reason}. Fix the receiver, then re-enable and redrive it.`);
  }
}
