import { inspect } from 'node:util';
import { memoised } from '../base/collections.js';
import { compile } from '../base/compile.js';
import { StarwakeError } from '../base/errors.js';
import type { ColumnSpec } from './column.js';
import { compileReaders, type RowReaders } from './row-readers.js';
import type { Table } from './table.js';
import { decoderOf, encoderOf, type Stored, ValueMismatch } from './values.js';

export type AnyRow = Readonly<Record<string, unknown>>;

/** What Postgres can put in one entry of an index. Checked on writing, since the index may be built later. */
const MAX_INDEX_ENTRY_BYTES = 2600;

interface Field {
  readonly name: string;
  readonly spec: ColumnSpec;
  encode(value: unknown): Stored;
  decodeText(stored: unknown): unknown;
}

/** A column as an order or an index names it, with `-` for descending. */
export function parseDirection(term: string): { name: string; descending: boolean } {
  return { name: term.replace(/^-/, ''), descending: term.startsWith('-') };
}

/** Converts one table's rows between their declared types and their stored form. */
export class RowCodec {
  readonly fields: readonly Field[];
  readonly timeColumns: readonly string[];
  private readonly byName: ReadonlyMap<string, Field>;
  private readonly keyPositions: readonly number[];
  private readonly indexPositions: readonly (readonly number[])[];
  private readonly encodeFields: (row: AnyRow, now: Date) => Stored[];
  readonly encodeKey: (key: AnyRow) => Stored[];
  /** The row for which `encode` gave these. */
  readonly decodeValues: (values: readonly Stored[]) => Record<string, unknown>;
  /** By whether JSON columns come as text. */
  readonly readers = memoised(2, (jsonIsText: boolean): RowReaders =>
    compileReaders(this.fields, jsonIsText),
  );

  constructor(readonly table: Table) {
    const indexed = [...table.primaryKey, ...table.indexes.flatMap(({ columns }) => columns)].map(
      (term) => parseDirection(term).name,
    );
    this.fields = Object.entries(table.columns).map(([name, { spec }]) => ({
      name,
      spec,
      encode: encoderOf(spec, indexed.includes(name)),
      decodeText: decoderOf(spec, true),
    }));
    this.timeColumns = this.fields.flatMap(({ name, spec }) => (spec.kind === 'timestamp' ? name : []));
    this.byName = new Map(this.fields.map((field) => [field.name, field]));
    this.keyPositions = table.primaryKey.map((key) => this.fields.findIndex(({ name }) => name === key));
    this.indexPositions = [table.primaryKey, ...table.indexes.map(({ columns }) => columns)].map((terms) =>
      terms.map((term) => this.fields.findIndex(({ name }) => name === parseDirection(term).name)),
    );

    const names = this.fields.map(({ name }) => JSON.stringify(name));
    const isKnown = names.map((name) => `name === ${name}`).join(' || ');
    this.encodeFields = compile(
      `(row, now) => {
        for (const name in row) if (!(${isKnown})) convert${names.length}(name);
        return [${names.map((name, at) => `convert${at}(row[${name}], now)`).join()}];
      }`,
      [...this.fields.map((field) => this.fillerOf(field)), (name: string) => this.field(name)],
    );
    this.encodeKey = compile(
      `(key) => [${this.keyPositions.map((at) => `convert${at}(key[${names[at]}])`).join()}]`,
      this.fields.map((field) => (value: unknown) => this.encodeField(field, value)),
    );
    const members = names.map(
      (name, at) => `${name}: values[${at}] === null ? null : convert${at}(values[${at}])`,
    );
    this.decodeValues = compile(
      `(values) => ({ ${members.join()} })`,
      this.fields.map(({ decodeText }) => decodeText),
    );
  }

  /** A whole row, in the order of the columns, with defaults and stamps filled in. */
  encode(row: AnyRow, now: Date): Stored[] {
    const values = this.encodeFields(row, now);
    for (const positions of this.indexPositions) this.checkIndexEntry(values, positions);
    return values;
  }

  encodeValue(name: string, value: unknown): Stored {
    return this.encodeField(this.field(name), value);
  }

  keyOf(row: readonly Stored[]): Stored[] {
    return this.keyPositions.map((position) => row[position] as Stored);
  }

  /** A row from the database. A column that it lacks reads as null. */
  decode(stored: AnyRow, jsonIsText: boolean): Record<string, unknown> {
    return this.readers(jsonIsText).decode(stored);
  }

  /** What `encode` gave, by column name. */
  named(values: readonly Stored[]): Record<string, Stored> {
    const row: Record<string, Stored> = {};
    this.fields.forEach(({ name }, position) => (row[name] = values[position] as Stored));
    return row;
  }

  field(name: string): Field {
    const field = this.byName.get(name);
    if (field) return field;
    const known = [...this.byName.keys()].join(', ');
    throw new StarwakeError(
      'bad_row',
      `The table ${this.table.name} has no column ${name}. It has ${known}.`,
    );
  }

  /** Encodes what a row has in one column, or else that column's default or stamp. */
  private fillerOf(field: Field): (given: unknown, now: Date) => Stored {
    const { stamp, default: fallback, kind } = field.spec;
    return (given, now) => {
      if (given !== undefined && stamp !== 'updated') return this.encodeField(field, given);
      return kind === 'serial' ? null : this.encodeField(field, stamp ? now : fallback);
    };
  }

  private checkIndexEntry(values: readonly Stored[], positions: readonly number[]): void {
    let length = 0;
    for (const position of positions) {
      const value = values[position];
      if (typeof value === 'string') length += value.length;
    }
    if (length <= MAX_INDEX_ENTRY_BYTES / 3) return;
    if (Buffer.byteLength(positions.map((position) => values[position]).join('')) <= MAX_INDEX_ENTRY_BYTES)
      return;
    const names = positions.map((position) => this.fields[position]?.name).join(', ');
    throw new StarwakeError(
      'bad_row',
      `${this.table.name} has an index on ${names}, which can hold at most ${MAX_INDEX_ENTRY_BYTES} bytes together.`,
    );
  }

  private encodeField(field: Field, value: unknown): Stored {
    if ((value === undefined || value === null) && field.spec.nullable) return null;
    try {
      return field.encode(value);
    } catch (error) {
      if (!(error instanceof ValueMismatch)) throw error;
      const given = inspect(value, { maxStringLength: 80, depth: 1, breakLength: Infinity });
      const message = `${this.table.name}.${field.name} needs ${error.message}, and was given ${given}.`;
      throw new StarwakeError('bad_row', message);
    }
  }
}

const codecs = new WeakMap<Table, RowCodec>();

export function codecOf(table: Table): RowCodec {
  let codec = codecs.get(table);
  if (!codec) codecs.set(table, (codec = new RowCodec(table)));
  return codec;
}
