import { type Database, events } from '@starwake/core';
import { replays, subscriptions } from '../tables.js';
import { addDeliveries, type EventHead, type Transaction, wantsEvent, withIntake } from './outbox.js';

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
    .select<EventHead[]>('event_id', 'contract_id', 'event_name', 'seq', 'backfilled');
  const wanted = heads.filter((head) => wantsEvent(subscription, head)).map(({ event_id }) => ({ event_id }));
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
    await withIntake(database, (transaction) => advance(database, transaction, subscription_id));
  return waiting.length > 0;
}
