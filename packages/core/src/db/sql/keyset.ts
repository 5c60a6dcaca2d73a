import { createHash } from 'node:crypto';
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
type FindRow = (condition: Sql) => Promise<AnyRow | undefined>;

const NULL = '%00';
/** Anyone can put long text on the chain, and a cursor has to fit in a URL. */
const LONG_CURSOR = 4096;
/** What follows the row's key in a shortened cursor. Base64url has no dot. */
const BEFORE_HASH = '.';

/** A total order over a table's rows, and cursors that mark a place in it. */
export class Keyset {
  private readonly terms: readonly Term[];
  /** The terms that tell a row from all others. */
  private readonly keyTerms: readonly Term[];

  constructor(
    dialect: Dialect,
    table: Table,
    order: readonly string[] = [],
    /** A longer cursor is shortened to its row's key and a hash. */
    private readonly longestCursor = LONG_CURSOR,
  ) {
    const given = order.map(parseDirection);
    const descending = given.at(-1)?.descending ?? false;
    // `seq` is unique, so nothing after it could matter.
    const tieBreakers = given.some(({ name }) => name === 'seq') ? ['seq'] : table.primaryKey;
    const added = tieBreakers.filter((key) => !given.some(({ name }) => name === key));
    this.terms = [...given, ...added.map((name) => ({ name, descending }))].map((term) => ({
      column: SqlColumn.of(dialect, table, term.name),
      descending: term.descending,
    }));
    this.keyTerms = this.terms.filter(({ column }) => tieBreakers.includes(column.name));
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
    const whole = encode(this.terms, row);
    if (whole.length <= this.longestCursor || this.keyTerms.length === this.terms.length) return whole;
    return encode(this.keyTerms, row) + BEFORE_HASH + hashOf(whole);
  }

  /** The conditions that keep the rows on one side of the cursor's. */
  async seek(side: Side, cursor: string, findRow: FindRow): Promise<Sql[]> {
    const values = parse(this.terms, side, await this.restore(side, cursor, findRow));
    const [first] = this.terms as [Term];
    const beyond = this.beyond(side, values, 0);
    // The first is implied by the second, but only its form lets the database start at the cursor in an index.
    return first.column.spec.nullable
      ? [beyond]
      : [first.column.compare(`${operatorOf(first, side)}=`, values[0] as Stored), beyond];
  }

  /** A shortened cursor gets its values back from its row. */
  private async restore(side: Side, cursor: string, findRow: FindRow): Promise<string> {
    const [key = '', hash] = cursor.split(BEFORE_HASH);
    if (hash === undefined) return cursor;
    const values = parse(this.keyTerms, side, key);
    const matches = this.keyTerms.map(({ column }, at): Sql => [`${column.sql} = ?`, [values[at] as Stored]]);
    const row = await findRow(joined('and', matches));
    const whole = row && encode(this.terms, row);
    if (whole && hashOf(whole) === hash) return whole;
    throw invalid(side, 'its row has changed or gone, or it is for another order; start from the first page');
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
}

function operatorOf({ descending }: Term, side: Side): string {
  return descending === (side === 'before') ? '>' : '<';
}

function encode(terms: readonly Term[], row: AnyRow): string {
  const parts = terms.map(({ column }) => {
    const value = row[column.name];
    return value === null ? NULL : String(column.tryEncode(value)).replace(/[%|]/g, encodeURIComponent);
  });
  return Buffer.from(parts.join('|')).toString('base64url');
}

function hashOf(cursor: string): string {
  return createHash('sha256').update(cursor).digest('base64url');
}

function parse(terms: readonly Term[], side: Side, cursor: string): Stored[] {
  const parts = Buffer.from(cursor, 'base64').toString().split('|');
  const values = terms.map(({ column }, position) => parsePart(column, parts[position] ?? ''));
  if (parts.length === values.length && !values.includes(undefined)) return values as Stored[];
  throw invalid(
    side,
    `give ${side === 'after' ? 'the next_cursor' : 'a cursor'} of a page in the same order`,
  );
}

/** Undefined unless the part is exactly what `encode` would write. */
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
