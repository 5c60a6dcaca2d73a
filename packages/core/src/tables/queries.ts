import type { Knex } from 'knex';
import type { ColumnName, Row, RowKey, Table } from './table.js';

export interface Comparison<T> {
  eq?: T;
  /** Null differs from every value. */
  ne?: T;
  gt?: T;
  gte?: T;
  lt?: T;
  lte?: T;
  in?: readonly T[];
  isNull?: boolean;
  /** For text and addresses. Case counts, and no character is a wildcard. */
  startsWith?: T & string;
  /** As `startsWith`, but no index can serve it. */
  contains?: T & string;
}

export const CONNECTIVES: readonly string[] = ['and', 'or', 'not'];

interface Connectives<T extends Table> {
  and?: readonly Where<T>[];
  or?: readonly Where<T>[];
  /** Matches exactly the rows that this one does not, those with nulls included. */
  not?: Where<T>;
}

/** Every entry must hold. A bare value means equality, null means IS NULL, and undefined is ignored. */
export type Where<T extends Table> = {
  [N in ColumnName<T>]?: Row<T>[N] | Comparison<Row<T>[N]>;
} & { seq?: number | Comparison<number> } & Connectives<T>;

export interface RowFilter<T extends Table> {
  where?: Where<T>;
  /** Rows must also match at least one of these. */
  anyOf?: readonly Where<T>[];
  /** Adds conditions that `where` cannot express. */
  modify?: (query: Knex.QueryBuilder) => void;
}

export interface ListQuery<T extends Table> extends RowFilter<T> {
  /** A leading `-` descends. The primary key breaks ties, in the last column's direction. Nulls come last. */
  order?: readonly (ColumnName<T> | `-${ColumnName<T>}` | 'seq' | '-seq')[];
  /** 50 by default. */
  limit?: number;
  /** The `next_cursor` of the page before. A malformed one gives a 400. */
  after?: string;
  /** Keeps only the rows ahead of this cursor. With `fromEnd`, it pages backward. */
  before?: string;
  /** Takes the last rows in place of the first. They still come in `order`. */
  fromEnd?: boolean;
  /** Ignored with `after`. */
  offset?: number;
  /** Adds `total`. */
  count?: boolean;
}

/** What to give of each row. A wrong name gives a 400. */
export interface Selection<Name extends string = string> {
  /** Every declared column by default. */
  select?: readonly Name[];
  /** Relations, or paths such as `market.token`. Each adds a row or null, or the first page of a list. */
  include?: readonly string[];
}

/** A row's selected columns, and its included relations by name. */
export type Selected<T extends Table, Name extends string> = Pick<Row<T>, Name & keyof Row<T>> &
  Record<string, unknown>;

export interface Page<Item> {
  data: Item[];
  /** Null on the last page. */
  next_cursor: string | null;
  /** With `fromEnd`: the `before` of the page ahead of this one, or null if there is none. */
  previous_cursor?: string | null;
  /** With `count`: how many rows match, on all pages together. */
  total?: number;
}

export const TIME_BUCKETS = ['minute', 'hour', 'day', 'week', 'month'] as const;

/** A span of time in UTC. Weeks begin on Monday. */
export type TimeBucket = (typeof TIME_BUCKETS)[number];

export const MEASURES = ['count', 'count_distinct', 'sum', 'avg', 'min', 'max'] as const;

export type Measure = (typeof MEASURES)[number];

/** A wrong term gives a 400. */
export interface AggregateQuery<T extends Table> extends RowFilter<T> {
  /** Columns, a time with its bucket: `['kind', 'at:day']`. Without any, all rows are one group. */
  groupBy?: readonly (ColumnName<T> | `${ColumnName<T>}:${TimeBucket}`)[];
  /** `sum:sold` is given as `sum_sold`. Nulls are left out of each. `['count']` by default. */
  measures?: readonly ('count' | `${Measure}:${ColumnName<T>}`)[];
  /** Names as they are given, such as `-sum_sold`. The groups' own columns break ties. */
  order?: readonly string[];
  /** Without it, more than `queryLimits.groups` groups give a 400. */
  limit?: number;
  offset?: number;
}

export interface Groups {
  /** A count is a `number`, a sum of whole numbers a `bigint`, and an average a decimal string. */
  data: Record<string, unknown>[];
  /** Set if `limit` left groups out. */
  truncated?: true;
}

/** Reads of a table's committed rows. Amounts sort, compare and sum exactly on both databases. */
export interface TableQueries<T extends Table> {
  get(key: RowKey<T>): Promise<Row<T> | undefined>;
  get<Name extends ColumnName<T> | 'seq' = ColumnName<T>>(
    key: RowKey<T>,
    selection: Selection<Name>,
  ): Promise<Selected<T, Name> | undefined>;
  /** One page, found by key, so that the last costs what the first does. */
  list(query?: ListQuery<T> & { select?: never; include?: never }): Promise<Page<Row<T>>>;
  list<Name extends ColumnName<T> | 'seq' = ColumnName<T>>(
    query: ListQuery<T> & Selection<Name>,
  ): Promise<Page<Selected<T, Name>>>;
  /** Every matching row, fetched a page at a time. */
  scan(query?: ScanQuery<T> & { select?: never; include?: never }): AsyncIterable<Row<T>>;
  scan<Name extends ColumnName<T> | 'seq' = ColumnName<T>>(
    query: ScanQuery<T> & Selection<Name>,
  ): AsyncIterable<Selected<T, Name>>;
  count(query?: RowFilter<T>): Promise<number>;
  aggregate(query?: AggregateQuery<T>): Promise<Groups>;
  /** For each of these rows, a page of those that a relation leads to. One query serves many rows. */
  related(relation: string, rows: readonly Row<T>[], query?: RelatedQuery): Promise<Page<Row<Table>>[]>;
  /** For each of these rows, how many a relation leads to. */
  countRelated(relation: string, rows: readonly Row<T>[], query?: RowFilter<Table>): Promise<number[]>;
  /** The cursor that continues a list in this order after this row. */
  cursorOf(row: Row<T>, order?: ListQuery<T>['order']): string;
  /** A knex query on the table, for SQL of your own. */
  query(where?: Where<T>): Knex.QueryBuilder;
  /** Turns a whole row that came from knex into the declared types. */
  decode(stored: Record<string, unknown>): Row<T>;
}

export type ScanQuery<T extends Table> = Omit<ListQuery<T>, 'limit' | 'offset' | 'fromEnd' | 'count'>;

export type RelatedQuery = Omit<ListQuery<Table>, 'offset' | 'count'>;

export type Dialect = 'sqlite' | 'postgres';
