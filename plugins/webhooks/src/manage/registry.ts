import { randomUUID } from 'node:crypto';
import { type Database, HttpError } from '@starwake/core';
import type { Options } from '../options.js';
import { type Transaction, withIntake } from '../queue/outbox.js';
import { newestSeq, requestReplay } from '../queue/replay.js';
import type { Vault } from '../secrets.js';
import { refusalOf } from '../send/target-guard.js';
import { deliveries, type Subscription, subscriptions } from '../tables.js';

type Settings = Pick<Subscription, 'url' | 'kind' | 'contract_id' | 'event_name'> & { starting_seq?: number };
export type Changes = Partial<Omit<Settings, 'kind'> & Pick<Subscription, 'active'>>;

const healthy = { consecutive_failures: 0, auto_disabled_at: null, auto_disabled_reason: null };

export function badRequest(message: string): HttpError {
  return new HttpError(400, 'bad_request', message);
}

/** The changes that can be made to subscriptions, whether a route, a command or the config asks. */
export class Registry {
  constructor(
    private readonly database: Database,
    private readonly options: Options,
    private readonly vault: Vault,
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
    return withIntake(this.database, async (transaction) =>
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
    const row = { id, url, kind, contract_id, event_name, ...start, ...this.vault.seal(id, secret) };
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
