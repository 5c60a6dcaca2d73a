import type { Column } from './column.js';

export type Columns = Readonly<Record<string, Column>>;

export interface Index<Name extends string = string> {
  /** A leading `-` makes a column descend. */
  readonly columns: readonly (Name | `-${Name}`)[];
  readonly name?: string;
  /** Leaves out the rows in which this column is null. */
  readonly whereNotNull?: Name;
  /** Durable tables only. */
  readonly unique?: boolean;
}

export interface TableOptions<C extends Columns, Key extends keyof C & string> {
  readonly description?: string;
  readonly columns: C;
  readonly primaryKey: readonly Key[];
  readonly indexes?: readonly (Index<keyof C & string> | Index<keyof C & string>['columns'])[];
  /** A durable table survives rebuilds and changes by migrations. Others are derived from the log. */
  readonly durable?: boolean;
  /** Whether `/tables`, GraphQL and streams show it. Derived tables do by default, and durable ones not. */
  readonly public?: boolean;
  /** Opts in to pruning: a row goes when this ledger column falls out of the retention window. */
  readonly retention?: {
    readonly ledger: keyof C & string;
    /** For each value of these columns, keeps the rows that are in force when the window begins. */
    readonly keepLatest?: readonly (keyof C & string)[];
  };
}

export interface Table<C extends Columns = Columns, Key extends string = string> {
  readonly name: string;
  readonly description?: string;
  readonly columns: C;
  readonly primaryKey: readonly Key[];
  readonly indexes: readonly Index[];
  readonly durable: boolean;
  readonly public: boolean;
  readonly retention?: { readonly ledger: string; readonly keepLatest?: readonly string[] };
}

export type Tables = Readonly<Record<string, Table>>;

export type ColumnName<T extends Table> = keyof T['columns'] & string;

/** A row as it is read. */
export type Row<T extends Table> = { -readonly [N in keyof T['columns']]: T['columns'][N]['types']['value'] };

type RequiredName<T extends Table> = {
  [N in keyof T['columns']]: T['columns'][N]['types']['optional'] extends false ? N : never;
}[keyof T['columns']];

/** A row as it is written: nullable and defaulted columns may be left out. */
export type NewRow<T extends Table> = Pick<Row<T>, RequiredName<T>> & Partial<Row<T>>;

export type RowKey<T extends Table> = Pick<Row<T>, T['primaryKey'][number] & keyof T['columns']>;

/**
 * Declares a table. Its DDL, row type, bulk writes, pruning and API views all follow from this.
 * A derived table also gets a `seq` column, which rises with every row written and lets streams resume.
 */
export function table<const C extends Columns, const Key extends keyof C & string>(
  name: string,
  options: TableOptions<C, Key>,
): Table<C, Key> {
  const durable = options.durable ?? false;
  return {
    ...options,
    name,
    indexes: (options.indexes ?? []).map((index) => ('columns' in index ? index : { columns: index })),
    durable,
    public: options.public ?? !durable,
  };
}
