import { type Database, type Logger, WakeUp } from '@starwake/core';
import { claim, type Claim, dueSubscriptions, type Outcome, OutcomeRecorder } from './attempts.js';
import { HttpClient, signedMessage } from './http-client.js';
import type { Options } from './options.js';
import type { SecretCipher } from './secrets.js';
import type { Subscription } from './tables.js';

/** How soon a retry that has fallen due is noticed. New deliveries are noticed as they commit. */
const POLL_MS = 1000;
/** How much longer than its request a claim lasts. */
const LEASE_MARGIN_MS = 5000;
/** How long a stop waits for answers. A request that is cut off is sent again, though its receiver may have it. */
const STOP_GRACE_MS = 3000;

interface SenderServices {
  readonly database: Database;
  readonly options: Options;
  readonly cipher: SecretCipher;
  readonly log: Logger;
  onOutcome(outcome: Outcome): void;
}

/** Sends the deliveries in the outbox. Any number of senders can share one. */
export class Sender {
  private readonly wakeUp = new WakeUp();
  private readonly httpClient: HttpClient;
  private readonly recorder: OutcomeRecorder;
  private readonly inFlight = new Map<Promise<void>, Subscription>();
  private readonly finished: Outcome[] = [];
  private readonly unreadable = new Set<string>();
  private isCutOff = false;

  constructor(private readonly services: SenderServices) {
    this.httpClient = new HttpClient(services.options);
    this.recorder = new OutcomeRecorder(services.database, services.options, services.log);
  }

  async run(signal: AbortSignal): Promise<void> {
    const stopListening = this.services.database.onCommit(this.wakeUp.wake);
    try {
      await this.wakeUp.repeat(() => this.step(), signal, POLL_MS);
    } finally {
      stopListening();
      const deadline = setTimeout(() => {
        this.isCutOff = true;
        this.httpClient.close();
      }, STOP_GRACE_MS);
      await Promise.all(this.inFlight.keys());
      clearTimeout(deadline);
      this.httpClient.close();
      await this.recordFinished();
    }
  }

  /** Never asks to run again at once, since each request wakes the loop as it ends. */
  private async step(): Promise<false> {
    await this.recordFinished();
    await this.startDue();
    return false;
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
    const shares = allocateSlots(due, [...this.inFlight.values()], options);
    if (shares.size === 0) return;

    const byId = new Map(due.map((subscription) => [subscription.id, subscription]));
    for (const claimed of await claim(database, shares, options.timeoutSeconds * 1000 + LEASE_MARGIN_MS)) {
      const subscription = byId.get(claimed.delivery.subscription_id);
      if (!subscription) continue;
      const attempt: Promise<void> = this.attempt(subscription, claimed).then((outcome) => {
        this.inFlight.delete(attempt);
        this.finished.push(outcome);
        this.wakeUp.wake();
      });
      this.inFlight.set(attempt, subscription);
    }
  }

  private async attempt({ url, secret }: Subscription, { delivery, body }: Claim): Promise<Outcome> {
    const { options, log } = this.services;
    const error = await this.httpClient.post(url, signedMessage(delivery, body, secret));
    if (error === null) return { delivery, result: 'delivered', error };
    if (this.isCutOff) return { delivery, result: 'interrupted', error };
    const isLast = delivery.attempts + 1 >= options.maxAttempts;
    const fields = { subscription: delivery.subscription_id, delivery: delivery.id, reason: error };
    if (isLast) log.warn(fields, 'A webhook has run out of attempts. A redrive sends it again.');
    else log.debug(fields, 'A webhook failed, and will be tried again.');
    return { delivery, result: isLast ? 'failed' : 'retry', error };
  }

  private secretOf(subscription: Subscription): string | undefined {
    const secret = this.services.cipher.decrypt(subscription);
    if (secret === undefined && !this.unreadable.has(subscription.id)) {
      this.unreadable.add(subscription.id);
      this.services.log.error(
        { subscription: subscription.id },
        "A webhook's secret cannot be decrypted, so its deliveries wait. Set WEBHOOK_ENCRYPTION_KEY or WEBHOOK_PREVIOUS_ENCRYPTION_KEY to the key that it was stored with.",
      );
    }
    return secret;
  }
}

type Target = Pick<Subscription, 'id' | 'url'>;

function hostOf({ url }: Target): string {
  return URL.canParse(url) ? new URL(url).host : url;
}

/**
 * How many more requests each due subscription may start, given one entry in `busy` for each under way.
 * Every subscription may always have one, so receivers that hang can never take every slot.
 */
function allocateSlots(
  due: readonly Target[],
  busy: readonly Target[],
  limits: Pick<Options, 'concurrency' | 'concurrencyPerHost'>,
): Map<string, number> {
  const shares = new Map<string, number>();
  const byHost = new Map<string, number>();
  const byId = new Map<string, number>();
  const raise = (counts: Map<string, number>, key: string): unknown =>
    counts.set(key, (counts.get(key) ?? 0) + 1);
  let total = 0;
  const occupy = (target: Target): void => {
    raise(byHost, hostOf(target));
    raise(byId, target.id);
    total++;
  };
  const hasRoom = (target: Target): boolean =>
    !byId.has(target.id) ||
    (total < limits.concurrency && (byHost.get(hostOf(target)) ?? 0) < limits.concurrencyPerHost);

  busy.forEach(occupy);
  // A slot at a time, in turns.
  for (let waiting = due; waiting.length > 0; waiting = waiting.filter(hasRoom)) {
    for (const target of waiting) {
      if (!hasRoom(target)) continue;
      occupy(target);
      raise(shares, target.id);
    }
  }
  return shares;
}
