import type { Knex } from 'knex';
import { HttpError } from '../../base/errors.js';
import { type AnyRow, parseDirection } from '../../tables/codec.js';
import type { Dialect } from '../../tables/queries.js';
import type { Table } from '../../tables/table.js';
import { decoderOf, type Stored } from '../../tables/values.js';
import { SqlColumn } from './conditions.js';

interface Term {
  readonly column: SqlColumn;
  readonly descending: boolean;
}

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
      column: new SqlColumn(dialect, table, term.name),
      descending: term.descending,
    }));
  }

  get usesSeq(): boolean {
    return this.terms.some(({ column }) => column.name === 'seq');
  }

  sort(query: Knex.QueryBuilder): void {
    for (const { column, descending } of this.terms) {
      query.orderByRaw(
        `${column.sortSql} ${descending ? 'desc' : 'asc'}${column.spec.nullable ? ' nulls last' : ''}`,
      );
    }
  }

  cursorOf(row: AnyRow): string {
    const parts = this.terms.map(({ column }) => {
      const value = row[column.name];
      return value === null ? NULL : String(column.tryEncode(value)).replace(/[%|]/g, encodeURIComponent);
    });
    return Buffer.from(parts.join('|')).toString('base64url');
  }

  /** Keeps the rows that follow the cursor's. */
  seek(query: Knex.QueryBuilder, cursor: string): void {
    const values = this.parse(cursor);
    const [{ column, descending }] = this.terms as [Term];
    // Implied by what follows, but only this form lets the database start at the cursor in an index.
    if (!column.spec.nullable)
      query.whereRaw(...column.compare(descending ? '<=' : '>=', values[0] as Stored));
    query.where((group) => this.follow(group, values, 0));
  }

  private follow(query: Knex.QueryBuilder, values: readonly Stored[], position: number): void {
    const { column, descending } = this.terms[position] as Term;
    const value = values[position] as Stored;
    if (value !== null) {
      query.whereRaw(...column.compare(descending ? '<' : '>', value));
      if (column.spec.nullable) query.orWhereRaw(`${column.sql} is null`);
    }
    if (position === this.terms.length - 1) return;
    query.orWhere((tie) => {
      if (value === null) tie.whereRaw(`${column.sql} is null`);
      else tie.whereRaw(`${column.sql} = ?`, [value]);
      tie.where((rest) => this.follow(rest, values, position + 1));
    });
  }

  private parse(cursor: string): Stored[] {
    const parts = Buffer.from(cursor, 'base64').toString().split('|');
    const values = this.terms.map(({ column }, position) => parsePart(column, parts[position] ?? ''));
    if (parts.length === values.length && !values.includes(undefined)) return values as Stored[];
    throw new HttpError(
      400,
      'bad_request',
      'invalid after: give the next_cursor of a page in the same order',
    );
  }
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
