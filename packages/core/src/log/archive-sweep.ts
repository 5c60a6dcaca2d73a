// Deletes from the database the rows that the archive has. Each function deletes one small step.

import { eventAddresses, entryChanges, ledgerTransactions } from '../db/core-tables.js';
import type { Store, Transaction } from '../db/store.js';
import { events } from '../plugin/log-tables.js';
import { firstEventId } from '../stellar/event-id.js';
import type { LedgerRange } from '../stellar/ranges.js';
import { pruneRows, ROWS_PER_STEP, type Spared, unspared } from './pruning.js';

/** Deletes a step, and says whether there may be more. */
export type SweepStep = (transaction: Transaction) => Promise<boolean>;

/** The steps that empty these ledgers, in order. The archive has every row from `wholeFrom` to their end. */
export function sweepSteps(store: Store, range: LedgerRange, wholeFrom: number, spared: Spared): SweepStep[] {
  const byLedger = [eventAddresses, ledgerTransactions].map(
    ({ name }): SweepStep =>
      (transaction) =>
        pruneRows(store, transaction, { name, retention: { ledger: 'ledger' } }, range.to + 1, (query) => {
          void query.where('ledger', '>=', range.from);
        }),
  );
  return [sweepEvents(range, spared), sweepEntries(range, wholeFrom), ...byLedger];
}

/** It goes on from the last id, so that no step passes over the rows that earlier ones have deleted or spared. */
function sweepEvents({ from, to }: LedgerRange, spared: Spared): SweepStep {
  let start = firstEventId(from);
  return async (transaction) => {
    const ids = await unspared(transaction, to + 1, spared)
      .where('event_id', '>=', start)
      .orderBy('event_id')
      .limit(ROWS_PER_STEP)
      .pluck<string[]>('event_id');
    if (ids.length > 0) await transaction(events.name).whereIn('event_id', ids).delete();
    start = ids.at(-1) ?? start;
    return ids.length === ROWS_PER_STEP;
  };
}

/** Each entry's last archived change stays, since it tells the entry's state at the ledgers that follow. */
function sweepEntries({ from, to }: LedgerRange, wholeFrom: number): SweepStep {
  let start = from;
  return async (transaction) => {
    const [beyond] = await transaction(entryChanges.name)
      .whereBetween('ledger', [start, to])
      .orderBy('ledger')
      .offset(ROWS_PER_STEP / 4)
      .limit(1)
      .pluck<number[]>('ledger');
    const end = beyond ?? to;
    await transaction.raw(
      `delete from entry_changes where (ledger, key) in (
         select old.ledger, old.key
         from (select key, max(ledger) as ledger from entry_changes where ledger between ? and ? group by key) as newer
         cross join entry_changes as old
         where old.key = newer.key and old.ledger >= ? and old.ledger < newer.ledger)`,
      [start, end, wholeFrom],
    );
    start = end + 1;
    return start <= to;
  };
}
