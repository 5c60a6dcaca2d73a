import { randomBytes } from 'node:crypto';
import type { Bucket } from '../archive/bucket.js';
import { type BuiltFile, FILE_BYTES, FileBuilder, LEDGERS_PER_BUCKET } from '../archive/file-builder.js';
import { deleteKeys } from '../archive/key-index.js';
import { Listing } from '../archive/listing.js';
import { GROUP_BYTES } from '../archive/parquet.js';
import * as rows from '../archive/rows.js';
import {
  ARCHIVE_KINDS,
  type ArchiveKind,
  archiveSegments,
  archiveState,
  type Segment,
} from '../db/archive-tables.js';
import { reviseArchive } from '../log/archive-edits.js';
import { LogReader } from '../log/reader.js';
import { ROWS_PER_STEP } from '../log/steps.js';
import { mergeTransactions } from '../log/tiered-reader.js';
import type { Writer } from '../log/writer.js';
import type { LedgerRange } from '../stellar/ranges.js';
import type { Where } from '../tables/queries.js';

type AllRows = { [Kind in ArchiveKind]: rows.Rows[Kind][] };

interface Written extends LedgerRange {
  readonly files: readonly Omit<BuiltFile, 'bytes'>[];
}

/** Writes neighbouring segments anew as one, from their files and what the database has of their ledgers. */
export class SegmentWriter {
  private readonly database: LogReader;
  private readonly listing: Listing;
  private readonly range: LedgerRange;
  private readonly within: Where<typeof archiveSegments>;
  private readonly suffix: string;

  constructor(
    private readonly writer: Writer,
    private readonly bucket: Bucket,
    /** As they were before any of their rows was read. */
    private readonly segments: readonly Segment[],
    private readonly signal: AbortSignal,
  ) {
    this.database = new LogReader(writer.store);
    this.listing = new Listing(bucket, segments);
    this.range = { from: segments[0]?.from_ledger ?? 0, to: segments.at(-1)?.to_ledger ?? 0 };
    this.within = { from_ledger: { gte: this.range.from, lte: this.range.to } };
    // No name is used twice, so a leader that was deposed and wakes up can harm no listed file.
    const mayBeUsed = segments.some(
      ({ is_tried, files }) => is_tried || (segments.length === 1 && files.length > 0),
    );
    this.suffix = mayBeUsed ? `-${randomBytes(4).toString('hex')}` : '';
  }

  /** Lists the new files in the place of the old. Ledgers that do not fit stay behind, as a segment of their own. */
  async run(): Promise<void> {
    const { writer, range, within } = this;
    const { store } = writer;
    const first = await this.write(range, true);
    const rest =
      first.to < range.to ? await this.write({ from: first.to + 1, to: range.to }, false) : undefined;

    await writer.commit(async (transaction, log) => {
      const present = await store.rows(archiveSegments, within, transaction);
      const changesIn = (segments: readonly Segment[]): number =>
        segments.reduce((sum, { changes }) => sum + changes, 0);
      const changes = changesIn(present) - changesIn(this.segments);
      const applied = new Set(this.segments.flatMap((segment) => segment.removed));
      const removed = present.flatMap((segment) => segment.removed).filter((id) => !applied.has(id));
      await store.delete(transaction, archiveSegments, within);
      await deleteKeys(
        transaction,
        present.flatMap(({ files }) => files),
      );
      for (const part of rest ? [first, rest] : [first]) {
        await store.insert(transaction, archiveSegments, [
          {
            from_ledger: part.from,
            to_ledger: part.to,
            files: part.files.map(({ file }) => file),
            changes: part === rest ? changes + 1 : changes,
            removed,
          },
        ]);
        for (const { file, keys } of part.files) await keys.save(transaction, file);
      }
      await store.update(transaction, archiveState, {}, { last_seq: log.last_seq });
      await reviseArchive(transaction);
    });
  }

  /** With the database's rows, it ends where a file is full. Without, it only copies the old files' rows. */
  private async write({ from, to }: LedgerRange, withDatabase: boolean): Promise<Written> {
    const { listing, signal } = this;
    const builders = ARCHIVE_KINDS.map((kind) => new FileBuilder(kind));
    const size = (): number => Math.max(...builders.map(({ rawBytes }) => rawBytes));
    let reached = from - 1;
    for (let span = 1; reached < to && !(withDatabase && size() >= FILE_BYTES);) {
      signal.throwIfAborted();
      const [first, before] = [reached + 1, size()];
      const most = { from: first, to: Math.min(to, reached + span) };
      reached = await listing.endOfStep(most, ARCHIVE_KINDS, ROWS_PER_STEP);
      if (withDatabase)
        reached = await this.database.endOfStep({ from: first, to: reached }, { withTransactions: true });
      const found = await this.rowsOf({ from: first, to: reached }, withDatabase);
      for (const builder of builders) await builder.add(found[builder.kind]);
      // Rows can be large, so a step takes about as many ledgers as would have filled a row group in the last.
      span = Math.ceil(
        Math.min(span * 8, LEDGERS_PER_BUCKET, ((reached - first + 1) * GROUP_BYTES) / (size() - before)),
      );
    }
    const written = { from, to: reached, files: [] as Omit<BuiltFile, 'bytes'>[] };
    for (const builder of builders) {
      const built = await builder.finish(written, this.suffix);
      if (!built) continue;
      await this.writer.update(archiveSegments, this.within, { is_tried: true });
      await this.bucket.write(built.file, built.bytes, signal);
      written.files.push({ file: built.file, keys: built.keys });
    }
    return written;
  }

  private async rowsOf(range: LedgerRange, withDatabase: boolean): Promise<AllRows> {
    const { listing, database } = this;
    const { layouts, mergeTiers } = rows;
    const sharedSeq = Math.min(...this.segments.map(({ shared_seq }) => shared_seq ?? Infinity));
    const old: AllRows = {
      // An event that only a lost copy of the database had is kept, but has no place in this one's streams.
      events: (await listing.rows('events', range)).map((row) =>
        row.seq > sharedSeq ? { ...row, seq: 0 } : row,
      ),
      entries: await listing.rows('entries', range),
      transactions: await listing.rows('transactions', range),
      runs: await listing.rows('runs', range),
    };
    if (!withDatabase) return old;
    const events: rows.EventRow[] = [];
    for await (const event of database.storedEvents(range)) events.push(rows.fromStoredEvent(event));
    return {
      events: mergeTiers(events, old.events, layouts.events.idOf),
      entries: mergeTiers(
        (await database.changes(range)).map(rows.fromRawChange),
        old.entries,
        layouts.entries.idOf,
      ),
      transactions: mergeTransactions(
        (await database.transactions(range)).map(rows.fromRawTransaction),
        old.transactions,
      ),
      runs: mergeTiers((await database.runs(range)).map(rows.fromRun), old.runs, layouts.runs.idOf),
    };
  }
}
