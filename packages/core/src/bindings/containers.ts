import { xdr } from '@stellar/stellar-sdk';
import { toValue } from '../decode/scval.js';
import { sortedMap } from '../decode/sorted-map.js';
import type { Codec } from './scalars.js';

export type Codecs<T> = { readonly [Name in keyof T]: Codec<T[Name]> };
export type Fields = Readonly<Record<string, Codec<unknown>>>;

/** Contracts cannot build deeper values. */
const MAX_DEPTH = 100;
/** A Map may leave out fields that are None. Without a limit, a few bytes could stand for a huge value. */
const MAX_ABSENT_FIELDS = 100;
const VOID = xdr.ScVal.scvVoid();

export function textIn(value: xdr.ScVal | undefined): string | undefined {
  return value?.type === 'scvSymbol' || value?.type === 'scvString' ? (toValue(value) as string) : undefined;
}

export function itemsIn(value: xdr.ScVal): readonly xdr.ScVal[] | undefined {
  return value.type === 'scvVec' ? (value.vec ?? []) : undefined;
}

export function entriesIn(value: xdr.ScVal): Map<string | undefined, xdr.ScVal> | undefined {
  return value.type === 'scvMap' ? new Map(value.map?.map(({ key, val }) => [textIn(key), val])) : undefined;
}

/** Reads fields from values in the same order. A missing one is void, as newer SDKs leave a None out. */
export function readFields(fields: Fields, values: readonly (xdr.ScVal | undefined)[]): object | undefined {
  const read = Object.entries(fields).map(
    ([name, type], at) => [name, type.read(values[at] ?? VOID)] as const,
  );
  return read.some(([, value]) => value === undefined) ? undefined : Object.fromEntries(read);
}

export function writeFields(fields: Fields, given: unknown): xdr.ScVal[] {
  return Object.entries(fields).map(([name, type]) => type.write((given as Record<string, unknown>)[name]));
}

function whole<T>(items: readonly (T | undefined)[] | undefined): readonly T[] | undefined {
  return items?.includes(undefined) ? undefined : (items as readonly T[] | undefined);
}

function named<Name extends string>(
  cases: Readonly<Record<Name, number>>,
  read: (value: xdr.ScVal) => number | undefined,
  write: (number: number) => xdr.ScVal,
): Codec<Name> {
  const names = new Map<number | undefined, Name>(
    (Object.keys(cases) as Name[]).map((name) => [cases[name], name]),
  );
  return { read: (value) => names.get(read(value)), write: (name) => write(cases[name]) };
}

export const containers = {
  option: <T>(item: Codec<T>): Codec<T | null> => ({
    read: (value) => (value.type === 'scvVoid' ? null : item.read(value)),
    write: (value) => (value === null ? VOID : item.write(value)),
  }),

  vec: <T>(item: Codec<T>): Codec<readonly T[]> => ({
    read: (value) => whole(itemsIn(value)?.map((each) => item.read(each))),
    write: (values) => xdr.ScVal.scvVec(values.map((each) => item.write(each))),
  }),

  map: <K, V>(key: Codec<K>, val: Codec<V>): Codec<readonly { readonly key: K; readonly val: V }[]> => ({
    read(value) {
      if (value.type !== 'scvMap') return undefined;
      const pairs = (value.map ?? []).map((pair) => readFields({ key, val }, [pair.key, pair.val]));
      return whole(pairs as { key: K; val: V }[]);
    },
    write: (pairs) =>
      sortedMap(pairs.map((pair) => ({ key: key.write(pair.key), val: val.write(pair.val) }))),
  }),

  tuple: <T extends readonly unknown[]>(...types: Codecs<T>): Codec<Readonly<T>> => ({
    read(value) {
      const items = itemsIn(value);
      if (items?.length !== types.length) return undefined;
      return whole(items.map((item, at) => types[at]?.read(item))) as T | undefined;
    },
    write: (values) => xdr.ScVal.scvVec(types.map((type, at) => type.write(values[at]))),
  }),

  struct<T extends object>(fields: Codecs<T>): Codec<T> {
    const names = Object.keys(fields);
    return {
      read(value) {
        const given = entriesIn(value);
        if (!given || names.length - given.size > MAX_ABSENT_FIELDS) return undefined;
        const values = names.map((name) => given.get(name));
        return readFields(fields, values) as T | undefined;
      },
      write: (value) =>
        sortedMap(
          writeFields(fields, value).map((val, at) => ({
            key: xdr.ScVal.scvSymbol(names[at] as string),
            val,
          })),
        ),
    };
  },

  /** Each case is a `tuple` of its values. */
  union<T>(
    cases: Codecs<T>,
  ): Codec<{ [Tag in keyof T]: { readonly tag: Tag; readonly values: T[Tag] } }[keyof T]> {
    const payloads = new Map<unknown, Codec<unknown>>(Object.entries(cases as Fields));
    return {
      read(value) {
        const [first, ...rest] = itemsIn(value) ?? [];
        const tag = textIn(first);
        const values = payloads.get(tag)?.read(xdr.ScVal.scvVec(rest));
        return values === undefined ? undefined : ({ tag, values } as never);
      },
      write: ({ tag, values }) =>
        xdr.ScVal.scvVec([xdr.ScVal.scvSymbol(tag as string), ...(itemsIn(cases[tag].write(values)) ?? [])]),
    };
  },

  enum: <Name extends string>(cases: Readonly<Record<Name, number>>): Codec<Name> =>
    named(
      cases,
      (value) => (value.type === 'scvU32' ? value.value : undefined),
      (number) => xdr.ScVal.scvU32(number),
    ),

  errors: <Name extends string>(codes: Readonly<Record<Name, number>>): Codec<Name> =>
    named(
      codes,
      (value) =>
        value.type === 'scvError' && value.error.type === 'sceContract'
          ? value.error.contractCode
          : undefined,
      (code) => xdr.ScVal.scvError(xdr.ScError.sceContract(code)),
    ),

  /** Lets a type refer to itself, or to one that is declared further down. */
  lazy<T>(make: () => Codec<T>): Codec<T> {
    let made: Codec<T> | undefined;
    let depth = 0;
    return {
      read(value) {
        const read = ++depth > MAX_DEPTH ? undefined : (made ??= make()).read(value);
        depth--;
        return read;
      },
      write: (value) => (made ??= make()).write(value),
    };
  },
};
