import { membershipOf } from '../chain/scope.js';
import type { LedgerRange } from '../plugin/hooks.js';
import type { EntryType, RawEntryChange } from '../sources/source.js';
import { type LogState, pluginCursors, watchedContracts } from './core-tables.js';
import { addHeld, type Coverage, Holdings } from './holdings.js';
import { appendChanges, appendEvents, type LogRow, withoutHeld } from './log-writer.js';
import type { Store, Transaction } from './store.js';

export interface History extends LedgerRange {
  readonly rows: readonly LogRow[];
  readonly changes: readonly RawEntryChange[];
  readonly coverage: readonly Coverage[];
}

/**
 * Adds ledgers from behind the cursor, and marks the plugins that have passed them as stale. It can be
 * repeated. The caller holds the cursor's row, and writes `counts` to it.
 */
export async function addHistory(
  store: Store,
  transaction: Transaction,
  log: LogState,
  history: History,
): Promise<{ added: LogRow[]; counts: Partial<LogState> }> {
  const added = await withoutHeld(transaction, history.rows);
  await appendEvents(store, transaction, added, log.last_seq);
  const holdings = await Holdings.load(store, log, transaction);
  const changes = history.changes.filter(
    ({ type, contractId, ledger }) => !holdings.holds(type, contractId, { from: ledger, to: ledger }),
  );
  await appendChanges(store, transaction, changes);
  await addHeld(store, transaction, history, history.coverage);
  await markStale(store, transaction, [
    ...added.map(({ event }) => event.raw),
    ...changes.map(({ contractId, ledger, type }) => ({ contractId, ledger, entryType: type })),
  ]);
  return {
    added,
    counts: {
      last_seq: log.last_seq + added.length,
      events_ingested_total: log.events_ingested_total + added.length,
    },
  };
}

/** Marks the builds that follow the contract of one of these, and have passed it or might be reading it. */
export async function markStale(
  store: Store,
  transaction: Transaction,
  added: readonly { contractId: string; ledger: number; entryType?: EntryType }[],
  mayBeReading = false,
): Promise<void> {
  if (added.length === 0) return;
  for (const { plugin, build, generation, cursor, scope, entry_types } of await store.rows(
    pluginCursors,
    { stale: false },
    transaction,
  )) {
    const inScope = membershipOf(scope);
    const watches = await store.rows(watchedContracts, { plugin, generation }, transaction);
    const watched = new Map(watches.map((row) => [row.contract_id, row.from_ledger]));
    const isConcerned = added.some(
      ({ contractId, ledger, entryType }) =>
        (!entryType || entry_types.includes(entryType)) &&
        (mayBeReading || ledger <= cursor) &&
        (inScope(contractId) || ledger >= (watched.get(contractId) ?? Infinity)),
    );
    if (isConcerned) await store.update(transaction, pluginCursors, { plugin, build }, { stale: true });
  }
}
