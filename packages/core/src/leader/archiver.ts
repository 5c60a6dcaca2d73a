import { setImmediate as nextTurn } from 'node:timers/promises';
import { ArchiveGap, isArchiveError } from '../archive/errors.js';
import { bucketOf, FILE_BYTES, LEDGERS_PER_BUCKET } from '../archive/file-builder.js';
import { fileNamesIn } from '../archive/manifest.js';
import { GROUP_BYTES } from '../archive/parquet.js';
import { backOff, pause } from '../base/waiting.js';
import type { ArchiveSettings } from '../config/config.js';
import { archiveSegments, archiveState, rangeOf, type Segment } from '../db/archive-tables.js';
import type { Host } from '../host/host.js';
import { reviseArchive } from '../log/archive-edits.js';
import { sweepSteps } from '../log/archive-sweep.js';
import type { Spared } from '../log/pruning.js';
import type { Writer } from '../log/writer.js';
import { events } from '../plugin/log-tables.js';
import { firstEventId } from '../stellar/event-id.js';
import { describeRange, subtractRanges } from '../stellar/ranges.js';
import { horizonOf, ledgersPerWrite } from './archive-horizon.js';
import { ArchiveKeeper } from './archive-keeper.js';
import { SegmentWriter } from './segment-writer.js';

const IDLE_MS = 1000;
const AUDIT_MS = 3_600_000;
/** A segment whose history keeps changing is written again this often. */
const BUSY_MS = 60_000;
/** How often rows that a sink or a pin has kept are looked at again. */
const SWEEP_MS = 10_000;
const TRIES_BEFORE_EXIT = 3;

function sizeOf({ files }: Segment): number {
  return Math.max(0, ...files.map(({ rawBytes }) => rawBytes));
}

/** Only neighbours of like size, so that a row is written again a few times at most. */
function canMerge(a: Segment, b: Segment): boolean {
  const [small, large] = [Math.min(sizeOf(a), sizeOf(b)), Math.max(sizeOf(a), sizeOf(b))];
  return (
    a.to_ledger + 1 === b.from_ledger &&
    bucketOf(a.from_ledger) === bucketOf(b.from_ledger) &&
    a.changes + b.changes === 0 &&
    small + large < FILE_BYTES &&
    (large <= 2 * small || small + large <= GROUP_BYTES)
  );
}

/**
 * Moves old ledgers to the archive. A file is stored and read back, then listed in the database, and then in the
 * manifest. Only after that are rows and replaced files deleted, so any step can be the last.
 */
export class Archiver {
  private readonly keeper: ArchiveKeeper;
  private auditAt = 0;
  private sweepAt = 0;
  /** For each changed segment: its count at the last look, and since when it has waited. */
  private readonly seen = new Map<number, { changes: number; since: number }>();
  private reported?: string | null;

  constructor(
    private readonly host: Host,
    private readonly writer: Writer,
    private readonly settings: ArchiveSettings,
    /** Undefined while nothing may be deleted. */
    private readonly spared: (before: number, signal: AbortSignal) => Promise<Spared | undefined>,
  ) {
    this.keeper = new ArchiveKeeper(host, writer, host.archive.bucketAt(settings));
  }

  /** Works until the signal aborts, and rides out a store that fails. */
  async follow(signal: AbortSignal): Promise<void> {
    for (let failures = 0; !signal.aborted;) {
      const outcome = await this.attempt(signal, false);
      failures = outcome === 'failed' ? failures + 1 : 0;
      await pause(outcome === 'failed' ? backOff(failures) : outcome === 'idle' ? IDLE_MS : 0, signal);
    }
  }

  /** Moves all that is old enough. Gives what went wrong, if anything did. */
  async drain(signal: AbortSignal): Promise<string[]> {
    for (let failures = 0; failures < TRIES_BEFORE_EXIT;) {
      const outcome = await this.attempt(signal, true);
      if (outcome === 'idle') break;
      if (outcome === 'failed') await pause(backOff(failures++), signal);
    }
    return this.reported ? [this.reported] : [];
  }

  private async attempt(signal: AbortSignal, isLast: boolean): Promise<'moved' | 'idle' | 'failed'> {
    if (!this.writer.isBound) return 'idle';
    try {
      const hasMoved = await this.step(signal, isLast);
      await this.report([...this.keeper.gaps.values()][0]?.message ?? null);
      return hasMoved ? 'moved' : 'idle';
    } catch (error) {
      if (signal.aborted || !isArchiveError(error)) throw error;
      // An audit would not see such damage. A missing file needs one, since another writer may have replaced it.
      if (error instanceof ArchiveGap && error.fault === 'has been altered') {
        this.keeper.gaps.set(error.file.name, error);
        return 'moved';
      }
      this.auditAt = 0;
      await this.report(error.message);
      return 'failed';
    }
  }

  private async report(error: string | null): Promise<void> {
    if (error === this.reported) return;
    const { store, log } = this.host;
    if (error) log.warn(`${error} No row leaves the database without a checked copy.`);
    await this.writer.commit(async (transaction) => {
      if (await store.update(transaction, archiveState, {}, { error })) return;
      const { location } = this.keeper.bucket;
      await store.insert(transaction, archiveState, [{ id: 1, location, revision: 0, last_seq: 0, error }]);
    });
    this.reported = error;
  }

  private async step(signal: AbortSignal, isLast: boolean): Promise<boolean> {
    const { host, keeper } = this;
    // A damaged file may have been put back.
    if (Date.now() >= this.auditAt - (keeper.gaps.size > 0 ? AUDIT_MS - BUSY_MS : 0)) {
      await keeper.audit(signal);
      this.auditAt = Date.now() + AUDIT_MS;
    }
    const segments = await this.currentSegments();
    const sound = segments.filter(({ files, lost }) =>
      files.every(({ name }) => !keeper.gaps.has(name) || lost.includes(name)),
    );
    if (isLast || Date.now() >= this.sweepAt) await this.sweep(sound, signal);
    const due = this.changed(sound, isLast) ?? (await this.opened(segments, isLast)) ?? mergeable(sound);
    if (!due) return false;

    await new SegmentWriter(this.writer, keeper.bucket, due, signal).run();
    const manifest = await keeper.publish(signal);
    this.sweepAt = 0;
    for (const name of fileNamesIn(due)) {
      await keeper.bucket.delete(name, signal);
      keeper.gaps.delete(name);
    }
    const written = manifest.segments.find(({ from }) => from === due[0]?.from_ledger);
    if (written && due.length === 1) host.log.info(`Archived ${describeRange(written)}.`);
    return true;
  }

  /** A year has thousands of segments, of which only those that are not swept change without a revision. */
  private async currentSegments(): Promise<Segment[]> {
    const { store, archive } = this.host;
    const listed = ((await archive.listing())?.segments ?? []) as Segment[];
    const unswept = await store.rows(archiveSegments, { is_swept: false });
    const current = new Map(unswept.map((segment) => [segment.from_ledger, segment]));
    return listed.map(
      (segment) => current.get(segment.from_ledger) ?? { ...segment, changes: 0, is_swept: true },
    );
  }

  /** A segment whose files lack something, once its history has come to rest. */
  private changed(segments: readonly Segment[], isLast: boolean): Segment[] | undefined {
    for (const segment of segments.filter(
      ({ changes, to_ledger }) => changes > 0 && to_ledger <= this.writer.cursor,
    )) {
      const { from_ledger, changes, files } = segment;
      const last = this.seen.get(from_ledger);
      const since = last?.since ?? Date.now();
      const isQuiet = last?.changes === changes && Date.now() - since >= IDLE_MS;
      this.seen.set(from_ledger, { changes, since });
      if (!isLast && files.length > 0 && !isQuiet && Date.now() - since < BUSY_MS) continue;
      this.seen.delete(from_ledger);
      return [segment];
    }
    return undefined;
  }

  /** Begins a segment for old ledgers that have none. From then on, history that is added to them is noticed. */
  private async opened(segments: readonly Segment[], isLast: boolean): Promise<Segment[] | undefined> {
    const { writer, settings } = this;
    const { store, log } = writer;
    const [free] = subtractRanges({ from: writer.floor, to: writer.cursor }, segments.map(rangeOf));
    if (!free) return undefined;
    const { from } = free;
    const last = Math.min(
      free.to === writer.cursor ? Infinity : free.to,
      bucketOf(from) + LEDGERS_PER_BUCKET - 1,
    );
    const least = isLast ? from : Math.min(last, from + ledgersPerWrite(settings) - 1);
    // Ledgers before a segment are older than it, although the log may have nothing of them yet that tells.
    const to = free.to < writer.cursor ? last : Math.min(last, await horizonOf(store, log, settings, least));
    if (to < least) return undefined;
    return writer.commit(async (transaction) => {
      await store.insert(transaction, archiveSegments, [
        { from_ledger: from, to_ledger: to, files: [], changes: 1 },
      ]);
      await reviseArchive(transaction);
      return store.rows(archiveSegments, { from_ledger: from }, transaction);
    });
  }

  /** Deletes the rows that the archive has, in small commits between which ingestion goes on. */
  private async sweep(segments: readonly Segment[], signal: AbortSignal): Promise<void> {
    const { writer } = this;
    const { store } = writer;
    this.sweepAt = Date.now() + SWEEP_MS;
    const whole = segments.filter(({ changes }) => changes === 0);
    for (const segment of whole.filter(({ is_swept }) => !is_swept)) {
      const range = rangeOf(segment);
      const spared = await this.spared(range.to + 1, signal);
      if (!spared) return;
      // An entry's earlier changes go too, as far back as the archive is known to have them.
      const before = { from: 0, to: range.to };
      const wholeFrom = (subtractRanges(before, whole.map(rangeOf)).at(-1)?.to ?? -1) + 1;
      const changed = { changes: { gt: 0 }, is_swept: false, from_ledger: { gte: wholeFrom, lte: range.to } };
      let isWhole = true;
      for (const step of sweepSteps(store, range, wholeFrom, spared)) {
        for (let hasMore = true; hasMore && isWhole; await nextTurn()) {
          signal.throwIfAborted();
          hasMore = await writer.commit(async (transaction) => {
            isWhole = (await store.table(archiveSegments, transaction).count({ where: changed })) === 0;
            return isWhole && step(transaction);
          });
        }
      }
      const event_id = { gte: firstEventId(range.from), lt: firstEventId(range.to + 1) };
      if (isWhole && !(await store.table(events).query({ event_id }).first('event_id')))
        await writer.update(archiveSegments, { from_ledger: range.from, changes: 0 }, { is_swept: true });
    }
  }
}

function mergeable(segments: readonly Segment[]): Segment[] | undefined {
  const at = segments.findIndex((segment, at) => at > 0 && canMerge(segments[at - 1] as Segment, segment));
  return at > 0 ? segments.slice(at - 1, at + 1) : undefined;
}
