import { perObject } from '../../base/collections.js';
import { StarwakeError } from '../../base/errors.js';
import { type AnyRow, codecOf } from '../../tables/codec.js';
import type { ColumnSpec } from '../../tables/column.js';
import type { Dialect } from '../../tables/queries.js';
import { specOf, type Table } from '../../tables/table.js';
import { encoderOf, type Stored, ValueMismatch } from '../../tables/values.js';
import { sortExpression } from './ddl.js';
import { quote } from './expressions.js';

const OPERATORS: Readonly<Record<string, string>> = { gt: '>', gte: '>=', lt: '<', lte: '<=' };
const COMPARISONS = ['eq', 'ne', 'in', 'isNull', 'startsWith', 'contains', ...Object.keys(OPERATORS)];

/** A condition with a `?` for each value, as `whereRaw` takes it. */
export type Sql = readonly [text: string, values: readonly Stored[]];

const ALWAYS: Sql = ['1 = 1', []];
const NEVER: Sql = ['1 = 0', []];

export function joined(connective: 'and' | 'or', parts: readonly Sql[]): Sql {
  if (parts.length < 2) return parts[0] ?? (connective === 'and' ? ALWAYS : NEVER);
  const values = ([] as Stored[]).concat(...parts.map(([, own]) => own));
  return [`(${parts.map(([text]) => text).join(` ${connective} `)})`, values];
}

const columnsMade = perObject<Table, Record<Dialect, Map<string, SqlColumn>>>(() => ({
  sqlite: new Map(),
  postgres: new Map(),
}));

/** One column of a table, as SQL sees it. */
export class SqlColumn {
  readonly spec: ColumnSpec;
  /** Qualified, so that it stays clear in a join. */
  readonly sql: string;
  readonly sortSql: string;
  private readonly encode: (value: unknown) => Stored;

  /** Made once for each column, since every query needs some. */
  static of(dialect: Dialect, table: Table, name: string): SqlColumn {
    const made = columnsMade(table)[dialect];
    const column = made.get(name) ?? new SqlColumn(dialect, table, name);
    made.set(name, column);
    return column;
  }

  private constructor(
    private readonly dialect: Dialect,
    private readonly table: Table,
    readonly name: string,
  ) {
    this.spec = specOf(table, name) ?? codecOf(table).field(name).spec;
    this.sql = `${quote(table.name)}.${quote(name)}`;
    this.sortSql = sortExpression(dialect, this.spec, this.sql);
    this.encode = encoderOf({ ...this.spec, values: undefined, postgresType: undefined }, false);
  }

  /** Undefined for a value that this column could not hold. */
  tryEncode(value: unknown): Stored | undefined {
    try {
      return this.encode(value);
    } catch (error) {
      if (error instanceof ValueMismatch) return undefined;
      throw error;
    }
  }

  /** Compares the column with a stored value, in sort order. */
  compare(operator: string, stored: Stored): Sql {
    const bound = sortExpression(this.dialect, this.spec, '?');
    return [`${this.sortSql} ${operator} ${bound}`, Array<Stored>(bound.split('?').length - 1).fill(stored)];
  }

  isNull(wanted: boolean): Sql {
    // A JSON column that is not nullable holds JSON's own null.
    if (this.spec.kind === 'json' && !this.spec.nullable)
      return [`${this.sql} ${wanted ? '=' : '<>'} 'null'`, []];
    return [`${this.sql} is ${wanted ? 'null' : 'not null'}`, []];
  }

  condition(comparison: string, value: unknown): Sql {
    if (value === null) return this.isNull(comparison !== 'ne');
    switch (comparison) {
      case 'isNull':
        return this.isNull(value === true);
      case 'eq': {
        const stored = this.encodeSought(value);
        return stored === undefined ? NEVER : [`${this.sql} = ?`, [stored]];
      }
      case 'in':
        return this.isAmong(value as unknown[]);
      case 'ne': {
        const stored = this.encodeSought(value);
        return stored === undefined ? ALWAYS : [`(${this.sql} <> ? or ${this.sql} is null)`, [stored]];
      }
      case 'startsWith':
      case 'contains':
        return this.hasText(comparison, value);
      default:
        return this.compare(OPERATORS[comparison] as string, this.encodeBound(value));
    }
  }

  private isAmong(wanted: readonly unknown[]): Sql {
    const stored = wanted.flatMap((each) => (each === null ? [] : (this.encodeSought(each) ?? [])));
    const among: Sql =
      stored.length > 0 ? [`${this.sql} in (${stored.map(() => '?').join()})`, stored] : NEVER;
    return wanted.includes(null) ? joined('or', [among, this.isNull(true)]) : among;
  }

  /** Not `like`, which has wildcards, and on SQLite ignores case and indexes. */
  private hasText(comparison: string, value: unknown): Sql {
    if (this.spec.kind !== 'text' && this.spec.kind !== 'address') throw this.refusal(`has no ${comparison}`);
    const text = this.encodeSought(value) as string | undefined;
    if (text === undefined) return NEVER;
    if (comparison === 'contains')
      return [`${this.dialect === 'postgres' ? 'strpos' : 'instr'}(${this.sql}, ?) > 0`, [text]];
    const end = endOfPrefix(text);
    return joined('and', [this.compare('>=', text), ...(end ? [this.compare('<', end)] : [])]);
  }

  /** Text that no row could hold matches nothing, whereas a value of the wrong type is a mistake. */
  private encodeSought(value: unknown): Stored | undefined {
    const isText = typeof value === 'string' && ['text', 'address', 'uuid'].includes(this.spec.kind);
    return isText ? this.tryEncode(value) : this.encodeBound(value);
  }

  private encodeBound(value: unknown): Stored {
    const stored = this.tryEncode(value);
    if (stored !== undefined) return stored;
    throw this.refusal(`cannot be compared with this ${typeof value}`);
  }

  private refusal(problem: string): StarwakeError {
    const message = `${this.table.name}.${this.name} holds ${this.spec.kind} values, and ${problem}.`;
    return new StarwakeError('bad_query', message);
  }
}

/** The first text after all that begin with this one. Empty if there is none. */
function endOfPrefix(prefix: string): string {
  const characters = [...prefix];
  const position = characters.findLastIndex((character) => character !== '\u{10ffff}');
  const last = characters[position]?.codePointAt(0);
  if (last === undefined) return '';
  // Surrogates are no characters.
  return characters.slice(0, position).join('') + String.fromCodePoint(last === 0xd7ff ? 0xe000 : last + 1);
}

/** The operators and values that a `Where` gives for one column. */
export function comparisonsIn(condition: unknown): [string, unknown][] {
  const isComparison =
    typeof condition === 'object' &&
    condition !== null &&
    !(condition instanceof Date) &&
    !Array.isArray(condition) &&
    Object.keys(condition).every((key) => COMPARISONS.includes(key));
  return Object.entries(isComparison ? condition : { eq: condition }).filter(
    ([, value]) => value !== undefined,
  );
}

/** The conditions of a `Where`, all of which must hold. */
export function conditionsOf(dialect: Dialect, table: Table, where: AnyRow): Sql[] {
  const sqlOf = (part: AnyRow): Sql => joined('and', conditionsOf(dialect, table, part));
  return Object.entries(where).flatMap(([name, condition]): Sql[] => {
    if (condition === undefined) return [];
    if (name === 'and' || name === 'or') return [joined(name, (condition as AnyRow[]).map(sqlOf))];
    if (name === 'not') {
      // SQL's own `not` would leave out the rows for which a null makes the condition unknown.
      const [text, values] = sqlOf(condition as AnyRow);
      return [[`((${text}) is not true)`, values]];
    }
    const column = SqlColumn.of(dialect, table, name);
    return comparisonsIn(condition).map(([comparison, value]) => column.condition(comparison, value));
  });
}
