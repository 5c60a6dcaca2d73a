import type { xdr } from '@stellar/stellar-sdk';
import { addressOf, toValue } from './scval.js';

/** Reads an ScVal of one type, and gives undefined for any other. */
export type Shape<T> = (value: xdr.ScVal | undefined) => T | undefined;

/** A Map's values by name, in a record without a prototype. */
export type ScFields = Readonly<Record<string, xdr.ScVal | undefined>>;

type Read<Shapes> = { -readonly [N in keyof Shapes]: Shapes[N] extends Shape<infer T> ? T : never };
type Shapes = readonly Shape<unknown>[];

function scalar<T>(...types: xdr.ScVal['type'][]): Shape<T> {
  return (value) => (value && types.includes(value.type) ? (toValue(value) as T) : undefined);
}

function where<T>(shape: Shape<T>, test: (read: T) => boolean): Shape<T> {
  return (value) => {
    const read = shape(value);
    return read !== undefined && test(read) ? read : undefined;
  };
}

function each<T>(shape: Shape<T>, values: readonly xdr.ScVal[] | undefined): T[] | undefined {
  const read = values?.map((value) => shape(value));
  return read?.includes(undefined) ? undefined : (read as T[] | undefined);
}

function inOrder<const S extends Shapes>(
  shapes: S,
  values: readonly xdr.ScVal[] | undefined,
): Read<S> | undefined {
  if (values?.length !== shapes.length) return undefined;
  const read = shapes.map((shape, position) => shape(values[position]));
  return read.includes(undefined) ? undefined : (read as Read<S>);
}

function byName<S extends Record<string, Shape<unknown>>>(
  shapes: S,
  given: ScFields | undefined,
): Read<S> | undefined {
  const read = Object.entries(shapes).map(([name, field]) => [name, field(given?.[name])] as const);
  return given && read.every(([, field]) => field !== undefined)
    ? (Object.fromEntries(read) as Read<S>)
    : undefined;
}

function named(nameOf: Shape<string>, entries: readonly xdr.ScMapEntry[] | null): ScFields {
  const found = Object.create(null) as Record<string, xdr.ScVal>;
  for (const { key, val } of entries ?? []) {
    const name = nameOf(key);
    if (name !== undefined) found[name] = val;
  }
  return found;
}

function fieldsBy(nameOf: Shape<string>): Shape<ScFields> {
  return (value) => (value?.type === 'scvMap' ? named(nameOf, value.map) : undefined);
}

const u64 = scalar<bigint>('scvU64');
const i128 = scalar<bigint>('scvI128');
const wide = scalar<bigint>(
  'scvU64',
  'scvI64',
  'scvTimepoint',
  'scvDuration',
  'scvU128',
  'scvI128',
  'scvU256',
  'scvI256',
);
const symbol = scalar<string>('scvSymbol');
const text = scalar<string>('scvSymbol', 'scvString');
const address: Shape<string> = (value) => addressOf(value) ?? undefined;
const items: Shape<readonly xdr.ScVal[]> = (value) =>
  value?.type === 'scvVec' ? (value.vec ?? []) : undefined;
const fields = fieldsBy(symbol);

/** Readers that check an ScVal's type. Anyone can emit any event, so none of them throws. */
export const shape = {
  bool: scalar<boolean>('scvBool'),
  u32: scalar<number>('scvU32'),
  i32: scalar<number>('scvI32'),
  u64,
  u128: scalar<bigint>('scvU128'),
  i128,
  u256: scalar<bigint>('scvU256'),
  /** An i128 that is not negative. */
  amount: where(i128, (number) => number >= 0n),
  /** Any integer of 64 bits or more that is not negative, for contracts whose versions differ in width. */
  quantity: where(wide, (number) => number >= 0n),
  /** A u64 that a number holds exactly. */
  id(value: xdr.ScVal | undefined): number | undefined {
    const id = Number(u64(value));
    return Number.isSafeInteger(id) ? id : undefined;
  },
  symbol,
  string: scalar<string>('scvString'),
  /** A Symbol or a String. */
  text,
  /** As `0x` hex. */
  bytes: scalar<string>('scvBytes'),
  /** An Address of any kind, but not a String that spells one. */
  address,
  contract: where(address, (strkey) => strkey.startsWith('C')),
  accountOrContract: where(address, (strkey) => /^[GC]/.test(strkey)),
  /** The name of a Rust enum's case, which leads a Vec. */
  variant: (value: xdr.ScVal | undefined): string | undefined => text(items(value)?.[0]),
  anything: (value: xdr.ScVal | undefined): xdr.ScVal | undefined => value,
  /** A Vec's items, unread. */
  items,
  /** A Map's values by their Symbol keys, unread. */
  fields,
  /** Like `fields`, for the keys that another shape reads. */
  fieldsBy,
  /** Reads every value, or none. */
  each,
  /** The first of these that fits. */
  oneOf<T>(...shapes: Shape<T>[]): Shape<T> {
    return (value) => shapes.map((read) => read(value)).find((read) => read !== undefined);
  },
  list<T>(item: Shape<T>): Shape<T[]> {
    return (value) => each(item, items(value));
  },
  tuple<const S extends Shapes>(...shapes: S): Shape<Read<S>> {
    return (value) => inOrder(shapes, items(value));
  },
  /** Further fields are allowed, since an upgrade may add some. */
  struct<S extends Record<string, Shape<unknown>>>(shapes: S): Shape<Read<S>> {
    return (value) => byName(shapes, fields(value));
  },
  /** As `struct`, for the storage in a contract's instance, by its Symbol or String keys. */
  instance<S extends Record<string, Shape<unknown>>>(shapes: S): Shape<Read<S>> {
    return (value) =>
      value?.type === 'scvContractInstance' ? byName(shapes, named(text, value.instance.storage)) : undefined;
  },
  map<Key, T>(keyShape: Shape<Key>, valueShape: Shape<T>): Shape<Map<Key, T>> {
    return (value) => {
      if (value?.type !== 'scvMap') return undefined;
      const read = (value.map ?? []).map(({ key, val }) => inOrder([keyShape, valueShape], [key, val]));
      return read.includes(undefined) ? undefined : new Map(read as [Key, T][]);
    };
  },
  /** A decoder of events that have a name, then exactly these topics, and this data. */
  event<const S extends Shapes, Data, Result>(
    topics: S,
    data: Shape<Data>,
    decode: (topics: Read<S>, data: Data) => Result,
  ): (event: { readonly scTopics: readonly xdr.ScVal[]; readonly scValue: xdr.ScVal }) => Result | undefined {
    return ({ scTopics, scValue }) => {
      const [read, value] = [inOrder(topics, scTopics.slice(1)), data(scValue)];
      return read && value !== undefined ? decode(read, value) : undefined;
    };
  },
  /** An event's topics, if it has exactly these. */
  topicsOf<const S extends Shapes>(
    event: { readonly scTopics: readonly xdr.ScVal[] },
    ...shapes: S
  ): Read<S> | undefined {
    return inOrder(shapes, event.scTopics);
  },
};
