import type { ArchiveGap } from '../archive/errors.js';
import { fileNamesIn } from '../archive/manifest.js';
import { ARCHIVE_KINDS, type ArchiveFile } from '../db/archive-tables.js';
import type { InputKind } from '../db/core-tables.js';
import { bulkColumns, type LogWrite } from '../db/store.js';
import type { Host } from '../host/host.js';
import type { Batch } from '../ingest/batch.js';
import { enrich } from '../ingest/batch-hooks.js';
import { readBatches } from '../ingest/batches.js';
import { indexAddresses } from '../log/address-index.js';
import { appendChanges, valuesOf, withoutHeld } from '../log/append.js';
import { markChanged, markLost } from '../log/archive-edits.js';
import { ENTRY_TYPES } from '../log/coverage.js';
import { addTransactions } from '../log/transactions.js';
import { events } from '../plugin/log-tables.js';
import { intersectRanges, type LedgerRange } from '../stellar/ranges.js';
import type { Source } from '../stellar/source.js';
import { withoutOverlap } from './compare.js';

/** The database keeps its code runs, so a file of them needs no source. */
const INPUTS: Readonly<Record<ArchiveFile['kind'], readonly InputKind[]>> = {
  events: ['events', 'code'],
  entries: [...ENTRY_TYPES, 'code'],
  transactions: ['transactions', 'traces', 'code'],
  runs: [],
};

/** Reads each of the archive's files within these ledgers, and gives those that are missing or altered. */
export async function damagedFiles(
  host: Host,
  range: LedgerRange,
  signal: AbortSignal,
): Promise<ArchiveGap[]> {
  const gaps = new Map<string, ArchiveGap>();
  // A file that was merged away while the others were read is no gap, and `read` tells the two apart.
  await host.archive.read(async (listing) => {
    gaps.clear();
    for (const file of ARCHIVE_KINDS.flatMap((kind) => listing.files(kind, range))) {
      const gap = await listing.bucket.check(file, signal);
      if (gap) gaps.set(file.name, gap);
    }
    const { manifest } = (gaps.size > 0 && (await listing.bucket.readManifest(signal))) || {};
    const listed = fileNamesIn(manifest?.segments ?? []);
    const unlisted = [...gaps.values()].find(({ file }) => !listed.has(file.name));
    if (unlisted) throw unlisted;
  });
  return [...gaps.values()];
}

/** Puts a damaged file's rows back into the database, and says whether the source had all of them. */
export async function refetch(
  host: Host,
  source: Source,
  file: ArchiveFile,
  signal: AbortSignal,
): Promise<boolean> {
  const { store } = host;
  const coverage = await host.reader.coverage();
  for (const { wanted, ...held } of withoutOverlap(
    INPUTS[file.kind].flatMap((kind) => coverage.held(kind)),
  )) {
    for (const range of intersectRanges(held, [file])) {
      let reached = range.from - 1;
      await readBatches(source, { ...range, wanted, liveFrom: Infinity, signal }, async (batch, onWrite) => {
        void onWrite();
        if (batch.held !== wanted) return false;
        await enrich(host, batch, signal);
        await store.writeLog(putBack(host, batch));
        reached = batch.to;
        return true;
      });
      if (reached < range.to) return false;
    }
  }
  await store.writeLog((transaction) => markLost(store, transaction, file));
  return true;
}

/** Plugins have had these rows, and they have been counted, so neither happens again. */
function putBack({ store }: Host, batch: Batch): LogWrite<void> {
  return async (transaction, log, update) => {
    await markChanged(store, transaction, batch);
    const added = await withoutHeld(transaction, batch.rows);
    const rows = added.map((row, at) => valuesOf(row, log.last_seq + at + 1));
    if (rows.length > 0)
      await store.driver.insert(transaction, { table: events.name, columns: bulkColumns(events), rows });
    await indexAddresses(store, transaction, added, log.last_seq + 1);
    await appendChanges(store, transaction, batch.changes);
    await addTransactions(transaction, batch, batch.transactions);
    update({ last_seq: log.last_seq + added.length });
  };
}
