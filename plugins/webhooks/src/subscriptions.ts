import { randomUUID } from 'node:crypto';
import { type Database, events, HttpError, type Where } from '@starwake/core';
import { idsOf } from './message-ids.js';
import type { Options } from './options.js';
import { newestSeq, requestReplay, type Transaction, withOutboxLock } from './outbox.js';
import type { SecretCipher } from './secrets.js';
import { deliveries, type Delivery, type Subscription, subscriptions } from './tables.js';
import { refusalOf } from './target-guard.js';

type Settings = Pick<Subscription, 'url' | 'kind' | 'contract_id' | 'event_name'> & { starting_seq?: number };
export type Changes = Partial<Omit<Settings, 'kind'> & Pick<Subscription, 'active'>>;

const healthy = { consecutive_failures: 0, auto_disabled_at: null, auto_disabled_reason: null };

export function badRequest(message: string): HttpError {
  return new HttpError(400, 'bad_request', message);
}

export function refuseIfConfigured({ id, configured }: Subscription): void {
  if (configured)
    throw new HttpError(409, 'conflict', `webhook ${id} is listed in the config; change it there`);
}

/** The changes that can be made to subscriptions, whether a route, a command or the config asks. */
export class SubscriptionStore {
  constructor(
    private readonly database: Database,
    private readonly options: Options,
    private readonly cipher: SecretCipher,
  ) {}

  async get(id: string, transaction?: Transaction): Promise<Subscription> {
    const isUuid = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/i.test(id);
    if (!isUuid) throw badRequest('a webhook id is a UUID, as the list of webhooks shows it');
    const found = await this.database.table(subscriptions, transaction).get({ id: id.toLowerCase() });
    if (!found) throw new HttpError(404, 'not_found', `there is no webhook ${id}`);
    return found;
  }

  async list(transaction?: Transaction): Promise<Subscription[]> {
    const all: Subscription[] = [];
    const table = this.database.table(subscriptions, transaction);
    for await (const subscription of table.scan({ order: ['-created_at'] })) all.push(subscription);
    return all;
  }

  /** Works on one subscription, with nothing being queued meanwhile. */
  edit<Result>(
    id: string,
    work: (transaction: Transaction, subscription: Subscription) => Promise<Result>,
  ): Promise<Result> {
    return withOutboxLock(this.database, async (transaction) =>
      work(transaction, await this.get(id, transaction)),
    );
  }

  /** A replay reads the database alone, and must not pass for the whole when some events are in the archive. */
  async checkReplay(starting_seq: number | null | undefined): Promise<void> {
    const { database } = this;
    if (typeof starting_seq !== 'number' || (await database.archivedThrough()) === null) return;
    // `seq` skips no number.
    const lte = (await database.status()).log?.eventsIngested ?? 0;
    const present = await database.table(events).count({ where: { seq: { gt: starting_seq, lte } } });
    if (present < lte - starting_seq)
      throw badRequest(
        'some events after starting_seq have moved to the archive, which a webhook cannot replay; give a later one, or read them from /events or /stream/events',
      );
  }

  async create(
    transaction: Transaction,
    settings: Settings,
    secret: string,
    id: string = randomUUID(),
  ): Promise<Subscription> {
    this.check(settings);
    const { url, kind, contract_id, event_name, starting_seq } = settings;
    const start = {
      starting_seq: starting_seq ?? (await newestSeq(transaction)),
      wants_history: starting_seq !== undefined,
    };
    const row = { id, url, kind, contract_id, event_name, ...start, ...this.cipher.encrypt(id, secret) };
    await transaction(subscriptions.name).insert(this.database.encode(subscriptions, row));
    if (starting_seq !== undefined) await requestReplay(transaction, id, starting_seq);
    return this.get(id, transaction);
  }

  /** Undefined leaves a field as it is. */
  async change(transaction: Transaction, before: Subscription, changes: Changes): Promise<Subscription> {
    const { id, kind } = before;
    const { url, contract_id, event_name, starting_seq, active } = changes;
    this.check({ kind, url, event_name, starting_seq });
    await transaction(subscriptions.name)
      .where({ id })
      .update({
        ...{ url, contract_id, event_name, starting_seq, active },
        ...(active !== undefined && healthy),
        ...(starting_seq !== undefined && { wants_history: true }),
      });
    if (starting_seq !== undefined) await requestReplay(transaction, id, starting_seq);
    return this.get(id, transaction);
  }

  async reenable(id: string): Promise<void> {
    await this.edit(id, async (transaction, subscription) => {
      if (subscription.auto_disabled_at === null) throw badRequest(`webhook ${id} is not auto-disabled`);
      await this.change(transaction, subscription, { active: true });
    });
  }

  /** Gives the number of failed deliveries that are pending again. */
  redrive(id: string, since?: Date): Promise<number> {
    return this.edit(id, (transaction, { id: subscription_id }) =>
      this.requeue(transaction, { subscription_id, status: 'failed', created_at: since && { gte: since } }),
    );
  }

  /** Makes deliveries due now, with all of their attempts ahead of them. */
  requeue(transaction: Transaction, where: Where<typeof deliveries>): Promise<number> {
    return this.database
      .table(deliveries, transaction)
      .query(where)
      .update({ status: 'pending', attempts: 0, last_error: null, next_attempt_at: new Date() });
  }

  /** Its deliveries go with it. */
  delete(id: string): Promise<string> {
    return this.edit(id, async (transaction, subscription) => {
      refuseIfConfigured(subscription);
      await transaction(subscriptions.name).where({ id: subscription.id }).delete();
      return subscription.id;
    });
  }

  private check({ url, kind, event_name, starting_seq }: Partial<Settings>): void {
    if (kind === 'upgrade' && event_name) throw badRequest('event_name does not apply to the kind "upgrade"');
    if (kind !== 'event' && starting_seq !== undefined)
      throw badRequest('starting_seq applies only to the kind "event"');
    if (url === undefined) return;
    if (/\p{Cc}/u.test(url) || Buffer.byteLength(url) > 2000)
      throw badRequest('url must be on one line, and of at most 2,000 bytes');
    const refusal = this.options.allowPrivateTargets ? undefined : refusalOf(new URL(url));
    if (refusal) throw badRequest(refusal);
  }
}

type View = Omit<Subscription, 'secret' | 'encrypted_secret' | 'wants_history'>;

/** Hides credentials, the path and the query, since receivers put their tokens in any of them. */
function maskUrl(text: string): string {
  const { protocol, username, password, host, pathname, search } = new URL(text);
  return `${protocol}//${username || password ? '***@' : ''}${host}/${pathname !== '/' || search ? '***' : ''}`;
}

/** Names each field that may be shown, so that a new column is private until it is added here. */
export function viewOf(subscription: Subscription): View {
  const { id, name, url, kind, contract_id, event_name, active, starting_seq, configured } = subscription;
  const { consecutive_failures, auto_disabled_at, auto_disabled_reason, created_at } = subscription;
  return {
    ...{ id, name, url: maskUrl(url), kind, contract_id, event_name, active, starting_seq, configured },
    ...{ consecutive_failures, auto_disabled_at, auto_disabled_reason, created_at },
  };
}

type Status = Delivery['status'];

interface History {
  deliveries: object[];
  summary: Record<Status, number>;
  next_cursor: string | null;
}

/** A page of a subscription's deliveries, newest first, with the counts of them all. */
export async function historyOf(
  database: Database,
  subscription_id: string,
  { status, ...page }: { status?: Status; limit: number; after?: string },
): Promise<History> {
  const table = database.table(deliveries);
  const count = (only: Status): Promise<number> => table.count({ where: { subscription_id, status: only } });
  const { data, next_cursor } = await table.list({
    ...page,
    where: { subscription_id, status },
    order: ['-id'],
  });
  return {
    deliveries: data.map((delivery) => {
      const { id, type, event_id, attempts, last_error, delivered_at, created_at } = delivery;
      const next_attempt_at = delivery.status === 'pending' ? delivery.next_attempt_at : null;
      const times = { next_attempt_at, delivered_at, created_at };
      const webhook_id = idsOf(delivery).messageId;
      return { id, webhook_id, type, event_id, status: delivery.status, attempts, last_error, ...times };
    }),
    summary: {
      delivered: await count('delivered'),
      failed: await count('failed'),
      pending: await count('pending'),
    },
    next_cursor,
  };
}
