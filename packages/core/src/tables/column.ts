import type { Json } from '../base/json.js';

export type ColumnKind =
  | 'text'
  | 'address'
  | 'amount'
  | 'decimal'
  | 'integer'
  | 'boolean'
  | 'timestamp'
  | 'json'
  | 'uuid'
  | 'serial';

/** How the explorer shows a column's values, and reads them in a filter. It changes nothing that is stored. */
export interface ColumnDisplay {
  /** What a whole number counts. Stroops are shown as XLM, and basis points as a percentage. */
  readonly unit?: 'unix-seconds' | 'unix-milliseconds' | 'basis-points' | 'stroops' | 'ledger';
  /** The colour of each value that is good or bad news. Other values are grey. */
  readonly tones?: Readonly<Record<string, 'good' | 'warn' | 'bad'>>;
  /** For JSON: each key inside it that holds an amount, with the column that names the token. */
  readonly amounts?: Readonly<Record<string, string>>;
}

/** What a column declares. DDL, validation, filters and API docs all come from this. */
export interface ColumnSpec {
  readonly kind: ColumnKind;
  readonly nullable: boolean;
  readonly default?: unknown;
  /** Set to the time of writing: once for `created`, at every write for `updated`. */
  readonly stamp?: 'created' | 'updated';
  readonly description?: string;
  readonly display?: ColumnDisplay;
  /** The only values that a text column may hold. */
  readonly values?: readonly string[];
  /** For an amount: the column that names its token, so that it can be shown with decimals. */
  readonly token?: string;
  /** For an amount: its Postgres type, when plain NUMERIC will not do. */
  readonly postgresType?: 'text' | `numeric(${number}, 0)`;
  /** For a durable table: the row is deleted with the one that it refers to. */
  readonly references?: { readonly table: string; readonly column: string };
}

/** A column holding values of type `T`. One that is `Optional` may be left out of a new row. */
export class Column<T = unknown, Optional extends boolean = boolean> {
  /** Carries the types; never set. */
  declare readonly types: { value: T; optional: Optional };

  constructor(readonly spec: ColumnSpec) {}

  nullable(): Column<T | null, true> {
    return new Column({ ...this.spec, nullable: true });
  }

  default(value: T): Column<T, true> {
    return new Column({ ...this.spec, default: value });
  }

  /** Shown in OpenAPI, GraphQL and the explorer. */
  describe(description: string): Column<T, Optional> {
    return new Column({ ...this.spec, description });
  }

  display(display: ColumnDisplay): Column<T, Optional> {
    return new Column({ ...this.spec, display });
  }

  /** Durable tables only: deletes the row along with the one that it refers to. */
  references(table: string, column: string): Column<T, Optional> {
    return new Column({ ...this.spec, references: { table, column } });
  }
}

function declare<T, Optional extends boolean = false>(
  kind: ColumnKind,
  details: Partial<ColumnSpec> = {},
): Column<T, Optional> {
  return new Column({ kind, nullable: false, ...details });
}

/** The kinds of column. Each is required until `.nullable()` or `.default()` says otherwise. */
export const column = {
  text: (): Column<string, false> => declare('text'),
  /** A strkey: `G…`, `C…`, `M…`, `W…`, `B…` or `L…`. */
  address: (): Column<string, false> => declare('address'),
  /** A `bigint` in code and a decimal string in JSON. It sorts, compares and sums exactly. */
  amount: (details: Pick<ColumnSpec, 'token' | 'postgresType'> = {}): Column<bigint, false> =>
    declare('amount', details),
  /** A number with a fraction, such as a price, as a string: `'0.25'`. It sorts, compares and sums exactly. */
  decimal: (): Column<string, false> => declare('decimal'),
  /** A whole `number`, such as a ledger or a count. A u64 from the chain needs `amount`. */
  integer: (): Column<number, false> => declare('integer'),
  boolean: (): Column<boolean, false> => declare('boolean'),
  timestamp: (): Column<Date, false> => declare('timestamp'),
  /** A `bigint` inside the value is stored, and read back, as a decimal string. */
  json: <T = Json>(): Column<NoInfer<T>, false> => declare('json'),
  oneOf: <const T extends string>(...values: T[]): Column<T, false> => declare('text', { values }),
  uuid: (): Column<string, false> => declare('uuid'),
  /** Durable tables only: a primary key that the database counts up. */
  serial: (): Column<number, true> => declare('serial'),
  /** When the row was first written. Handlers must not base other values on it. */
  createdAt: (): Column<Date, true> => declare('timestamp', { stamp: 'created' }),
  /** When the row was last written. Handlers must not base other values on it. */
  updatedAt: (): Column<Date, true> => declare('timestamp', { stamp: 'updated' }),
};
