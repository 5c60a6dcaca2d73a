import type { Knex } from 'knex';
import { type AnyRow, codecOf } from '../tables/codec.js';
import type {
  AggregateQuery,
  Dialect,
  Groups,
  ListQuery,
  Page,
  RelatedQuery,
  RowFilter,
  ScanQuery,
  Selection,
  TableQueries,
  Where,
} from '../tables/queries.js';
import { invalid, queryLimits } from '../tables/query-input.js';
import {
  DEFAULT_LIMIT,
  type Inclusion,
  largestPage,
  type LinksOf,
  planSelection,
  readLink,
  type SelectionPlan,
} from '../tables/selection.js';
import type { Link, Row, RowKey, Table } from '../tables/table.js';
import { readRows } from './read-rows.js';
import { aggregate } from './sql/aggregate.js';
import { conditionsOf, joined, type Sql, SqlColumn } from './sql/conditions.js';
import { quote } from './sql/expressions.js';
import { isKeyRange } from './sql/key-range.js';
import { Keyset } from './sql/keyset.js';
import { RelatedKeys } from './sql/related.js';
import { storedPage } from './stored-page.js';

const SCAN_PAGE = 1000;
/** So few take SQLite less time to read than to send from another process. */
const FEW_ROWS = 200;

type AnyQuery = ListQuery<Table> & Selection;

export class StoredTable<T extends Table> implements TableQueries<T> {
  constructor(
    private readonly dialect: Dialect,
    private readonly knex: Knex,
    private readonly table: T,
    /** Differs from the declared name for a shadow table. */
    private readonly storedName = table.name,
    private readonly linksOf: LinksOf = () => [],
  ) {}

  async get(key: RowKey<T>, selection?: Selection): Promise<Row<T> | undefined> {
    // A part left undefined must match nothing, where a filter would ignore it.
    const parts = this.table.primaryKey.map((name) => [name, (key as AnyRow)[name] ?? null]);
    const where = Object.fromEntries(parts) as Where<T>;
    if (selection) return (await this.list({ ...selection, where, limit: 1 })).data[0];
    const [condition, values] = joined('and', conditionsOf(this.dialect, this.table, where));
    const [stored] = await readRows(
      this.knex,
      [`select * from ${this.source} where ${condition}`, values],
      true,
    );
    return stored && this.decode(stored);
  }

  async list(query: ListQuery<T> & Selection = {}): Promise<Page<Row<T>>> {
    return this.listBy(new Keyset(this.dialect, this.table, query.order), query);
  }

  async *scan(query: ScanQuery<T> & Selection = {}): AsyncIterable<Row<T>> {
    const limit = Math.min(SCAN_PAGE, largestPage(planSelection(this.table, this.linksOf, query)));
    // Its cursors go in no URL, and whole ones still hold when their row changes.
    const keyset = new Keyset(this.dialect, this.table, query.order, Infinity);
    let after = query.after;
    do {
      const page = await this.listBy(keyset, {
        ...query,
        after,
        limit,
        offset: 0,
        fromEnd: false,
        count: false,
      });
      yield* page.data;
      after = page.next_cursor ?? undefined;
    } while (after !== undefined);
  }

  async count(query: RowFilter<T> = {}): Promise<number> {
    const [row] = await this.filtered(query).count<{ rows: number }[]>({ rows: '*' });
    return Number(row?.rows);
  }

  async aggregate(query: AggregateQuery<T> = {}): Promise<Groups> {
    return aggregate(
      this.dialect,
      this.knex,
      this.table,
      this.filtered(query),
      query as AggregateQuery<Table>,
    );
  }

  async related(
    relation: string,
    rows: readonly AnyRow[],
    query: RelatedQuery = {},
  ): Promise<Page<Row<Table>>[]> {
    const link = readLink(this.table, this.linksOf, relation);
    const target = this.targetOf(link);
    const keyset = new Keyset(this.dialect, link.table, query.order);
    const found = await new RelatedKeys(this.dialect, this.knex, link, rows).rowsOf(
      target.pageQuery(narrowed(query, link), keyset, await target.boundsOf(query, keyset)),
      keyset.sql(query.fromEnd),
    );
    return found.map((stored) => target.pageOf(stored, query, keyset));
  }

  async countRelated(
    relation: string,
    rows: readonly AnyRow[],
    query: RowFilter<Table> = {},
  ): Promise<number[]> {
    const link = readLink(this.table, this.linksOf, relation);
    const matching = this.targetOf(link).filtered(narrowed(query, link));
    return new RelatedKeys(this.dialect, this.knex, link, rows).countsOf(matching);
  }

  cursorOf(row: Row<T>, order?: ListQuery<T>['order']): string {
    return new Keyset(this.dialect, this.table, order).cursorOf(row);
  }

  query(where: Where<T> = {}): Knex.QueryBuilder {
    const { name } = this.table;
    const query = this.knex(this.storedName === name ? name : { [name]: this.storedName });
    for (const condition of conditionsOf(this.dialect, this.table, where)) query.whereRaw(...condition);
    return query;
  }

  decode(stored: AnyRow): Row<T> {
    return codecOf(this.table).decode(stored, this.dialect === 'sqlite') as Row<T>;
  }

  /** What follows `from`. */
  private get source(): string {
    const { name } = this.table;
    return this.storedName === name ? quote(name) : `${quote(this.storedName)} as ${quote(name)}`;
  }

  private async listBy(keyset: Keyset, query: ListQuery<T> & Selection): Promise<Page<Row<T>>> {
    const plan = planSelection(this.table, this.linksOf, query);
    const largest = largestPage(plan);
    if ((query.limit ?? DEFAULT_LIMIT) > largest) {
      const excess = `could give more than ${queryLimits.includedRows} rows`;
      throw invalid('include', `${excess}; lower limit to ${largest}, or include fewer lists`);
    }
    const bounds = await this.boundsOf(query, keyset);
    const found = await this.readPage(query as AnyQuery, keyset, bounds, this.fetched(plan, keyset));
    const page = this.pageOf(found, query as AnyQuery, keyset, plan.select);
    if (plan.inclusions.length > 0) await this.include(page.data, plan.inclusions);
    if (plan.select) {
      const names = [...plan.select, ...plan.inclusions.map(({ link }) => link.name)];
      page.data = page.data.map(
        (row) => Object.fromEntries(names.map((name) => [name, row[name]])) as Row<T>,
      );
    }
    return query.count ? { ...page, total: await this.count(query) } : page;
  }

  private filtered(filter: RowFilter<T>): Knex.QueryBuilder {
    const query = this.query(whereOf(filter));
    filter.modify?.(query);
    return query;
  }

  /** The conditions that keep the rows between a query's cursors. */
  private async boundsOf(query: Pick<AnyQuery, 'after' | 'before'>, keyset: Keyset): Promise<Sql[]> {
    const findRow = async ([condition, values]: Sql): Promise<AnyRow | undefined> => {
      const [stored] = await readRows(
        this.knex,
        [`select * from ${this.source} where ${condition}`, values],
        false,
      );
      return stored && Object.assign(this.decode(stored), { seq: stored.seq });
    };
    const bounds: Sql[] = [];
    for (const side of ['after', 'before'] as const) {
      const cursor = query[side];
      if (cursor !== undefined) bounds.push(...(await keyset.seek(side, cursor, findRow)));
    }
    return bounds;
  }

  /** It asks for one row more than the page holds, which tells whether another page follows. */
  private pageQuery(query: AnyQuery, keyset: Keyset, bounds: readonly Sql[]): Knex.QueryBuilder {
    const select = this.filtered(query as RowFilter<T>).limit((query.limit ?? DEFAULT_LIMIT) + 1);
    for (const condition of bounds) select.whereRaw(...condition);
    return select.orderByRaw(keyset.sql(query.fromEnd));
  }

  /** Runs `pageQuery`, which is spelt out here unless `modify` needs it as a knex query. */
  private async readPage(
    query: AnyQuery,
    keyset: Keyset,
    bounds: readonly Sql[],
    columns: string,
  ): Promise<AnyRow[]> {
    const { limit = DEFAULT_LIMIT } = query;
    const offset = query.after === undefined ? (query.offset ?? 0) : 0;
    if (query.modify) {
      const select = this.pageQuery(query, keyset, bounds).select(this.knex.raw(columns));
      return (await (offset ? select.offset(offset) : select)) as AnyRow[];
    }
    const where = whereOf(query);
    const conditions = [...conditionsOf(this.dialect, this.table, where), ...bounds];
    const [condition, values] = joined('and', conditions);
    const filter = conditions.length > 0 ? ` where ${condition}` : '';
    // A bound limit would make SQLite prepare the statement again at each call.
    const extent = `limit ${Math.min(Math.trunc(limit) + 1, Number.MAX_SAFE_INTEGER)}${offset ? ' offset ?' : ''}`;
    const sql = `select ${columns} from ${this.source}${filter} order by ${keyset.sql(query.fromEnd)} ${extent}`;
    const isBounded =
      limit >= 0 &&
      limit + offset <= FEW_ROWS &&
      !query.order?.length &&
      bounds.length === 0 &&
      isKeyRange(this.table, where);
    return readRows(this.knex, [sql, offset ? [...values, offset] : values], isBounded);
  }

  /** The selected columns, and those that the cursor and the relations need. */
  private fetched({ select, inclusions }: SelectionPlan, keyset: Keyset): string {
    if (!select) return `${quote(this.table.name)}.*`;
    const joining = inclusions.flatMap(({ link }) => Object.keys(link.on));
    const names = new Set([...select, ...keyset.columns, ...joining]);
    return [...names].map((name) => SqlColumn.of(this.dialect, this.table, name).sql).join(', ');
  }

  private pageOf(
    found: readonly AnyRow[],
    query: AnyQuery,
    keyset: Keyset,
    select: readonly string[] = [],
  ): Page<Row<T>> {
    const { limit = DEFAULT_LIMIT, fromEnd, before } = query;
    const stored = found.slice(0, limit);
    const showsSeq = keyset.columns.includes('seq') || select.includes('seq');
    if (!showsSeq && !fromEnd) {
      const last = found.length > limit ? stored.at(-1) : undefined;
      const readers = codecOf(this.table).readers(this.dialect === 'sqlite');
      return storedPage(stored, readers, last ? keyset.cursorOf(this.decode(last)) : null) as Page<Row<T>>;
    }
    const data = stored.map((row) => Object.assign(this.decode(row), showsSeq && { seq: row.seq }));
    const cursorIf = (exists: boolean, row?: AnyRow): string | null =>
      exists && row ? keyset.cursorOf(row) : null;
    const onward = cursorIf(found.length > limit, data.at(-1));
    if (!fromEnd) return { data, next_cursor: onward };
    return {
      data: data.toReversed(),
      next_cursor: cursorIf(before !== undefined, data[0]),
      previous_cursor: onward,
    };
  }

  /** Puts the related rows into these, under the name of each relation. */
  private async include(rows: readonly AnyRow[], inclusions: readonly Inclusion[]): Promise<void> {
    for (const { link, inclusions: further } of inclusions) {
      const pages = await this.related(link.name, rows);
      await this.targetOf(link).include(
        pages.flatMap(({ data }) => data),
        further,
      );
      pages.forEach((page, position) =>
        Object.assign(rows[position] as AnyRow, { [link.name]: link.many ? page : (page.data[0] ?? null) }),
      );
    }
  }

  private targetOf({ table }: Link): StoredTable<Table> {
    return new StoredTable(this.dialect, this.knex, table, table.name, this.linksOf);
  }
}

function whereOf<T extends Table>({ where = {}, anyOf }: RowFilter<T>): Where<T> {
  return anyOf ? ({ and: [where], or: anyOf } as Where<T>) : where;
}

function narrowed<Query extends RowFilter<Table>>(query: Query, { where }: Link): Query {
  return where ? { ...query, where: { and: [where, query.where ?? {}] } } : query;
}
