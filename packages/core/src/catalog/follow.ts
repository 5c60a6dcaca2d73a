import { StarwakeError } from '../base/errors.js';
import { DELETIONS_KEPT } from '../db/core-tables.js';
import { type Change, type Database, type FollowQuery, isFollowable } from '../plugin/database.js';
import type { AnyRow } from '../tables/codec.js';
import type { Table } from '../tables/table.js';
import { conditionsOn, rowTest, type RowTest } from './row-filter.js';
import { cursorOf, type Head, type Position, positionOf } from './stream-position.js';
import type { SqlFilter, StreamPage, StreamReads } from './stream-reads.js';

/** A live stream that falls further behind than this has the database filter for it. */
const LIVE_ROWS = 20_000;

/** Reads tables in `seq` order, at the pace of each reader, so that nothing is ever queued. */
export class Follower {
  private readonly sleepers = new Set<() => void>();
  private stopListening?: () => void;

  constructor(
    private readonly database: Pick<Database, 'table' | 'onCommit'>,
    private readonly reads: StreamReads,
  ) {}

  async *follow<T extends Table>(table: T, query: FollowQuery<T>): AsyncGenerator<Change<T>, void> {
    refuseDurable(table);
    const { signal } = query;
    // Building the queries checks the filter, which may otherwise never reach the database.
    for (const where of [query.where, ...(query.anyOf ?? [])]) void this.database.table(table).query(where);
    let wake = (): void => undefined;
    const nudge = (): void => wake();
    this.listen(nudge);
    signal.addEventListener('abort', nudge);
    try {
      const start = await this.reads.head(table, { fresh: true });
      const stream = new Stream(this.reads, table, query as FollowQuery<Table>, start);
      yield { type: 'position', cursor: stream.cursor };
      while (!signal.aborted) {
        // Made before the read, so that a commit during the read is not slept through.
        const committed = new Promise<void>((resolve) => (wake = resolve));
        const changes = await stream.next(await this.reads.head(table));
        if (changes) yield* changes as Change<T>[];
        else await committed;
      }
    } finally {
      this.sleepers.delete(nudge);
      signal.removeEventListener('abort', nudge);
      if (this.sleepers.size === 0) this.stopListening?.();
    }
  }

  private listen(nudge: () => void): void {
    if (this.sleepers.size === 0) {
      this.stopListening = this.database.onCommit(() => {
        this.reads.forgetHeads();
        for (const sleeper of this.sleepers) sleeper();
      });
    }
    this.sleepers.add(nudge);
  }
}

/** One reader's place in a table, and its filter. */
class Stream {
  private position: Position;
  /** Up to here the reader holds nothing: it has had a reset, or has asked for whatever there is. */
  private excused: number;
  private isLive: boolean;
  private readonly matches: RowTest;

  constructor(
    private readonly reads: StreamReads,
    private readonly table: Table,
    private readonly query: FollowQuery<Table>,
    start: Head,
  ) {
    this.position = positionOf(query.after, start);
    this.excused = query.after === '0' ? start.seq : 0;
    this.isLive = this.position.seq >= start.seq;
    this.matches = this.testOf(query);
  }

  get cursor(): string {
    return cursorOf(this.position);
  }

  /** The next changes on the way to `head`, or undefined once it is there. */
  async next(head: Head): Promise<Change[] | undefined> {
    const { build, term, seq, enrichment } = this.position;
    const reach = build === head.build ? await this.reads.reach(head, term) : undefined;
    if (!reach || seq > reach.seq || enrichment > reach.enrichment) {
      [this.position, this.excused] = [head, 0];
      return [{ type: 'reset', reason: 'replaced', cursor: cursorOf(head) }];
    }
    const isEnrichmentDue = this.query.awaitsEnrichment && enrichment < head.enrichment;
    this.position = {
      build,
      term: head.term,
      seq,
      enrichment: isEnrichmentDue ? enrichment : head.enrichment,
    };
    if (isEnrichmentDue) return this.nextEnriched(head);
    if (seq < head.seq) return this.nextRows(head);
    this.isLive = true;
    return undefined;
  }

  private async nextEnriched(head: Head): Promise<Change[]> {
    const { items, reached } = await this.reads.enrichedPage(head, this.position.enrichment);
    // Later events are still to be read, as they now are.
    const passed = items.filter(({ row }) => Number(row.seq) <= this.position.seq && this.matches(row));
    const changes = passed.map(({ at, row }): Change => ({
      type: 'row',
      row,
      cursor: this.moveTo({ enrichment: at }),
    }));
    return this.position.enrichment < reached
      ? [...changes, { type: 'position', cursor: this.moveTo({ enrichment: reached }) }]
      : changes;
  }

  private async nextRows(head: Head): Promise<Change[]> {
    const from = this.position.seq;
    const holdsRows = from >= this.excused;
    // A row that fails the conditions on columns that never change cannot have matched before.
    const lasting = holdsRows ? this.filterOn((name) => !head.changing.includes(name)) : this.query;
    const page = await this.readPage(head, lasting, holdsRows);
    const changes: Change[] = [];
    if (holdsRows && (page.hasGap || from < (head.deletions?.lastSeq ?? 0) - DELETIONS_KEPT)) {
      this.excused = head.seq;
      changes.push({ type: 'reset', reason: 'pruned', cursor: this.cursor });
    }

    const { primaryKey } = this.table;
    const mayHaveMatched = this.testOf(lasting);
    const keyMatches = rowTest(this.table, this.filterOn((name) => primaryKey.includes(name)).where ?? {});
    for (const { at, row, isDeleted } of page.items) {
      if (!isDeleted && this.matches(row))
        changes.push({ type: 'row', row, cursor: this.moveTo({ seq: at }) });
      else if (holdsRows && (isDeleted ? keyMatches(row) : mayHaveMatched(row))) {
        const key = Object.fromEntries(primaryKey.map((name) => [name, row[name]]));
        changes.push({ type: 'remove', key, cursor: this.moveTo({ seq: at }) });
      }
    }
    if (this.position.seq < page.reached)
      changes.push({ type: 'position', cursor: this.moveTo({ seq: page.reached }) });
    return changes;
  }

  private async readPage(head: Head, { where, anyOf }: SqlFilter, holdsRows: boolean): Promise<StreamPage> {
    const { reads, table } = this;
    const { modify, matches, awaitsEnrichment, signal } = this.query;
    const from = this.position.seq;
    this.isLive &&= head.seq - from <= LIVE_ROWS;
    const page =
      this.isLive && holdsRows && (matches || !modify)
        ? await reads.sharedPage(table, head, from)
        : await reads.ownPage(
            table,
            head,
            from,
            holdsRows ? head.seq : this.excused,
            { where, anyOf, modify, isSqlOnly: modify && !matches },
            signal,
          );
    return awaitsEnrichment ? reads.withoutEnrichedSince(head, page) : page;
  }

  private moveTo(change: Partial<Position>): string {
    this.position = { ...this.position, ...change };
    return this.cursor;
  }

  /** The part of the filter that concerns only some columns. */
  private filterOn(isWanted: (column: string) => boolean): SqlFilter {
    const { where = {}, anyOf } = this.query;
    return { where: conditionsOn({ and: [where], or: anyOf }, isWanted) };
  }

  private testOf({ where = {}, anyOf = [{}] }: SqlFilter): RowTest {
    const all = rowTest(this.table, where);
    const choices = anyOf.map((choice) => rowTest(this.table, choice));
    return (row: AnyRow) =>
      all(row) && choices.some((test) => test(row)) && (this.query.matches?.(row) ?? true);
  }
}

function refuseDurable(table: Table): void {
  if (isFollowable(table)) return;
  const message = `The table ${table.name} is durable, so it cannot be followed. Read it again in onCommit.`;
  throw new StarwakeError('not_followable', message);
}
