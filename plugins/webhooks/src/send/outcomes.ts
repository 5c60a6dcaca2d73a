import type { Database, Logger } from '@starwake/core';
import type { Options } from '../options.js';
import { missed, type Transaction } from '../queue/outbox.js';
import { deliveries, type Delivery, type Subscription, subscriptions } from '../tables.js';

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

/** Writes down how attempts ended, and disables the subscriptions that keep failing. */
export class Recorder {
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
      } else if ((await this.putBack(transaction, outcome)) && outcome.result === 'failed') failures++;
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

  /** False if the claim had lapsed, and the delivery is another's by now. */
  private async putBack(transaction: Transaction, { delivery, result, error }: Outcome): Promise<boolean> {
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
    await setAside(transaction, id);
    this.log.warn({ subscription: id }, `${reason}. Fix the receiver, then re-enable and redrive it.`);
  }
}

/** Fails what is pending, so that it pins no event and waits for a redrive. */
export async function setAside(transaction: Transaction, subscription_id: string): Promise<number> {
  return transaction(deliveries.name)
    .where({ subscription_id, status: 'pending' })
    .update({ ...missed, last_error: transaction.raw('coalesce(last_error, ?)', [missed.last_error]) });
}
