import { AsyncLocalStorage } from 'node:async_hooks';
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { Mutex } from 'async-mutex';
import { asHttpError } from '../archive/errors.js';
import { perObject } from '../base/collections.js';
import { deletedRows, lateEnrichments } from '../db/core-tables.js';
import type { LogReader } from '../log/reader.js';
import type { Database } from '../plugin/database.js';
import { events } from '../plugin/log-tables.js';
import { type AnyRow, codecOf } from '../tables/codec.js';
import type { ListQuery } from '../tables/queries.js';
import type { Table } from '../tables/table.js';
import { PageSizer } from './page-sizer.js';
import { type Head, reachOf, readHead } from './stream-position.js';

export interface SqlFilter extends Pick<ListQuery<Table>, 'where' | 'anyOf' | 'modify'> {
  /** The reader cannot test a row in memory, and so cannot be given archived events. */
  readonly isSqlOnly?: boolean;
}

export interface StreamPage {
  /** In order. Of a deleted row, only the key. */
  readonly items: readonly { readonly at: number; readonly row: AnyRow; readonly isDeleted?: boolean }[];
  readonly reached: number;
  /** Some of the log's events in the stretch that was read have been pruned. */
  readonly hasGap?: boolean;
}

const PAGE_ROWS = 250;
/** Rows that one query may pass over, so that a filter that seldom matches holds nothing up. */
const WINDOW_ROWS = 2000;
const SHARED_READS = 100;

/** The reads behind streams: shared among those that are live, and taken in turns by those that are behind. */
export class StreamReads {
  /** What has been read since the last commit. */
  private readonly heads = new Map<string, Promise<Head>>();
  private readonly results = new WeakMap<Head, Map<string, Promise<unknown>>>();
  /** A shared read must not end with the request that happened to begin it. */
  private readonly detached = AsyncLocalStorage.snapshot();
  /** In order, since a head that is behind the one before would look like a restore. */
  private readonly headTurns = new Mutex();
  private readonly sharedTurns = new Mutex();
  private readonly ownTurns = new Mutex();
  private readonly sizerOf = perObject<Table, PageSizer>(() => new PageSizer(WINDOW_ROWS));

  constructor(
    private readonly database: Pick<Database, 'table' | 'archivedThrough' | 'findEvents'>,
    private readonly log: LogReader,
    private readonly databaseId: string,
    private readonly pluginOf: (table: Table) => string | null | undefined,
  ) {}

  forgetHeads(): void {
    this.heads.clear();
  }

  /** `fresh` also sees a commit whose notice has yet to arrive. */
  head(table: Table, { fresh = false } = {}): Promise<Head> {
    const read = (): Promise<Head> =>
      this.headTurns.runExclusive(() =>
        readHead(this.database, this.databaseId, table, this.pluginOf(table)),
      );
    if (fresh) this.heads.delete(table.name);
    return this.once(this.heads, table.name, read);
  }

  reach(head: Head, term: string | undefined): ReturnType<typeof reachOf> {
    return this.share(head, `reach ${term}`, () => reachOf(this.database, head, term));
  }

  /** Every change after `from`. */
  sharedPage(table: Table, head: Head, from: number): Promise<StreamPage> {
    return this.share(head, `page ${from}`, () => this.readPage(table, head, from, head.seq));
  }

  /** One stream at a time, with as much rest as work, so that any number of them take half a connection. */
  ownPage(
    table: Table,
    head: Head,
    from: number,
    end: number,
    filter: SqlFilter,
    signal: AbortSignal,
  ): Promise<StreamPage> {
    return this.ownTurns.runExclusive(async () => {
      if (signal.aborted) return { items: [], reached: from };
      const began = performance.now();
      const later = this.database.table(table).query().where('seq', '>', from);
      const [next] = await later.min<{ seq: unknown }[]>({ seq: 'seq' });
      const to = Math.min(end, Number(next?.seq ?? end) + WINDOW_ROWS);
      const page = await this.readPage(table, head, from, to, filter);
      await sleep(Math.min(performance.now() - began, 1000));
      return page;
    });
  }

  /** The events that were enriched late, after the enrichment numbered `from`. */
  enrichedPage(head: Head, from: number): Promise<StreamPage> {
    return this.share(head, `enriched ${from}`, async () => {
      const sizer = this.sizerOf(events);
      const limit = Math.min(PAGE_ROWS, sizer.rows);
      const where = { number: { gt: from, lte: head.enrichment } };
      const { data } = await this.database.table(lateEnrichments).list({ where, order: ['number'], limit });
      const ids = data.map(({ event_id }) => event_id);
      const found = await this.database.table(events).list({ where: { event_id: { in: ids } }, limit });
      const byId = new Map(found.data.map((event) => [event.event_id, Object.freeze(event)]));
      for (const eventId of ids.filter((id) => !byId.has(id))) {
        const [archived] = (await this.database.findEvents({ eventId, limit: 1 })).found;
        if (archived) byId.set(eventId, Object.freeze(archived));
      }
      return sizer.fit({
        items: data.flatMap(({ event_id, number }) => {
          const row = byId.get(event_id);
          return row ? { at: number, row } : [];
        }),
        reached: data[limit - 1]?.number ?? head.enrichment,
      });
    });
  }

  /** Leaves out the events that were enriched after `head` was read, since `enrichedPage` will give those. */
  async withoutEnrichedSince(head: Head, page: StreamPage): Promise<StreamPage> {
    if (page.items.length === 0) return page;
    const ids = page.items.map(({ row }) => row.event_id as string);
    const items = await this.share(head, `since ${page.items.map(({ at }) => at).join()}`, () =>
      this.database
        .table(lateEnrichments)
        .query({ event_id: { in: ids }, number: { gt: head.enrichment } })
        .pluck<string[]>('event_id'),
    ).then((later) => page.items.filter(({ row }) => !later.includes(row.event_id as string)));
    return { ...page, items };
  }

  private async readPage(
    table: Table,
    head: Head,
    from: number,
    to: number,
    filter?: SqlFilter,
  ): Promise<StreamPage> {
    const sizer = this.sizerOf(table);
    const { data, next_cursor } = await this.database.table(table).list({
      ...filter,
      modify: (builder) => {
        void builder.whereBetween('seq', [from + 1, to]);
        filter?.modify?.(builder);
      },
      order: ['seq'],
      limit: Math.min(PAGE_ROWS, sizer.rows),
    });
    const rows = data.map((row: AnyRow) => ({ at: Number(row.seq), row: Object.freeze(row) }));
    const last = next_cursor === null ? to : Number(rows.at(-1)?.at);
    if (table.name === events.name) {
      // The log's `seq` skips no number, so a gap in it is an event that was pruned or archived.
      const held = filter
        ? await this.database.table(events).count({ where: { seq: { gt: from, lte: last } } })
        : rows.length;
      const hasGap = held < last - from;
      if (hasGap && !filter?.isSqlOnly && (await this.database.archivedThrough()) !== null)
        return this.readBothTiers(from, to);
      return sizer.fit({ items: rows, reached: last, hasGap });
    }
    const deleted = await this.readDeleted(table, head, from, last);
    const reached = deleted[PAGE_ROWS - 1]?.at ?? last;
    return sizer.fit({
      items: [...rows, ...deleted].filter(({ at }) => at <= reached).sort((a, b) => a.at - b.at),
      reached,
    });
  }

  /** Every event of a window, for the stream to filter. */
  private async readBothTiers(from: number, to: number): Promise<StreamPage> {
    const sizer = this.sizerOf(events);
    const found = await this.log.committedAfter(from, sizer.rows).catch(asHttpError);
    const reached = Math.min(to, found.at(-1)?.seq ?? to);
    const items = found
      .filter(({ seq }) => seq <= reached)
      .map((row) => ({ at: row.seq, row: Object.freeze(row) }));
    return sizer.fit({ items, reached, hasGap: items.length < reached - from });
  }

  private async readDeleted(
    table: Table,
    { deletions }: Head,
    from: number,
    to: number,
  ): Promise<StreamPage['items']> {
    if (!deletions || deletions.lastSeq <= from) return [];
    const where = { ...deletions.where, seq: { gt: from, lte: to } };
    const { data } = await this.database.table(deletedRows).list({ where, order: ['seq'], limit: PAGE_ROWS });
    return data.map(({ seq, key }) => {
      const parts = table.primaryKey.map(
        (name) => [name, codecOf(table).field(name).decodeText(key[name])] as const,
      );
      return { at: seq, row: Object.freeze(Object.fromEntries(parts)), isDeleted: true };
    });
  }

  private share<Result>(head: Head, name: string, read: () => PromiseLike<Result>): Promise<Result> {
    const results = this.results.get(head) ?? new Map<string, Promise<unknown>>();
    this.results.set(head, results);
    const [oldest] = results.keys();
    if (oldest && results.size > SHARED_READS) results.delete(oldest);
    const inTurn = (): Promise<Result> =>
      this.sharedTurns.runExclusive(async () => {
        await nextTurn();
        return read();
      });
    return this.once(results as Map<string, Promise<Result>>, name, inTurn);
  }

  private once<Result>(
    known: Map<string, Promise<Result>>,
    name: string,
    read: () => Promise<Result>,
  ): Promise<Result> {
    let result = known.get(name);
    if (!result) {
      known.set(name, (result = this.detached(read)));
      result.catch(() => known.delete(name));
    }
    return result;
  }
}
