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
import { aggregate } from './sql/aggregate.js';
import { conditionsOf } from './sql/conditions.js';
import { Keyset } from './sql/keyset.js';
import { RelatedKeys } from './sql/related.js';

const SCAN_PAGE = 1000;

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
    const stored = (await this.query(where).first()) as AnyRow | undefined;
    return stored && this.decode(stored);
  }

  async list(query: ListQuery<T> & Selection = {}): Promise<Page<Row<T>>> {
    const plan = planSelection(this.table, this.linksOf, query);
    const largest = largestPage(plan);
    if ((query.limit ?? DEFAULT_LIMIT) > largest) {
      const excess = `could give more than ${queryLimits.includedRows} rows`;
      throw invalid('include', `${excess}; lower limit to ${largest}, or include fewer lists`);
    }
    const keyset = new Keyset(this.dialect, this.table, query.order);
    const select = this.pageQuery(query as AnyQuery, keyset).select(this.fetched(plan, keyset));
    if (query.after === undefined && query.offset) select.offset(query.offset);

    const page = this.pageOf((await select) as AnyRow[], query as AnyQuery, keyset, plan.select);
    await this.include(page.data, plan.inclusions);
    if (plan.select) {
      const names = [...plan.select, ...plan.inclusions.map(({ link }) => link.name)];
      page.data = page.data.map(
        (row) => Object.fromEntries(names.map((name) => [name, row[name]])) as Row<T>,
      );
    }
    return query.count ? { ...page, total: await this.count(query) } : page;
  }

  async *scan(query: ScanQuery<T> & Selection = {}): AsyncIterable<Row<T>> {
    const limit = Math.min(SCAN_PAGE, largestPage(planSelection(this.table, this.linksOf, query)));
    let after = query.after;
    do {
      const page = await this.list({ ...query, after, limit, offset: 0, fromEnd: false, count: false });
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
      target.pageQuery(narrowed(query, link), keyset),
      (all) => keyset.sort(all, query.fromEnd),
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

  private filtered({ where = {}, anyOf, modify }: RowFilter<T>): Knex.QueryBuilder {
    const query = this.query(anyOf ? ({ and: [where], or: anyOf } as Where<T>) : where);
    modify?.(query);
    return query;
  }

  /** It asks for one row more than the page holds, which tells whether another page follows. */
  private pageQuery(query: AnyQuery, keyset: Keyset): Knex.QueryBuilder {
    const select = this.filtered(query as RowFilter<T>).limit((query.limit ?? DEFAULT_LIMIT) + 1);
    keyset.sort(select, query.fromEnd);
    if (query.after !== undefined) keyset.seek(select, 'after', query.after);
    if (query.before !== undefined) keyset.seek(select, 'before', query.before);
    return select;
  }

  /** The selected columns, and those that the cursor and the relations need. */
  private fetched({ select, inclusions }: SelectionPlan, keyset: Keyset): string[] {
    const joining = inclusions.flatMap(({ link }) => Object.keys(link.on));
    const names = select ? new Set([...select, ...keyset.columns, ...joining]) : ['*'];
    return [...names].map((name) => `${this.table.name}.${name}`);
  }

  private pageOf(
    found: readonly AnyRow[],
    query: AnyQuery,
    keyset: Keyset,
    select: readonly string[] = [],
  ): Page<Row<T>> {
    const { limit = DEFAULT_LIMIT, fromEnd, before } = query;
    const data = found.slice(0, limit).map((stored) => this.decode(stored));
    if (keyset.columns.includes('seq') || select.includes('seq'))
      data.forEach((row, position) => Object.assign(row, { seq: found[position]?.seq }));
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

function narrowed<Query extends RowFilter<Table>>(query: Query, { where }: Link): Query {
  return where ? { ...query, where: { and: [where, query.where ?? {}] } } : query;
}
