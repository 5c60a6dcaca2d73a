import type { Column, ColumnSpec } from './column.js';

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

/** A way from a row to rows of another table. It adds no constraint, and changing it causes no rebuild. */
export interface Relation<Name extends string = string> {
  /** A table of this plugin or of one that it requires. Give the name of one that cannot be imported. */
  readonly table: Table | string;
  /** The plugin that a named table belongs to, if another. The relation exists only while that is enabled. */
  readonly plugin?: string;
  /** Each column here, with the one there that it equals. If those hold the primary key, it leads to one row. */
  readonly on: { readonly [N in Name]?: string };
  /** Values that the related rows must also have. */
  readonly where?: Readonly<Record<string, unknown>>;
  /** Gives the other table a relation of this name, which leads back. */
  readonly inverse?: string;
}

/** A relation or an inverse that can be followed. */
export interface Link {
  readonly name: string;
  readonly table: Table;
  /** Each column here, with the one there. */
  readonly on: Readonly<Record<string, string>>;
  readonly where?: Relation['where'];
  /** Whether it leads to a list, and not to one row or none. */
  readonly many: boolean;
}

export interface TableOptions<C extends Columns, Key extends keyof C & string> {
  readonly description?: string;
  readonly columns: C;
  readonly primaryKey: readonly Key[];
  readonly indexes?: readonly (Index<keyof C & string> | Index<keyof C & string>['columns'])[];
  readonly relations?: Readonly<Record<string, Relation<NoInfer<keyof C & string>>>>;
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
  readonly relations?: Readonly<Record<string, Relation>>;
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

const SEQ: ColumnSpec = { kind: 'integer', nullable: false, description: 'Rises with every row written.' };

/** The declared columns, and the `seq` that every derived table has. */
export function columnsOf({ columns, durable }: Table): Map<string, ColumnSpec> {
  const specs = new Map(Object.entries(columns).map(([name, { spec }]) => [name, spec]));
  return durable ? specs : specs.set('seq', SEQ);
}

export function specOf({ columns, durable }: Table, name: string): ColumnSpec | undefined {
  if (name === 'seq' && !durable) return SEQ;
  return Object.hasOwn(columns, name) ? columns[name]?.spec : undefined;
}
