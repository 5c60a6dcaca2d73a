// Changes to ledgers that the archive has. A new or corrected row goes into the database, where it hides the
// file's, until the archiver has written the file anew. The caller holds the cursor's row.

import type { Archive } from '../archive/archive.js';
import { toStoredEvent } from '../archive/rows.js';
import { groupBy } from '../base/collections.js';
import type { Json } from '../base/json.js';
import { type ArchiveFile, archiveSegments, archiveState, rangeOf } from '../db/archive-tables.js';
import type { Store, Transaction } from '../db/store.js';
import { events, type StoredEvent } from '../plugin/log-tables.js';
import { parseEventId } from '../stellar/event-id.js';
import type { LedgerRange } from '../stellar/ranges.js';
import { enrichLate } from './append.js';

function overlapping({ from, to }: LedgerRange): {
  from_ledger: { lte: number };
  to_ledger: { gte: number };
} {
  return { from_ledger: { lte: to }, to_ledger: { gte: from } };
}

/** Keeps these ledgers' rows in the database until their files have been written again. Gives the ranges that have files. */
export async function markChanged(
  store: Store,
  transaction: Transaction,
  range: LedgerRange,
): Promise<LedgerRange[]> {
  const segments = await store.rows(archiveSegments, overlapping(range), transaction);
  for (const { from_ledger, changes } of segments)
    await store.update(
      transaction,
      archiveSegments,
      { from_ledger },
      { changes: changes + 1, is_swept: false },
    );
  return segments.filter(({ files }) => files.length > 0).map(rangeOf);
}

export async function reviseArchive(transaction: Transaction): Promise<void> {
  await transaction(archiveState.name).increment('revision');
}

async function addToList(
  store: Store,
  transaction: Transaction,
  list: 'removed' | 'lost',
  ledger: number,
  item: string,
): Promise<void> {
  const range = { from: ledger, to: ledger };
  await markChanged(store, transaction, range);
  for (const segment of await store.rows(archiveSegments, overlapping(range), transaction)) {
    const { from_ledger } = segment;
    await store.update(transaction, archiveSegments, { from_ledger }, { [list]: [...segment[list], item] });
    await reviseArchive(transaction);
  }
}

/** Hides a file's row that should never have been in the log. */
export function markRemoved(
  store: Store,
  transaction: Transaction,
  ledger: number,
  id: string,
): Promise<void> {
  return addToList(store, transaction, 'removed', ledger, id);
}

/** Gives up a damaged file, all of whose rows the database has again. */
export function markLost(store: Store, transaction: Transaction, file: ArchiveFile): Promise<void> {
  return addToList(store, transaction, 'lost', file.from, file.name);
}

/** Puts archived events back into the database as they were, so that they can be updated. */
export async function copyBack(
  store: Store,
  transaction: Transaction,
  copies: readonly StoredEvent[],
): Promise<void> {
  const log = store.table(events, transaction);
  for (const event of copies) {
    if (await log.get(event)) continue;
    // A file from a lost copy of the database can have a `seq` that this one has given to another event.
    if (!(await log.query({ seq: event.seq }).first('seq'))) await store.insert(transaction, events, [event]);
  }
}

/** See `Database.enrich`. */
export async function enrichAnywhere(
  store: Store,
  archive: Archive,
  values: readonly { readonly eventId: string; readonly enriched: Json }[],
): Promise<void> {
  const byLedger = groupBy(values, ({ eventId }) => parseEventId(eventId)?.ledger ?? 0);
  // After a restore, the archive can be ahead. Ingestion will insert those events, so none may be copied back.
  const { last_processed_ledger } = await store.logState();
  const ranges = [...byLedger.keys()]
    .filter((ledger) => ledger <= last_processed_ledger)
    .sort((a, b) => a - b)
    .map((ledger) => ({ from: ledger, to: ledger }));
  const ids = new Set(values.map(({ eventId }) => eventId));
  const archived = await archive.read(async (listing) => {
    const found: StoredEvent[] = [];
    for (const range of ranges) {
      const rows = await listing.rows('events', range);
      found.push(...rows.filter(({ event_id }) => ids.has(event_id)).map(toStoredEvent));
    }
    return found;
  });
  await enrichLate(store, values, async (transaction) => {
    await copyBack(store, transaction, archived ?? []);
    // One statement serves the usual case, in which all of them are too recent to have a segment.
    const [newest] = (
      await store.table(archiveSegments, transaction).list({ order: ['-from_ledger'], limit: 1 })
    ).data;
    for (const range of ranges.filter(({ from }) => from <= (newest?.to_ledger ?? -1)))
      await markChanged(store, transaction, range);
  });
}
