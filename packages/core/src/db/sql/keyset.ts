import { type AnyRow, parseDirection } from '../../tables/codec.js';
import type { Dialect } from '../../tables/queries.js';
import { invalid } from '../../tables/query-input.js';
import type { Table } from '../../tables/table.js';
import { decoderOf, type Stored } from '../../tables/values.js';
import { joined, type Sql, SqlColumn } from './conditions.js';

interface Term {
  readonly column: SqlColumn;
  readonly descending: boolean;
}

type Side = 'after' | 'before';

const NULL = '%00';

/** A total order over a table's rows, and cursors that mark a place in it. */
export class Keyset {
  private readonly terms: readonly Term[];

  constructor(dialect: Dialect, table: Table, order: readonly string[] = []) {
    const given = order.map(parseDirection);
    const descending = given.at(-1)?.descending ?? false;
    // `seq` is unique, so nothing after it could matter.
    const tieBreakers = given.some(({ name }) => name === 'seq') ? [] : table.primaryKey;
    const added = tieBreakers.filter((key) => !given.some(({ name }) => name === key));
    this.terms = [...given, ...added.map((name) => ({ name, descending }))].map((term) => ({
      column: SqlColumn.of(dialect, table, term.name),
      descending: term.descending,
    }));
  }

  /** The columns that a cursor is made of. */
  get columns(): string[] {
    return this.terms.map(({ column }) => column.name);
  }

  /** What follows `order by`. */
  sql(backward = false): string {
    const terms = this.terms.map(({ column, descending }) => {
      const nulls = column.spec.nullable ? ` nulls ${backward ? 'first' : 'last'}` : '';
      return `${column.sortSql} ${descending === backward ? 'asc' : 'desc'}${nulls}`;
    });
    return terms.join(', ');
  }

  cursorOf(row: AnyRow): string {
    const parts = this.terms.map(({ column }) => {
      const value = row[column.name];
      return value === null ? NULL : String(column.tryEncode(value)).replace(/[%|]/g, encodeURIComponent);
    });
    return Buffer.from(parts.join('|')).toString('base64url');
  }

  /** The conditions that keep the rows on one side of the cursor's. */
  seek(side: Side, cursor: string | undefined): Sql[] {
    if (cursor === undefined) return [];
    const values = this.parse(side, cursor);
    const [first] = this.terms as [Term];
    const beyond = this.beyond(side, values, 0);
    // The first is implied by the second, but only its form lets the database start at the cursor in an index.
    return first.column.spec.nullable
      ? [beyond]
      : [first.column.compare(`${operatorOf(first, side)}=`, values[0] as Stored), beyond];
  }

  private beyond(side: Side, values: readonly Stored[], position: number): Sql {
    const term = this.terms[position] as Term;
    const { column } = term;
    const value = values[position] as Stored;
    const ways: Sql[] = value === null ? [] : [column.compare(operatorOf(term, side), value)];
    // Nulls come after every value.
    if (column.spec.nullable && (value === null) === (side === 'before'))
      ways.push(column.isNull(value !== null));
    if (position < this.terms.length - 1) {
      const tie: Sql = value === null ? column.isNull(true) : [`${column.sql} = ?`, [value]];
      ways.push(joined('and', [tie, this.beyond(side, values, position + 1)]));
    }
    return joined('or', ways);
  }

  private parse(side: Side, cursor: string): Stored[] {
    const parts = Buffer.from(cursor, 'base64').toString().split('|');
    const values = this.terms.map(({ column }, position) => parsePart(column, parts[position] ?? ''));
    if (parts.length === values.length && !values.includes(undefined)) return values as Stored[];
    throw invalid(
      side,
      `give ${side === 'after' ? 'the next_cursor' : 'a cursor'} of a page in the same order`,
    );
  }
}

function operatorOf({ descending }: Term, side: Side): string {
  return descending === (side === 'before') ? '>' : '<';
}

/** Undefined unless the part is exactly what `cursorOf` would write. */
function parsePart(column: SqlColumn, part: string): Stored | undefined {
  if (part === NULL) return column.spec.nullable ? null : undefined;
  const text = part.replace(/%25|%7C/g, decodeURIComponent);
  try {
    const value = decoderOf(column.spec, true)(column.spec.kind === 'boolean' ? Number(text) : text);
    const stored = column.tryEncode(value);
    return String(stored) === text ? stored : undefined;
  } catch {
    return undefined;
  }
}
