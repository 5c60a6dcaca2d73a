import { setImmediate as nextTurn } from 'node:timers/promises';
import {
  type Database,
  events,
  type Hooks,
  type Json,
  type NewRow,
  type Notification,
  type SinkBatch,
  type StoredEvent,
  toJsonText,
} from '@starwake/core';
import { digestOf } from './message-ids.js';
import { deliveries, replays, state, type Subscription, subscriptions } from './tables.js';

export type Transaction = Parameters<Parameters<Database['transaction']>[0]>[0];
/** `subject` names what is delivered, in the same way in every copy of the database. */
type Content = Omit<NewRow<typeof deliveries>, 'subscription_id'> & { subject: string };
type EventHead = Pick<
  StoredEvent,
  'event_id' | 'tx_hash' | 'contract_id' | 'event_name' | 'seq' | 'backfilled'
>;

const ROWS_PER_INSERT = 200;

/**
 * A transaction that holds the outbox's lock. Queueing and changes to subscriptions both take it, so a
 * batch is matched either before a change or after it, and no event is skipped.
 */
export function withOutboxLock<Result>(
  database: Database,
  work: (transaction: Transaction) => Promise<Result>,
): Promise<Result> {
  return database.transaction(async (transaction) => {
    await transaction(state.name).insert({ id: 1 }).onConflict('id').merge(['id']);
    return work(transaction);
  });
}

/** Deliveries are still recorded for an auto-disabled subscription, but not for one that its owner paused. */
function isListening({ active, auto_disabled_at }: Subscription): boolean {
  return active || auto_disabled_at !== null;
}

function wantsEvent(subscription: Subscription, event: EventHead): boolean {
  return (
    subscription.kind === 'event' &&
    event.seq > subscription.starting_seq &&
    (!event.backfilled || subscription.wants_history) &&
    (subscription.contract_id ?? event.contract_id) === event.contract_id &&
    (subscription.event_name ?? event.event_name) === event.event_name
  );
}

/** The status of a delivery to a disabled subscription. A redrive can send it later. */
const disabledStatus = { status: 'failed', last_error: 'the subscription was disabled' } as const;

/** Skips deliveries that are already queued, so it is safe to repeat. */
async function addDeliveries(
  database: Database,
  transaction: Transaction,
  subscription: Subscription,
  contents: readonly Content[],
): Promise<void> {
  const shared = { subscription_id: subscription.id, ...(!subscription.active && disabledStatus) };
  for (let start = 0; start < contents.length; start += ROWS_PER_INSERT) {
    const rows = contents
      .slice(start, start + ROWS_PER_INSERT)
      .map(({ subject, ...content }) =>
        database.encode(deliveries, { ...content, ...shared, digest: digestOf(subscription.id, subject) }),
      );
    await transaction(deliveries.name).insert(rows).onConflict().ignore();
  }
}

/** Marks pending deliveries as failed, so that their events can be pruned. A redrive queues them again. */
export async function failPending(transaction: Transaction, subscription_id: string): Promise<number> {
  return transaction(deliveries.name)
    .where({ subscription_id, status: 'pending' })
    .update({
      ...disabledStatus,
      last_error: transaction.raw('coalesce(last_error, ?)', [disabledStatus.last_error]),
    });
}

function isUpgrade({ plugin, name }: Notification): boolean {
  return plugin === 'specs' && name === 'upgrade';
}

/** Starts with the plugin's name, so that no plugin can impersonate another. */
function typeOf({ plugin, name }: Notification): string {
  return name.startsWith(`${plugin}.`) ? name : `${plugin}.${name}`;
}

function wantsNotification({ kind, contract_id, event_name }: Subscription, message: Notification): boolean {
  return (
    kind === (isUpgrade(message) ? 'upgrade' : 'notification') &&
    (contract_id === null || contract_id === message.contractId) &&
    (event_name === null || event_name === message.name || event_name === typeOf(message))
  );
}

/** Another network has the same event ids, but not the same transactions. */
function eventContent({ event_id, tx_hash }: EventHead): Content {
  return { event_id, subject: `event ${event_id} ${tx_hash}` };
}

function contentOf(message: Notification): Content {
  const { id: notification_id, contractId: contract_id, ledger } = message;
  if (!isUpgrade(message)) {
    const type = typeOf(message);
    const payload = toJsonText({ type, contract_id, ledger, data: message.payload });
    return { notification_id, type, payload, subject: `notification ${message.key}` };
  }
  const type = 'contract.upgraded';
  const { version_id, ...details } = message.payload as Readonly<Record<string, Json>>;
  const payload = toJsonText({ type, contract_id, ...details });
  return {
    notification_id,
    upgrade_id: typeof version_id === 'number' ? version_id : undefined,
    type,
    payload,
    // Not the key, since a poll may come upon the same upgrade at another ledger.
    subject: `upgrade ${toJsonText([contract_id, details.version, details.wasm_hash])}`,
  };
}

/** Turns a batch of the log into deliveries. The host repeats a batch until this has committed. */
export async function enqueue(database: Database, { events, notifications }: SinkBatch): Promise<void> {
  await withOutboxLock(database, async (transaction) => {
    const messages = notifications.map((message) => ({ message, content: contentOf(message) }));
    for await (const subscription of database.table(subscriptions, transaction).scan()) {
      if (!isListening(subscription)) continue;
      await addDeliveries(database, transaction, subscription, [
        ...events.filter((event) => wantsEvent(subscription, event)).map(eventContent),
        ...messages.flatMap(({ message, content }) =>
          wantsNotification(subscription, message) ? content : [],
        ),
      ]);
    }

    const last_seq = events.at(-1)?.seq;
    const last_upgrade_id = messages.flatMap(({ content }) => content.upgrade_id ?? []).at(-1);
    await transaction(state.name).update({ id: 1, last_seq, last_upgrade_id });
  });
}

const EVENTS_PER_STEP = 2000;

export async function newestSeq(transaction: Transaction): Promise<number> {
  const newest = await transaction(events.name).max({ seq: 'seq' }).first<{ seq: number | null }>();
  return newest.seq ?? 0;
}

/** Notes that a subscription wants what the log holds after a `seq`. The sink brings the rest. */
export async function requestReplay(transaction: Transaction, id: string, after_seq: number): Promise<void> {
  const through_seq = await newestSeq(transaction);
  await transaction(replays.name).where({ subscription_id: id }).delete();
  if (after_seq < through_seq)
    await transaction(replays.name).insert({ subscription_id: id, after_seq, through_seq });
}

async function advance(database: Database, transaction: Transaction, id: string): Promise<void> {
  const key = { subscription_id: id };
  const replay = await database.table(replays, transaction).get(key);
  const subscription = await database.table(subscriptions, transaction).get({ id });
  if (!replay || !subscription) return;

  const heads = await database
    .table(events, transaction)
    .query({ seq: { gt: replay.after_seq, lte: replay.through_seq } })
    .orderBy('seq')
    .limit(EVENTS_PER_STEP)
    .select<EventHead[]>('event_id', 'tx_hash', 'contract_id', 'event_name', 'seq', 'backfilled');
  const wanted = heads.filter((head) => wantsEvent(subscription, head)).map(eventContent);
  await addDeliveries(database, transaction, subscription, wanted);

  const row = transaction(replays.name).where(key);
  await (heads.length < EVENTS_PER_STEP ? row.delete() : row.update({ after_seq: heads.at(-1)?.seq }));
}

/** Takes each active subscription's replay one step on, and says whether there was any. */
export async function advanceReplays(database: Database): Promise<boolean> {
  const waiting = await database
    .table(replays)
    .query()
    .whereIn('subscription_id', database.table(subscriptions).query({ active: true }).select('id'))
    .select<{ subscription_id: string }[]>('subscription_id');
  for (const { subscription_id } of waiting)
    await withOutboxLock(database, (transaction) => advance(database, transaction, subscription_id));
  return waiting.length > 0;
}

const DAY_MS = 86_400_000;
const ROWS_PER_STEP = 2000;

/** Spares from pruning the events that are queued, or that a replay has yet to queue. */
export function pinUnsentEvents(hooks: Pick<Hooks, 'prune'>, database: Database): void {
  hooks.prune.tap('pin', (round) => {
    round.keepEvents(database.knex(deliveries.name).where({ status: 'pending' }).select('event_id'));
    round.keepEvents(
      database
        .knex({ replay: replays.name })
        .join({ wanted: events.name }, (on) =>
          on.on('wanted.seq', '>', 'replay.after_seq').andOn('wanted.seq', '<=', 'replay.through_seq'),
        )
        .select('wanted.event_id'),
    );
  });
}

/** Deletes old deliveries in small steps. A pending one is never too old. */
export async function pruneDeliveries(database: Database, days: number, signal: AbortSignal): Promise<void> {
  const where = {
    created_at: { lt: new Date(Date.now() - days * DAY_MS) },
    status: { ne: 'pending' },
  } as const;
  for (let deleted = ROWS_PER_STEP; deleted === ROWS_PER_STEP && !signal.aborted; await nextTurn()) {
    deleted = await database.transaction((transaction) => {
      const table = database.table(deliveries, transaction);
      return table.query(where).whereIn('id', table.query(where).select('id').limit(ROWS_PER_STEP)).delete();
    });
  }
}
