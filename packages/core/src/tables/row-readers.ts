// Functions over a table's stored rows, compiled from its declaration.

import { memoised } from '../base/collections.js';
import { compile } from '../base/compile.js';
import { formatTime, toJsonText } from '../base/json.js';
import type { ColumnSpec } from './column.js';
import { decoderOf } from './values.js';

type StoredRow = Readonly<Record<string, unknown>>;
type Convert<Result> = (stored: unknown) => Result;

/** Both take a row from the database. A column that it lacks reads as null. */
export interface RowReaders {
  readonly decode: (stored: StoredRow) => Record<string, unknown>;
  /** What `toJsonText` would make of the decoded row. */
  readonly toJson: (stored: StoredRow) => string;
}

export function compileReaders(
  columns: readonly { readonly name: string; readonly spec: ColumnSpec }[],
  jsonIsText: boolean,
): RowReaders {
  const names = columns.map(({ name }) => JSON.stringify(name));
  const cell = (at: number, absent: string): string =>
    `((value = row[${names[at]}]) == null ? ${absent} : convert${at}(value))`;
  const members = names.map((name, at) => `${name}: ${cell(at, 'null')}`);
  const texts = names.map(
    (name, at) => `${JSON.stringify(`${at > 0 ? ',' : '{'}${name}:`)} + ${cell(at, '"null"')}`,
  );
  return {
    decode: compile(
      `(row) => { let value; return { ${members.join()} }; }`,
      columns.map(({ spec }) => decoderOf(spec, jsonIsText)),
    ),
    toJson: compile(
      `(row) => { let value; return ${texts.join(' + ')} + "}"; }`,
      columns.map(({ spec }) => jsonWriterOf(spec, jsonIsText)),
    ),
  };
}

const NEEDS_NO_ESCAPE = /^[ !#-[\]-~]*$/;
const PLAIN_AMOUNT = /^-?[1-9]\d*$/;

/** The usual values take a short cut, and any other goes the long way. */
function jsonWriterOf(spec: ColumnSpec, jsonIsText: boolean): Convert<string> {
  const decode = decoderOf(spec, jsonIsText);
  const written: Convert<string> = (stored) => toJsonText(decode(stored));
  switch (spec.kind) {
    case 'text':
    case 'address':
    case 'uuid':
      return (stored) =>
        typeof stored === 'string' && NEEDS_NO_ESCAPE.test(stored) ? `"${stored}"` : written(stored);
    case 'amount':
      return (stored) =>
        typeof stored === 'string' && PLAIN_AMOUNT.test(stored) ? `"${stored}"` : written(stored);
    case 'integer':
    case 'serial':
      return (stored) => (Number.isSafeInteger(stored) ? String(stored) : written(stored));
    case 'timestamp': {
      // Neighbouring rows share their times.
      const ofText = memoised(8, written);
      return (stored) => (stored instanceof Date ? `"${formatTime(stored)}"` : ofText(stored));
    }
    case 'json':
      return (stored) => JSON.stringify(decode(stored));
    default:
      return written;
  }
}
