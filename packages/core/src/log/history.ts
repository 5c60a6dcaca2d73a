import { fromRawTransaction, layouts } from '../archive/rows.js';
import { chunksOf } from '../base/collections.js';
import { archiveState } from '../db/archive-tables.js';
import {
  type InputKind,
  type LogState,
  OPERATOR,
  pluginCursors,
  watchedContracts,
} from '../db/core-tables.js';
import type { Store, Transaction } from '../db/store.js';
import { contractActivity, events, type StoredEvent } from '../plugin/log-tables.js';
import { intersectRanges, type LedgerRange } from '../stellar/ranges.js';
import { keysOf, type Subject } from '../stellar/selectors.js';
import type { CodeRun, RawEntryChange, RawTransaction } from '../stellar/source.js';
import { Subjects } from '../stellar/subjects.js';
import { codecOf } from '../tables/codec.js';
import { appendChanges, appendEvents, countActivity, type LogRow, valuesOf, withoutHeld } from './append.js';
import { copyBack, markChanged, markRemoved } from './archive-edits.js';
import { readRuns, writeRuns } from './code-runs.js';
import { Coverage } from './coverage.js';
import { addHeld } from './held-ranges.js';
import { ADOPTED, isWatched, type Wanted, watchedIn } from './needs.js';
import { toRawEvent } from './reader.js';
import { loadSelection } from './stored-selections.js';
import { addTransactions, replaceTransactions } from './transactions.js';
import { indexAddresses } from './address-index.js';

export interface History extends LedgerRange {
  readonly rows: readonly LogRow[];
  readonly changes: readonly RawEntryChange[];
  readonly transactions: readonly RawTransaction[];
  readonly runs: readonly CodeRun[];
  readonly held: Wanted;
}

/** An input that the log has gained, lost or corrected. */
interface Touched {
  readonly kind: InputKind;
  readonly subject: Subject;
}

const KEYS_PER_STATEMENT = 5000;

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
  const knownRuns = await readRuns(store, history, transaction);
  const known = new Set(knownRuns.map(({ txHash, contractId }) => txHash + contractId));
  const runs = history.runs.filter(({ txHash, contractId, wasm }) => wasm && !known.has(txHash + contractId));
  await writeRuns(store, transaction, runs);
  const subjects = new Subjects([...knownRuns, ...runs]);

  const coverage = await Coverage.load(store, log, transaction);
  // The archive is not asked what it has, since coverage says so, and a commit must not wait for the store.
  const archived = await markChanged(store, transaction, history);
  const isArchived = (kind: InputKind): ((subject: Subject) => boolean) => {
    const spans = coverage
      .held(kind)
      .flatMap((span) => intersectRanges(span, archived).map((range) => ({ ...span, ...range })));
    return (subject) =>
      spans.some(
        ({ from, to, selection }) =>
          from <= subject.ledger && subject.ledger <= to && selection.takes(subject),
      );
  };
  const [hasEvent, hasTransaction, hasTrace] = [
    isArchived('events'),
    isArchived('transactions'),
    isArchived('traces'),
  ];
  const added = await withoutHeld(
    transaction,
    archived.length > 0
      ? history.rows.filter(({ event }) => !hasEvent(subjects.event(event.raw)))
      : history.rows,
  );
  await appendEvents(store, transaction, added, log.last_seq);

  const changes = history.changes.filter(
    (change) =>
      !coverage.holds(change.type, subjects.change(change), { from: change.ledger, to: change.ledger }),
  );
  await appendChanges(store, transaction, changes);
  const transactions = await addTransactions(
    transaction,
    history,
    history.transactions.filter((raw) => {
      const subject = subjects.transaction(raw);
      const bringsTrace = raw.trace?.length && history.held.get('traces')?.takes(subject);
      return !hasTrace(subject) && (bringsTrace || !hasTransaction(subject));
    }),
  );
  await addHeld(store, transaction, history, history.held);

  await markStale(store, transaction, [
    ...added.map(({ event }): Touched => ({ kind: 'events', subject: subjects.event(event.raw) })),
    ...changes.map((change) => ({ kind: change.type, subject: subjects.change(change) })),
    ...transactions.map((raw): Touched => ({ kind: 'transactions', subject: subjects.transaction(raw) })),
    ...runs.map(({ ledger, wasm }): Touched => ({
      kind: 'code',
      subject: { ledger, contracts: [], addresses: [], wasm: [wasm ?? ''] },
    })),
  ]);
  return {
    added,
    counts: {
      last_seq: log.last_seq + added.length,
      events_ingested_total: log.events_ingested_total + added.length,
    },
  };
}

/** Marks the builds that take one of these, and have passed it or might be reading it. */
async function markStale(
  store: Store,
  transaction: Transaction,
  touched: readonly Touched[],
  mayBeReading = false,
): Promise<void> {
  if (touched.length === 0) return;
  const builds = await store.rows(pluginCursors, { stale: false }, transaction);
  for (const { plugin, build, generation, cursor, scope, kinds } of builds) {
    const passed = touched
      .filter(
        ({ kind, subject }) =>
          (kind === 'events' || kinds.includes(kind)) && (mayBeReading || subject.ledger <= cursor),
      )
      .map(({ subject }) => subject);
    const selection = await loadSelection(store, scope, transaction);
    const isConcerned =
      passed.some((subject) => selection.takes(subject)) ||
      (await isAnyWatched(store, transaction, { plugin, generation }, passed)) ||
      (await isAnyWatched(store, transaction, { plugin: OPERATOR, generation: ADOPTED }, passed));
    if (isConcerned) await store.update(transaction, pluginCursors, { plugin, build }, { stale: true });
  }
}

async function isAnyWatched(
  store: Store,
  transaction: Transaction,
  watcher: { plugin: string; generation: number },
  subjects: readonly Subject[],
): Promise<boolean> {
  const watches = store.table(watchedContracts, transaction);
  if (subjects.length === 0 || !(await watches.query(watcher).first('plugin'))) return false;
  for (const keys of chunksOf([...new Set(subjects.flatMap(keysOf))], KEYS_PER_STATEMENT)) {
    const watched = watchedIn(
      await store.rows(watchedContracts, { ...watcher, contract_id: { in: keys } }, transaction),
    );
    if (subjects.some((subject) => isWatched(subject, watched))) return true;
  }
  return false;
}

/** How the log differs from a source in one kind of input. */
export interface Differences<Sourced, Held = Sourced> {
  readonly missing: Sourced[];
  /** As the source has them. */
  readonly altered: Sourced[];
  readonly extra: Held[];
}

export interface Repair extends LedgerRange {
  /** The altered events, as the log has them. */
  readonly replaced: readonly StoredEvent[];
  readonly events: Differences<LogRow, StoredEvent>;
  readonly transactions: Differences<RawTransaction>;
  readonly subjects: Subjects;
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
  { events: { missing, altered, extra }, transactions, subjects, replaced, ...range }: Repair,
): Promise<Partial<LogState>> {
  const isArchived = (await markChanged(store, transaction, range)).length > 0;
  if (isArchived) await copyBack(store, transaction, replaced);
  const touched = [...missing, ...altered].map(({ event }) => event.raw);
  for (const sourced of altered) {
    const event_id = sourced.event.raw.id;
    const before = await store.table(events, transaction).get({ event_id });
    if (!before) continue;
    touched.push(toRawEvent(before));
    await indexAddresses(store, transaction, [sourced], before.seq);
    const row = codecOf(events).named(valuesOf(sourced));
    await transaction(events.name)
      .where({ event_id })
      .update(Object.fromEntries([...SOURCED_COLUMNS, 'enriched'].map((name) => [name, row[name]])));
  }
  for (const row of extra) {
    await store.delete(transaction, events, { event_id: row.event_id });
    await markRemoved(store, transaction, row.ledger, row.event_id);
    touched.push(toRawEvent(row));
  }
  for (const raw of transactions.extra)
    await markRemoved(store, transaction, raw.ledger, layouts.transactions.idOf(fromRawTransaction(raw)));
  const replacing = [...transactions.missing, ...transactions.altered];
  await replaceTransactions(transaction, replacing, transactions.extra);
  const added = await withoutHeld(transaction, missing);
  await appendEvents(store, transaction, added, log.last_seq);
  if (await store.table(archiveState, transaction).get({ id: 1 })) {
    // The `events` table no longer has all that there is to count.
    await countActivity(store, transaction, altered);
    for (const { contract_id } of [...replaced, ...extra])
      await transaction(contractActivity.name).where({ contract_id }).decrement('event_count');
    await store.delete(transaction, contractActivity, { event_count: { lte: 0 } });
  } else {
    for (const contract of new Set(touched.map(({ contractId }) => contractId)))
      await recount(store, transaction, contract);
  }
  // A plugin waits before a gap, but may have read these rows in a step that it has yet to commit.
  const inputs = [
    ...touched.map((raw): Touched => ({ kind: 'events', subject: subjects.event(raw) })),
    ...[...replacing, ...transactions.extra].map((raw): Touched => ({
      kind: 'transactions',
      subject: subjects.transaction(raw),
    })),
  ];
  await markStale(store, transaction, inputs, true);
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
