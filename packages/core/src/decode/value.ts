/**
 * An ScVal as a JavaScript value. Integers of 64 bits and more are `bigint`, addresses are strkeys, and
 * bytes are `0x` hex, as is text that holds NUL or is not UTF-8, so every string is safe to store.
 * A Map whose keys all read as distinct text is a record without a prototype; any other is a list of
 * `{ key, val }` records. Values are frozen, since handlers share them.
 */
export type Value = null | boolean | number | bigint | string | readonly Value[] | ValueRecord;

export interface ValueRecord {
  readonly [key: string]: Value | undefined;
}

export function isRecord(value: Value | undefined): value is ValueRecord {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function isList(value: Value | undefined): value is readonly Value[] {
  return Array.isArray(value);
}
