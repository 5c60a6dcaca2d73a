import { createHash, randomUUID } from 'node:crypto';
import { type Database, HttpError, type Logger, StarwakeError } from '@starwake/core';
import type { Options } from './options.js';
import { failPending, newestSeq, requestReplay, type Transaction, withOutboxLock } from './outbox.js';
import type { SecretCipher } from './secrets.js';
import { deliveries, type Delivery, type Subscription, subscriptions } from './tables.js';
import { refusalOf } from './target-guard.js';

type Settings = Pick<Subscription, 'url' | 'kind' | 'contract_id' | 'event_name'> & { starting_seq?: number };
export type Changes = Partial<Omit<Settings, 'kind'> & Pick<Subscription, 'active'>>;

const healthy = { consecutive_failures: 0, auto_disabled_at: null, auto_disabled_reason: null };

export function badRequest(message: string): HttpError {
  return new HttpError(400, 'bad_request', message);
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
      this.database
        .table(deliveries, transaction)
        .query({ subscription_id, status: 'failed', created_at: since && { gte: since } })
        .update({ status: 'pending', attempts: 0, last_error: null, next_attempt_at: new Date() }),
    );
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

/** Hides credentials and the values of the query, where receivers put their tokens. */
function maskUrl(text: string): string {
  const url = new URL(text);
  if (!url.username && !url.password && !url.search) return text;
  url.username &&= '***';
  url.password &&= '***';
  url.search = url.search.replace(/([?&])([^&=]*=)?[^&]*/g, '$1$2***');
  return url.href;
}

/** Names each field that may be shown, so that a new column is private until it is added here. */
export function viewOf(subscription: Subscription): View {
  const { id, url, kind, contract_id, event_name, active, starting_seq, configured } = subscription;
  const { consecutive_failures, auto_disabled_at, auto_disabled_reason, created_at } = subscription;
  return {
    ...{ id, url: maskUrl(url), kind, contract_id, event_name, active, starting_seq, configured },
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
      return { id, type, event_id, status: delivery.status, attempts, last_error, ...times };
    }),
    summary: {
      delivered: await count('delivered'),
      failed: await count('failed'),
      pending: await count('pending'),
    },
    next_cursor,
  };
}

type Entry = Options['subscriptions'][number];

interface Services {
  readonly database: Database;
  readonly options: Options;
  readonly store: SubscriptionStore;
  readonly cipher: SecretCipher;
  readonly log: Logger;
}

/** A version 8 UUID that is the same at every start. */
function idOf({ name, url, kind, contract_id, event_name }: Entry): string {
  const identity = JSON.stringify(name ? [name, kind] : [url, kind, contract_id, event_name]);
  const hex = createHash('sha256').update(identity).digest('hex');
  return hex.replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, '$1-$2-8$3-8$4-$5');
}

async function apply(
  { store, cipher }: Services,
  transaction: Transaction,
  entry: Entry,
  stored: Subscription | undefined,
): Promise<void> {
  const id = idOf(entry);
  const { url, kind, contract_id = null, event_name = null, starting_seq, secret } = entry;
  const settings = { url, kind, contract_id, event_name, starting_seq };
  if (stored) {
    const isSameStart = stored.wants_history && stored.starting_seq === starting_seq;
    await store.change(transaction, stored, {
      ...settings,
      starting_seq: isSameStart ? undefined : starting_seq,
      active: stored.configured ? undefined : true,
    });
  } else await store.create(transaction, settings, secret, id);
  await transaction(subscriptions.name)
    .where({ id })
    .update({ configured: true, wants_history: starting_seq !== undefined, ...cipher.encrypt(id, secret) });
}

/** Brings the stored subscriptions in line with the config, and encrypts secrets that are still plain. */
export async function applyConfig(services: Services): Promise<void> {
  const { database, options, store, cipher, log } = services;
  await withOutboxLock(database, async (transaction) => {
    const stored = new Map((await store.list(transaction)).map((row) => [row.id, row]));
    for (const { id, secret, encrypted_secret } of options.encryptionKey ? stored.values() : []) {
      if (encrypted_secret === null)
        await transaction(subscriptions.name).where({ id }).update(cipher.encrypt(id, secret));
    }

    const listed = new Set<string>();
    for (const [index, entry] of options.subscriptions.entries()) {
      const refuse = (reason: string): StarwakeError =>
        new StarwakeError('invalid_config', `Webhook subscription ${index + 1} of the config: ${reason}.`);
      if (listed.has(idOf(entry))) throw refuse('it repeats an earlier one; give each a name of its own');
      listed.add(idOf(entry));
      await apply(services, transaction, entry, stored.get(idOf(entry))).catch((error: unknown) => {
        throw error instanceof HttpError ? refuse(error.message) : error;
      });
    }

    for (const subscription of stored.values()) {
      const { id, configured } = subscription;
      if (!configured || listed.has(id)) continue;
      // Not deleted: starting once with the wrong config must not cost a queue.
      await store.change(transaction, subscription, { active: false });
      await transaction(subscriptions.name).where({ id }).update({ configured: false });
      log.warn(
        { subscription: id, unsent: await failPending(transaction, id) },
        'A webhook is no longer in the config, so it is paused. To send what is unsent, list it again and redrive it.',
      );
    }
  });
}
