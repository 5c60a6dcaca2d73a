// Each function deletes one small step, and says whether there may be more.

import type { Knex } from 'knex';
import type { Store, Transaction } from '../db/store.js';
import { contractActivity, events } from '../plugin/log-tables.js';
import { firstEventId } from '../stellar/event-id.js';
import type { Table } from '../tables/table.js';

export const ROWS_PER_STEP = 2000;

export interface Spared {
  /** Events after this `seq` have yet to reach a sink. */
  readonly afterSeq: number;
  /** Queries of event ids. */
  readonly pins: readonly Knex.QueryBuilder[];
}

/** The events before a ledger that may leave the database. */
export function unspared(
  transaction: Transaction,
  floor: number,
  { afterSeq, pins }: Spared,
): Knex.QueryBuilder {
  const query = transaction(events.name)
    .where('event_id', '<', firstEventId(floor))
    .where('seq', '<=', afterSeq);
  // `not in` would spare everything if a pin were null.
  for (const pin of pins) query.whereRaw('(event_id in ?) is not true', [pin]);
  return query;
}

export async function pruneEvents(
  store: Store,
  transaction: Transaction,
  floor: number,
  spared: Spared,
): Promise<boolean> {
  const doomed = await unspared(transaction, floor, spared)
    .orderBy('event_id')
    .limit(ROWS_PER_STEP)
    .select<{ event_id: string; contract_id: string }[]>('event_id', 'contract_id');
  if (doomed.length === 0) return false;
  await transaction(events.name)
    .whereIn(
      'event_id',
      doomed.map((row) => row.event_id),
    )
    .delete();

  const counts = new Map<string, number>();
  for (const { contract_id } of doomed) counts.set(contract_id, (counts.get(contract_id) ?? 0) + 1);
  for (const [contract_id, count] of counts) {
    const first = transaction(events.name).where({ contract_id }).min('ledger');
    await transaction(contractActivity.name)
      .where({ contract_id })
      .update({
        event_count: transaction.raw('event_count - ?', [count]),
        first_seen_ledger: transaction.raw('coalesce(?, 0)', [first]),
      });
  }
  await store.delete(transaction, contractActivity, { event_count: 0 });
  return doomed.length === ROWS_PER_STEP;
}

/** With `keepLatest`, the row that is in force at the floor stays, so every ledger in the window has its value. */
export async function pruneRows(
  store: Store,
  transaction: Transaction,
  { name, retention }: Pick<Table, 'name'> & Required<Pick<Table, 'retention'>>,
  floor: number,
  narrow?: (query: Knex.QueryBuilder) => void,
): Promise<boolean> {
  const { ledger, keepLatest } = retention;
  const address = store.dialect === 'postgres' ? 'ctid' : 'rowid';
  const doomed = transaction({ old: name })
    .where(`old.${ledger}`, '<', floor)
    .select(`old.${address}`)
    .limit(ROWS_PER_STEP);
  narrow?.(doomed);
  if (keepLatest) {
    const newer = transaction({ newer: name })
      .whereRaw('?? > ??', [`newer.${ledger}`, `old.${ledger}`])
      .where(`newer.${ledger}`, '<=', floor);
    for (const column of keepLatest) newer.whereRaw('?? = ??', [`newer.${column}`, `old.${column}`]);
    doomed.whereExists(newer);
  }
  const condition = store.dialect === 'postgres' ? 'ctid = any (array ?)' : 'rowid in ?';
  return (await transaction(name).whereRaw(condition, [doomed]).delete()) > 0;
}
