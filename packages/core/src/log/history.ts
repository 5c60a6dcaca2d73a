import { type LogState, pluginCursors, watchedContracts } from '../db/core-tables.js';
import type { Store, Transaction } from '../db/store.js';
import { contractActivity, events, type StoredEvent } from '../plugin/log-tables.js';
import type { LedgerRange } from '../stellar/ranges.js';
import { membershipOf } from '../stellar/selectors.js';
import type { EntryType, RawEntryChange } from '../stellar/source.js';
import { codecOf } from '../tables/codec.js';
import { appendChanges, appendEvents, type LogRow, withoutHeld } from './append.js';
import { addHeld, Coverage, type Selector } from './coverage.js';

export interface History extends LedgerRange {
  readonly rows: readonly LogRow[];
  readonly changes: readonly RawEntryChange[];
  readonly selectors: readonly Selector[];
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
  const coverage = await Coverage.load(store, log, transaction);
  const changes = history.changes.filter(
    ({ type, contractId, ledger }) => !coverage.holds(type, contractId, { from: ledger, to: ledger }),
  );
  await appendChanges(store, transaction, changes);
  await addHeld(store, transaction, history, history.selectors);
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
async function markStale(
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

/** How the log differs from a source. */
export interface Differences {
  readonly missing: LogRow[];
  /** As the source has them. */
  readonly altered: LogRow[];
  readonly extra: StoredEvent[];
}

const OURS = ['enriched', 'backfilled', 'seq', 'created_at'];

/** The columns of `events` that follow from the chain alone. */
export const SOURCED_COLUMNS = Object.keys(events.columns).filter(
  (name) => !OURS.includes(name),
) as (keyof StoredEvent)[];

/**
 * Corrects rows in place, so that they keep their `seq` and alert no one, and marks the plugins that
 * follow them as stale. The caller holds the cursor's row, and writes the result to it.
 */
export async function repairLog(
  store: Store,
  transaction: Transaction,
  log: LogState,
  { missing, altered, extra }: Differences,
): Promise<Partial<LogState>> {
  const touched = [...missing, ...altered].map(({ event }) => ({
    contractId: event.raw.contractId,
    ledger: event.raw.ledger,
  }));
  for (const { event, values } of altered) {
    const event_id = event.raw.id;
    const before = await store.table(events, transaction).get({ event_id });
    if (before) touched.push({ contractId: before.contract_id, ledger: event.raw.ledger });
    const row = codecOf(events).named(values);
    await transaction(events.name)
      .where({ event_id })
      .update(Object.fromEntries([...SOURCED_COLUMNS, 'enriched'].map((name) => [name, row[name]])));
  }
  for (const { event_id, contract_id, ledger } of extra) {
    await store.delete(transaction, events, { event_id });
    touched.push({ contractId: contract_id, ledger });
  }
  const added = await withoutHeld(transaction, missing);
  await appendEvents(store, transaction, added, log.last_seq);
  for (const contract of new Set(touched.map(({ contractId }) => contractId)))
    await recount(store, transaction, contract);
  // A plugin waits before a gap, but may have read these rows in a step that it has yet to commit.
  await markStale(store, transaction, touched, true);
  return { last_seq: log.last_seq + added.length };
}

async function recount(store: Store, transaction: Transaction, contract_id: string): Promise<void> {
  await store.delete(transaction, contractActivity, { contract_id });
  await transaction.raw(
    `insert into contract_activity (contract_id, event_count, first_seen_ledger, last_seen_ledger)
     select contract_id, count(*), min(ledger), max(ledger) from events where contract_id = ? group by contract_id`,
    [contract_id],
  );
}
