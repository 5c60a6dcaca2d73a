import { memoised } from '../base/collections.js';
import { compile } from '../base/compile.js';
import { type ArchiveFile, type ArchiveKind, rangeOf, type Segment } from '../db/archive-tables.js';
import type { LedgerRange } from '../stellar/ranges.js';
import type { Bucket, Group } from './bucket.js';
import { ArchiveGap } from './errors.js';
import type { KeyMatches } from './key-index.js';
import type { Manifest } from './manifest.js';
import type { PackedColumn } from './parquet.js';
import { type Layout, layouts, type Rows } from './rows.js';

export type ListedSegment = Pick<
  Segment,
  'from_ledger' | 'to_ledger' | 'files' | 'removed' | 'lost' | 'shared_seq'
>;

type FindKeys = (
  kind: ArchiveKind,
  terms: readonly string[],
  starts: LedgerRange,
) => Promise<KeyMatches | undefined>;

type RowMaker = (columns: readonly PackedColumn[], at: number) => unknown;

/** Compiled, since every row of a replay passes through it. The names are the layouts' own. */
const rowMakerFor = memoised(16, (names: string): RowMaker => {
  const members = names
    .split(',')
    .map((name, n) => `${name}: columns[${n}].values[columns[${n}].indexes[at]]`);
  return compile(`(columns, at) => ({ ${members.join()} })`, []);
});

function allColumns(kind: ArchiveKind): readonly string[] {
  return layouts[kind].columns.map(({ name }) => name);
}

export function overlaps(a: LedgerRange, b: LedgerRange): boolean {
  return a.from <= b.to && b.from <= a.to;
}

/** An archive's files as of one moment, and the rows in them. */
export class Listing {
  /** The last ledger that has a file, or 0. */
  readonly through: number;
  private readonly byKind = new Map<ArchiveKind, ArchiveFile[]>();
  private readonly segmentOf = new Map<string, ListedSegment>();

  constructor(
    readonly bucket: Bucket,
    /** In order. */
    readonly segments: readonly ListedSegment[],
    /** Gives undefined where the key index does not fit these files. */
    private readonly findKeys: FindKeys = async () => undefined,
  ) {
    this.through = segments.findLast(({ files }) => files.length > 0)?.to_ledger ?? 0;
    for (const segment of segments) {
      for (const file of segment.files.filter(({ name }) => !segment.lost.includes(name))) {
        if (!this.byKind.get(file.kind)?.push(file)) this.byKind.set(file.kind, [file]);
        this.segmentOf.set(file.name, segment);
      }
    }
  }

  /** `own` are the database's segments, whose repairs still apply. */
  static of(
    bucket: Bucket,
    manifest: Manifest,
    own: readonly ListedSegment[] = [],
    shared_seq: number | null = null,
  ): Listing {
    const [removed, lost] = [
      own.flatMap((segment) => segment.removed),
      own.flatMap((segment) => segment.lost),
    ];
    return new Listing(
      bucket,
      manifest.segments.map(({ from, to, files }) => ({
        from_ledger: from,
        to_ledger: to,
        files,
        removed,
        lost,
        shared_seq,
      })),
    );
  }

  /** Whether some of these ledgers have been given to the archive. */
  reaches(range: LedgerRange): boolean {
    return this.segments.some((segment) => segment.files.length > 0 && overlaps(rangeOf(segment), range));
  }

  /** In order. */
  files(kind: ArchiveKind, range: LedgerRange = { from: 0, to: Infinity }): ArchiveFile[] {
    return (this.byKind.get(kind) ?? []).filter((file) => overlaps(file, range));
  }

  /** The highest `seq` in a file that this database has given out. */
  lastOwnSeq(file: ArchiveFile): number {
    return this.segmentOf.get(file.name)?.shared_seq ?? Infinity;
  }

  /** The files that may have one of the terms, newest first, each with a test of its groups. */
  async *search(
    kind: ArchiveKind,
    range: LedgerRange,
    terms?: readonly string[],
  ): AsyncGenerator<{ file: ArchiveFile; mayMatch: (group: Group) => boolean }> {
    const files = this.files(kind, range);
    let [matches, isIndexed]: [KeyMatches | undefined, boolean] = [undefined, terms !== undefined];
    for (const file of files.toReversed()) {
      if (terms && isIndexed && file.from < (matches?.knownFrom ?? Infinity)) {
        matches = await this.findKeys(kind, terms, { from: files[0]?.from ?? 0, to: file.from });
        isIndexed = matches !== undefined;
      }
      const numbers = matches?.groups.get(file.from);
      if (!matches || this.lastOwnSeq(file) < Infinity) yield { file, mayMatch: () => true };
      else if (numbers) yield { file, mayMatch: ({ number }) => numbers.has(number) };
    }
  }

  /** A group's rows within some ledgers. `names` must have `ledger`, and what a row's id is made of. */
  async rowsOf<Kind extends ArchiveKind, Name extends keyof Rows[Kind] & string = keyof Rows[Kind] & string>(
    kind: Kind,
    group: Group,
    { from, to }: LedgerRange,
    names = allColumns(kind) as readonly Name[],
  ): Promise<Pick<Rows[Kind], Name>[]> {
    const columns = await this.bucket.columnsOf(group, names);
    const { values, indexes } = columns[names.indexOf('ledger' as Name)] as PackedColumn;
    const make = rowMakerFor(names.join());
    const rows: Rows[Kind][] = [];
    indexes.forEach((index, at) => {
      const ledger = values[index] as number;
      if (from <= ledger && ledger <= to) rows.push(make(columns, at) as Rows[Kind]);
    });
    const removed = new Set(this.segmentOf.get(group.file.name)?.removed);
    const layout: Layout<Rows[Kind]> = layouts[kind];
    return removed.size > 0 ? rows.filter((row) => !removed.has(layout.idOf(row))) : rows;
  }

  /** At least the rows of these ledgers that have one of the terms, in chain order. */
  async rows<Kind extends ArchiveKind, Name extends keyof Rows[Kind] & string = keyof Rows[Kind] & string>(
    kind: Kind,
    range: LedgerRange,
    { names, terms }: { names?: readonly Name[]; terms?: readonly string[] } = {},
  ): Promise<Pick<Rows[Kind], Name>[]> {
    const groups: Group[] = [];
    for await (const { file, mayMatch } of this.search(kind, range, terms))
      groups.unshift(...(await this.bucket.groupsOf(file)).filter(mayMatch));
    let rows: Pick<Rows[Kind], Name>[] = [];
    const columns = names ?? allColumns(kind);
    for (const group of groups.filter((group) => overlaps(group, range))) {
      rows = rows.concat(await this.rowsOf(kind, group, range, names));
      if (group.to <= range.to) this.bucket.release(group, columns);
    }
    // A thread decodes the next group while these rows are handled. If that fails, so will the read itself.
    const next = groups.find(({ from }) => from > range.to);
    if (next) this.bucket.columnsOf(next, columns).catch(() => undefined);
    return rows;
  }

  /** The last ledger of a step that begins this range, and has about `rows` rows of each of these kinds at most. */
  async endOfStep(range: LedgerRange, kinds: readonly ArchiveKind[], rows: number): Promise<number> {
    let end = range.to;
    for (const file of kinds.flatMap((kind) => this.files(kind, range).slice(0, 1))) {
      // Only a reader that needs a damaged file should be stopped by it.
      const groups = await this.bucket
        .groupsOf(file)
        .catch((error: unknown) => (error instanceof ArchiveGap ? [] : Promise.reject(error)));
      const group = groups.find(({ to }) => to >= range.from);
      const ledgers = group && Math.ceil((group.to - group.from + 1) / Math.ceil(group.rows / rows));
      end = Math.min(
        end,
        group && ledgers ? Math.min(group.to, Math.max(range.from, group.from) + ledgers - 1) : file.to,
      );
    }
    return end;
  }
}
