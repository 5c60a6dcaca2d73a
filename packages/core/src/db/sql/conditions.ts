import type { Knex } from 'knex';
import { StarwakeError } from '../../base/errors.js';
import { type AnyRow, codecOf } from '../../tables/codec.js';
import type { ColumnSpec } from '../../tables/column.js';
import type { Dialect } from '../../tables/queries.js';
import type { Table } from '../../tables/table.js';
import { encoderOf, type Stored, ValueMismatch } from '../../tables/values.js';
import { sortExpression } from './ddl.js';
import { quote } from './expressions.js';

const SEQ: ColumnSpec = { kind: 'integer', nullable: false };
const OPERATORS: Readonly<Record<string, string>> = { gt: '>', gte: '>=', lt: '<', lte: '<=' };
const COMPARISONS = ['eq', 'ne', 'in', ...Object.keys(OPERATORS)];

/** One column of a table, as SQL sees it. */
export class SqlColumn {
  readonly spec: ColumnSpec;
  /** Qualified, so that it stays clear in a join. */
  readonly sql: string;
  readonly sortSql: string;

  constructor(
    private readonly dialect: Dialect,
    private readonly table: Table,
    readonly name: string,
  ) {
    this.spec = name === 'seq' && !table.durable ? SEQ : codecOf(table).field(name).spec;
    this.sql = `${quote(table.name)}.${quote(name)}`;
    this.sortSql = sortExpression(dialect, this.spec, this.sql);
  }

  /** Undefined for a value that this column could not hold. */
  tryEncode(value: unknown): Stored | undefined {
    try {
      return encoderOf({ ...this.spec, values: undefined, postgresType: undefined }, false)(value);
    } catch (error) {
      if (error instanceof ValueMismatch) return undefined;
      throw error;
    }
  }

  /** Compares the column with a stored value, in sort order. */
  compare(operator: string, stored: Stored): [string, Record<string, Stored>] {
    return [
      `${this.sortSql} ${operator} ${sortExpression(this.dialect, this.spec, ':value')}`,
      { value: stored },
    ];
  }

  restrict(query: Knex.QueryBuilder, comparison: string, value: unknown): void {
    if (value === null) {
      query.whereRaw(`${this.sql} is ${comparison === 'ne' ? 'not null' : 'null'}`);
    } else if (comparison === 'eq' || comparison === 'in') {
      const wanted = comparison === 'in' ? (value as unknown[]) : [value];
      const stored = wanted.flatMap((each) => this.encodeSought(each) ?? []);
      query.whereRaw(
        stored.length > 0 ? `${this.sql} in (${stored.map(() => '?').join()})` : '1 = 0',
        stored,
      );
    } else if (comparison === 'ne') {
      const stored = this.encodeSought(value);
      if (stored !== undefined) query.whereRaw(`(${this.sql} <> ? or ${this.sql} is null)`, [stored]);
    } else {
      query.whereRaw(...this.compare(OPERATORS[comparison] as string, this.encodeBound(value)));
    }
  }

  /** Text that no row could hold matches nothing, whereas a value of the wrong type is a mistake. */
  private encodeSought(value: unknown): Stored | undefined {
    const isText = typeof value === 'string' && ['text', 'address', 'uuid'].includes(this.spec.kind);
    return isText ? this.tryEncode(value) : this.encodeBound(value);
  }

  private encodeBound(value: unknown): Stored {
    const stored = this.tryEncode(value);
    if (stored !== undefined) return stored;
    const message = `${this.table.name}.${this.name} holds ${this.spec.kind} values, and cannot be compared with this ${typeof value}.`;
    throw new StarwakeError('bad_query', message);
  }
}

export function isComparison(value: unknown): value is AnyRow {
  if (typeof value !== 'object' || value === null || value instanceof Date || Array.isArray(value))
    return false;
  return Object.keys(value).every((key) => COMPARISONS.includes(key));
}

/** Adds a `Where` to a query. */
export function applyWhere(query: Knex.QueryBuilder, dialect: Dialect, table: Table, where: AnyRow): void {
  for (const [name, condition] of Object.entries(where)) {
    if (condition === undefined) continue;
    const column = new SqlColumn(dialect, table, name);
    for (const [comparison, value] of Object.entries(
      isComparison(condition) ? condition : { eq: condition },
    )) {
      if (value !== undefined) column.restrict(query, comparison, value);
    }
  }
}
