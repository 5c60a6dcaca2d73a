import { Bucket } from '../archive/bucket.js';
import { ArchiveGap } from '../archive/errors.js';
import { Listing } from '../archive/listing.js';
import { listsFile, MANIFEST_NAME } from '../archive/manifest.js';
import { toRawChange, toRawTransaction, toRun } from '../archive/rows.js';
import { StarwakeError } from '../base/errors.js';
import type { ArchiveLocation } from '../config/config.js';
import { ARCHIVE_KINDS, type ArchiveKind } from '../db/archive-tables.js';
import type { InputKind } from '../db/core-tables.js';
import { Coverage, describeGap, isEntryType, type Span } from '../log/coverage.js';
import type { Need } from '../log/needs.js';
import { archivedEvents } from '../log/tiered-reader.js';
import { networkMismatch } from '../sources/environment.js';
import { type LedgerRange, mergeRanges } from '../stellar/ranges.js';
import { Selection } from '../stellar/selectors.js';
import type { Source, SourceBatch, SourceExtent, SourceRequest } from '../stellar/source.js';

const ROWS_PER_BATCH = 10_000;
/** How long a manifest is trusted, unless a file of it is missing. */
const MANIFEST_MS = 10_000;

interface Contents {
  readonly passphrase: string;
  readonly listing: Listing;
  readonly coverage: Coverage;
  readonly ranges: readonly LedgerRange[];
  /** The ledgers at which something begins or ceases to be held, in order. */
  readonly turns: readonly number[];
  readonly readAt: number;
}

function holds(ranges: readonly LedgerRange[], ledger: number): boolean {
  return ranges.some(({ from, to }) => from <= ledger && ledger <= to);
}

/** Another deployment's archive, which is only read. `next` gives the ledgers and the input that it lacks. */
export class ArchiveSource implements Source {
  readonly name: string;
  readonly isSelective = true;
  private readonly bucket: Bucket;
  private contents?: Contents;
  private offered: readonly LedgerRange[] = [];
  /** The last read went past the archive's end, so a store that fails need not hold the rest up. */
  private isPassed = false;

  constructor(
    location: ArchiveLocation,
    private readonly next: Source | null,
  ) {
    this.bucket = new Bucket(location);
    this.name = `archive ${this.bucket.name}${next ? `, then ${next.name}` : ''}`;
  }

  async extent(signal: AbortSignal): Promise<SourceExtent> {
    const isStale = !this.isPassed && Date.now() - (this.contents?.readAt ?? 0) > MANIFEST_MS;
    const { passphrase, ranges } = this.contents && !isStale ? this.contents : await this.load(signal);
    const other = await this.next?.extent(signal);
    if (other?.passphrase && other.passphrase !== passphrase)
      throw networkMismatch(
        { name: `the archive ${this.bucket.name}`, passphrase },
        { name: `the ${this.next?.name}`, passphrase: other.passphrase },
      );
    this.offered = other?.ranges ?? [];
    return {
      passphrase,
      ranges: mergeRanges([...ranges, ...this.offered]),
      defaultStart: ranges[0]?.from ?? other?.defaultStart ?? 0,
      marks: other?.marks ?? [],
    };
  }

  async *read(request: SourceRequest): AsyncGenerator<SourceBatch> {
    const needs = [...(request.wanted ?? [])].map(([kind, selection]) => ({
      kind: kind as InputKind,
      selection,
      from: 0,
    }));
    if (!this.contents) await this.extent(request.signal);
    for (let { from } = request, last = request.to ?? Infinity; from <= last;) {
      request.signal.throwIfAborted();
      const contents = this.contents as Contents;
      // A batch never spans a turn, so a contract that a plugin comes to watch is held for all of it or none.
      const to = Math.min(last, (contents.turns.find((turn) => turn > from) ?? Infinity) - 1);
      const gaps = contents.coverage.gaps(needs, { from, to: from });
      const isHeld = holds(contents.ranges, from);
      this.isPassed = this.next !== null && from > (contents.ranges.at(-1)?.to ?? 0);
      if (
        this.next &&
        (!isHeld || (gaps.some(({ kind }) => kind !== 'traces') && holds(this.offered, from)))
      ) {
        for await (const batch of this.next.read({ ...request, from, to: to < Infinity ? to : undefined })) {
          from = batch.to + 1;
          yield { ...batch, tip: Math.max(batch.tip, this.tip) };
        }
        if (from <= to) return;
      } else if (isHeld) {
        const batch = await this.batchOf(contents, { from, to }, needs, gaps).catch((error: unknown) =>
          this.rethrowUnlessReplaced(error, request.signal),
        );
        if (!batch) continue;
        from = batch.to + 1;
        yield batch;
      } else return;
    }
  }

  async close(): Promise<void> {
    await Promise.all([this.bucket.close(), this.next?.close?.()]);
  }

  private get tip(): number {
    return Math.max(this.contents?.ranges.at(-1)?.to ?? 0, this.offered.at(-1)?.to ?? 0);
  }

  /** Input that the archive lacks is left out, and so becomes a gap. Events cannot be. */
  private async batchOf(
    { listing, coverage }: Contents,
    ledgers: LedgerRange,
    needs: readonly Need[],
    gaps: readonly Span[],
  ): Promise<SourceBatch> {
    if (gaps.some(({ kind }) => kind === 'events')) {
      const [gap] = coverage.gaps(
        needs.filter(({ kind }) => kind === 'events'),
        ledgers,
      );
      const message = `The archive ${this.bucket.name} lacks ${describeGap(gap as Span)}. Index only what its own deployment did, or add a lake that has them (--lake).`;
      throw new StarwakeError('ledgers_unavailable', message, { ledger: ledgers.from });
    }
    const gives = (isOf: (kind: InputKind) => boolean): boolean =>
      needs.some(({ kind }) => isOf(kind)) && !gaps.some(({ kind }) => isOf(kind));
    const given: Record<ArchiveKind, boolean> = {
      events: true,
      entries: gives(isEntryType),
      transactions: gives((kind) => kind === 'transactions') || gives((kind) => kind === 'traces'),
      runs: gives((kind) => kind === 'code'),
    };
    const kinds = ARCHIVE_KINDS.filter((kind) => given[kind]);
    const range = { from: ledgers.from, to: await listing.endOfStep(ledgers, kinds, ROWS_PER_BATCH) };
    const selection = needs.find(({ kind }) => kind === 'events')?.selection ?? Selection.none;
    const events = selection.isEmpty ? [] : await archivedEvents(listing, range, selection);
    return {
      ...range,
      events,
      changes: given.entries ? (await listing.rows('entries', range)).map(toRawChange) : undefined,
      transactions: given.transactions
        ? (await listing.rows('transactions', range)).map(toRawTransaction)
        : undefined,
      runs: given.runs ? (await listing.rows('runs', range)).map(toRun) : undefined,
      tip: this.tip,
      marks: events
        .slice(-1)
        .map(({ ledger, closedAt }) => ({ ledger, closeTime: Date.parse(closedAt) / 1000 })),
    };
  }

  /** The archive's own deployment may have merged a file into another. */
  private async rethrowUnlessReplaced(error: unknown, signal: AbortSignal): Promise<undefined> {
    if (!(error instanceof ArchiveGap)) throw error;
    if (listsFile((await this.load(signal)).listing.segments, error.file)) throw error;
    return undefined;
  }

  private async load(signal: AbortSignal): Promise<Contents> {
    const { bucket } = this;
    const { manifest } = (await bucket.readManifest(signal)) ?? {};
    if (!manifest)
      throw new StarwakeError(
        'no_archive',
        `There is no archive at ${bucket.name}: it has no ${MANIFEST_NAME}. Check source.archive.`,
      );
    const rows = manifest.held.flatMap(({ kind, key, ranges }) =>
      ranges.map(({ from, to }) => ({ kind, contract_id: key, from_ledger: from, to_ledger: to })),
    );
    const sets = new Map(
      Object.entries(manifest.addressSets).map(([key, members]) => [key, new Set(members)]),
    );
    return (this.contents = {
      passphrase: manifest.passphrase,
      listing: Listing.of(bucket, manifest),
      coverage: Coverage.of(rows, sets),
      ranges: mergeRanges(manifest.held.flatMap(({ ranges }) => ranges)),
      turns: [...new Set(rows.flatMap((row) => [row.from_ledger, row.to_ledger + 1]))].sort((a, b) => a - b),
      readAt: Date.now(),
    });
  }
}
