import type { Database, Logger } from '@starwake/core';
import { Alarm } from '../alarm.js';
import type { Options } from '../options.js';
import type { Vault } from '../secrets.js';
import type { Subscription } from '../tables.js';
import { type Claim, claim, dueSubscriptions } from './claims.js';
import { signedMessage } from './message.js';
import { type Outcome, Recorder } from './outcomes.js';
import { Poster } from './poster.js';
import { shareSlots } from './slots.js';

/** How soon a retry that has fallen due is noticed. New deliveries are noticed as they commit. */
const LOOK_EVERY_MS = 1000;
/** How much longer than its request a claim lasts. */
const LEASE_MARGIN_MS = 5000;

export interface SenderServices {
  readonly database: Database;
  readonly options: Options;
  readonly vault: Vault;
  readonly log: Logger;
  onOutcome(outcome: Outcome): void;
}

/** Empties the outbox. Any number of senders can share one. */
export class Sender {
  private readonly alarm = new Alarm();
  private readonly poster: Poster;
  private readonly recorder: Recorder;
  private readonly underWay = new Map<Promise<void>, Subscription>();
  private readonly finished: Outcome[] = [];
  private readonly unreadable = new Set<string>();
  private stopping = false;

  constructor(private readonly services: SenderServices) {
    this.poster = new Poster(services.options);
    this.recorder = new Recorder(services.database, services.options, services.log);
  }

  async run(signal: AbortSignal): Promise<void> {
    const stopListening = this.services.database.onCommit(this.alarm.ring);
    try {
      while (!signal.aborted) {
        await this.recordFinished();
        await this.startDue();
        await this.alarm.sleep(LOOK_EVERY_MS, signal);
      }
    } finally {
      stopListening();
      this.stopping = true;
      this.poster.close();
      await Promise.all(this.underWay.keys());
      await this.recordFinished();
    }
  }

  private async recordFinished(): Promise<void> {
    const outcomes = [...this.finished];
    if (outcomes.length === 0) return;
    await this.recorder.record(outcomes);
    this.finished.splice(0, outcomes.length);
    for (const outcome of outcomes) this.services.onOutcome(outcome);
  }

  private async startDue(): Promise<void> {
    const { database, options } = this.services;
    const due = (await dueSubscriptions(database)).flatMap((subscription) => {
      const secret = this.secretOf(subscription);
      return secret === undefined ? [] : { ...subscription, secret };
    });
    const shares = shareSlots(due, [...this.underWay.values()], options);
    if (shares.size === 0) return;

    const byId = new Map(due.map((subscription) => [subscription.id, subscription]));
    for (const claimed of await claim(database, shares, options.timeoutSeconds * 1000 + LEASE_MARGIN_MS)) {
      const subscription = byId.get(claimed.delivery.subscription_id);
      if (!subscription) continue;
      const attempt: Promise<void> = this.attempt(subscription, claimed).then((outcome) => {
        this.underWay.delete(attempt);
        this.finished.push(outcome);
        this.alarm.ring();
      });
      this.underWay.set(attempt, subscription);
    }
  }

  private async attempt({ url, secret }: Subscription, { delivery, body }: Claim): Promise<Outcome> {
    const { options, log } = this.services;
    const error = await this.poster.post(url, signedMessage(delivery, body, secret));
    if (error === null) return { delivery, result: 'delivered', error };
    if (this.stopping) return { delivery, result: 'interrupted', error };
    const isLast = delivery.attempts + 1 >= options.maxAttempts;
    const fields = { subscription: delivery.subscription_id, delivery: delivery.id, reason: error };
    if (isLast) log.warn(fields, 'A webhook has run out of attempts. A redrive sends it again.');
    else log.debug(fields, 'A webhook failed, and will be tried again.');
    return { delivery, result: isLast ? 'failed' : 'retry', error };
  }

  private secretOf(subscription: Subscription): string | undefined {
    const secret = this.services.vault.open(subscription);
    if (secret === undefined && !this.unreadable.has(subscription.id)) {
      this.unreadable.add(subscription.id);
      this.services.log.error(
        { subscription: subscription.id },
        "A webhook's secret cannot be decrypted, so its deliveries wait. Set WEBHOOK_ENCRYPTION_KEY to the key that it was stored with.",
      );
    }
    return secret;
  }
}
