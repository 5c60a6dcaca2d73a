// Functions over a table's stored rows, compiled from its declaration. A loop over the columns would make the engine
// look each name up, which takes several times as long.

import { memoised } from '../base/collections.js';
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
      `{ ${members.join()} }`,
      columns.map(({ spec }) => decoderOf(spec, jsonIsText)),
    ),
    toJson: compile(
      `${texts.join(' + ')} + "}"`,
      columns.map(({ spec }) => jsonWriterOf(spec, jsonIsText)),
    ),
  };
}

function compile<Result>(
  expression: string,
  converters: readonly Convert<unknown>[],
): (row: StoredRow) => Result {
  const source = `return (row) => { let value; return ${expression}; }`;
  const make = new Function(...converters.map((_, at) => `convert${at}`), source);
  return (make as (...given: unknown[]) => (row: StoredRow) => Result)(...converters);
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
