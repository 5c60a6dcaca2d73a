import type { Knex } from 'knex';
import type { ColumnName, Row, RowKey, Table } from './table.js';

export interface Comparison<T> {
  eq?: T;
  ne?: T;
  gt?: T;
  gte?: T;
  lt?: T;
  lte?: T;
  in?: readonly T[];
}

/** Every entry must hold. A bare value means equality, null means IS NULL, and undefined is ignored. */
export type Where<T extends Table> = {
  [N in ColumnName<T>]?: Row<T>[N] | Comparison<Row<T>[N]>;
} & { seq?: number | Comparison<number> };

export interface ListQuery<T extends Table> {
  where?: Where<T>;
  /** Rows must also match at least one of these. */
  anyOf?: readonly Where<T>[];
  /** Adds conditions that `where` cannot express. */
  modify?: (query: Knex.QueryBuilder) => void;
  /** A leading `-` descends. The primary key breaks ties, in the last column's direction. Nulls come last. */
  order?: readonly (ColumnName<T> | `-${ColumnName<T>}` | 'seq' | '-seq')[];
  /** 50 by default. */
  limit?: number;
  /** The `next_cursor` of the page before. A malformed one gives a 400. */
  after?: string;
  /** Ignored with `after`. */
  offset?: number;
}

export interface Page<Item> {
  data: Item[];
  /** Null on the last page. */
  next_cursor: string | null;
}

/** Reads of a table's committed rows. Amounts sort and compare exactly on both databases. */
export interface TableQueries<T extends Table> {
  get(key: RowKey<T>): Promise<Row<T> | undefined>;
  /** One page, found by key, so that the last costs what the first does. */
  list(query?: ListQuery<T>): Promise<Page<Row<T>>>;
  /** Every matching row, fetched a page at a time. */
  scan(query?: Omit<ListQuery<T>, 'limit' | 'offset'>): AsyncIterable<Row<T>>;
  count(query?: Pick<ListQuery<T>, 'where' | 'anyOf' | 'modify'>): Promise<number>;
  /** The cursor that continues a list in this order after this row. */
  cursorOf(row: Row<T>, order?: ListQuery<T>['order']): string;
  /** A knex query on the table, for joins and aggregates. */
  query(where?: Where<T>): Knex.QueryBuilder;
  /** Turns a whole row that came from knex into the declared types. */
  decode(stored: Record<string, unknown>): Row<T>;
}

export type Dialect = 'sqlite' | 'postgres';
