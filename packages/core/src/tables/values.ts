import { toJsonText } from '../base/json.js';
import type { ColumnSpec } from './column.js';
import { normalDecimal } from './decimal.js';

/** A value in the form that both databases take. */
export type Stored = string | number | null;

/** Below what a Postgres index entry can hold, and applied on SQLite too, so that both refuse alike. */
const MAX_INDEXED_BYTES = 2000;
/** SQLite's sort key for amounts has room for no more. */
const MAX_AMOUNT_DIGITS = 900;
const MAX_DECIMAL_LENGTH = 200;
const FIRST_TIME = Date.parse('0001-01-01T00:00:00Z');
const LAST_TIME = Date.parse('9999-12-31T23:59:59.999Z');
const UUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i;
// JSON text escapes NUL and lone surrogates, and Postgres refuses both.
const UNSTORABLE_ESCAPE = /(?<!\\)(?:\\\\)*\\u(?:0000|d[89a-f])/;

/** Says what a column needs instead of the value that it was given. */
export class ValueMismatch extends Error {}

export function isStorableText(text: string): boolean {
  return text.isWellFormed() && !text.includes('\0');
}

function need(holds: boolean, needed: string): void {
  if (!holds) throw new ValueMismatch(needed);
}

/** Checks and converts the values, other than null, of one column. It throws a `ValueMismatch`. */
export function encoderOf(spec: ColumnSpec, indexed: boolean): (value: unknown) => Stored {
  switch (spec.kind) {
    case 'text':
    case 'address':
      return textEncoder(spec, indexed);
    case 'uuid':
      return (value) => {
        need(typeof value === 'string' && UUID.test(value), 'a UUID');
        return (value as string).toLowerCase();
      };
    case 'amount':
      return amountEncoder(Number(/\d+/.exec(spec.postgresType ?? '')?.[0] ?? MAX_AMOUNT_DIGITS));
    case 'decimal':
      return (value) => {
        const text = typeof value === 'string' ? normalDecimal(value) : undefined;
        if (text === undefined) throw new ValueMismatch("a decimal number as a string, such as '0.25'");
        need(text.length <= MAX_DECIMAL_LENGTH, `at most ${MAX_DECIMAL_LENGTH} characters`);
        return text;
      };
    case 'integer':
    case 'serial':
      return (value) => {
        need(Number.isSafeInteger(value), 'a whole number below 2^53 (larger ones need an amount column)');
        return value as number;
      };
    case 'boolean':
      return (value) => {
        need(typeof value === 'boolean', 'a boolean');
        return value ? 1 : 0;
      };
    case 'timestamp':
      return timeEncoder();
    case 'json':
      return (value) => {
        const text = toJsonText(value);
        need(text !== undefined && !UNSTORABLE_ESCAPE.test(text), 'JSON whose text is Unicode without NUL');
        return text;
      };
  }
}

function textEncoder({ values }: ColumnSpec, indexed: boolean): (value: unknown) => string {
  return (value) => {
    if (typeof value !== 'string') throw new ValueMismatch('a string');
    if (values && !values.includes(value)) throw new ValueMismatch(`one of ${values.join(', ')}`);
    need(isStorableText(value), 'Unicode text without NUL');
    if (indexed && value.length > MAX_INDEXED_BYTES / 3 && Buffer.byteLength(value) > MAX_INDEXED_BYTES)
      throw new ValueMismatch(`at most ${MAX_INDEXED_BYTES} bytes, as it is indexed`);
    return value;
  };
}

function amountEncoder(digits: number): (value: unknown) => string {
  return (value) => {
    if (typeof value !== 'bigint') throw new ValueMismatch('a bigint');
    const text = value.toString();
    if (text.length - (value < 0n ? 1 : 0) > digits) throw new ValueMismatch(`at most ${digits} digits`);
    return text;
  };
}

/** Remembers its last answer, since the rows of a ledger share a time. */
function timeEncoder(): (value: unknown) => string {
  let last = { time: NaN, text: '' };
  return (value) => {
    const time = value instanceof Date ? value.getTime() : NaN;
    need(time >= FIRST_TIME && time <= LAST_TIME, 'a Date in the years 1 to 9999');
    if (time !== last.time) last = { time, text: (value as Date).toISOString() };
    return last.text;
  };
}

/** Converts a value, other than null, as a driver gives it. Only Postgres parses JSON by itself. */
export function decoderOf({ kind }: ColumnSpec, jsonIsText: boolean): (stored: unknown) => unknown {
  switch (kind) {
    case 'amount':
      return (stored) => BigInt(stored as string);
    case 'decimal':
      return (stored) => normalDecimal(stored as string);
    case 'integer':
    case 'serial':
      return Number;
    case 'boolean':
      return Boolean;
    case 'timestamp':
      return (stored) => (stored instanceof Date ? stored : new Date(stored as string));
    case 'json':
      return (stored) => (jsonIsText ? JSON.parse(stored as string) : stored);
    default:
      return (stored) => stored;
  }
}
