import { nativeToScVal, xdr } from '@stellar/stellar-sdk';
import { messageOf } from '../../base/errors.js';
import type { Chain } from '../../stellar/chain.js';
import { sortedMap, toAddress, toValue, type Value } from '../../stellar/scval.js';
import { argumentsOf, type Call } from '../../stellar/transactions.js';

/** One type of a contract's interface, in both directions. */
export interface Codec<T> {
  /** Undefined if the value is not of this type. It never throws. */
  read(value: xdr.ScVal): T | undefined;
  /** It throws for what the type cannot hold, such as a negative `u32`. */
  write(value: T): xdr.ScVal;
}

function scalar<T extends Value>(type: xdr.ScVal['type'], write: (value: T) => xdr.ScVal): Codec<T> {
  return { read: (value) => (value.type === type ? (toValue(value) as T) : undefined), write };
}

function integer<T extends number | bigint>(name: `${'U' | 'I'}${32 | 64 | 128 | 256}`): Codec<T> {
  const fit = name.startsWith('I') ? BigInt.asIntN : BigInt.asUintN;
  const type = name.toLowerCase() as Lowercase<typeof name>;
  return scalar(`scv${name}`, (value) => {
    const whole = BigInt(value);
    if (fit(Number(name.slice(1)), whole) !== whole) throw new RangeError(`${whole} is no ${type}`);
    return nativeToScVal(whole, { type });
  });
}

const bytes = scalar<string>('scvBytes', (text) => {
  const hex = /^(?:0x)?((?:[\da-f]{2})*)$/i.exec(text)?.[1];
  if (hex === undefined) throw new TypeError('bytes must be given in hex');
  return xdr.ScVal.scvBytes(Buffer.from(hex, 'hex'));
});

const scalars = {
  void: scalar<null>('scvVoid', () => xdr.ScVal.scvVoid()),
  bool: scalar<boolean>('scvBool', (value) => xdr.ScVal.scvBool(value)),
  u32: integer<number>('U32'),
  i32: integer<number>('I32'),
  u64: integer<bigint>('U64'),
  i64: integer<bigint>('I64'),
  u128: integer<bigint>('U128'),
  i128: integer<bigint>('I128'),
  u256: integer<bigint>('U256'),
  i256: integer<bigint>('I256'),
  timepoint: scalar<bigint>('scvTimepoint', (value) => xdr.ScVal.scvTimepoint(value)),
  duration: scalar<bigint>('scvDuration', (value) => xdr.ScVal.scvDuration(value)),
  string: scalar<string>('scvString', (value) => xdr.ScVal.scvString(value)),
  symbol: scalar<string>('scvSymbol', (value) => xdr.ScVal.scvSymbol(value)),
  address: scalar<string>('scvAddress', toAddress),
  /** `0x` hex. */
  bytes,
  bytesN: (length: number): Codec<string> => ({
    read: (value) =>
      value.type === 'scvBytes' && value.bytes.value.length === length ? bytes.read(value) : undefined,
    write: bytes.write,
  }),
  /** Reads any value. Writing leaves the choice of types to the SDK's `nativeToScVal`. */
  any: { read: toValue, write: (value) => nativeToScVal(value) } as Codec<Value>,
};

export type Codecs<T> = { readonly [Name in keyof T]: Codec<T[Name]> };
export type Fields = Readonly<Record<string, Codec<unknown>>>;

/** Contracts cannot build deeper values. */
const MAX_DEPTH = 100;
/** A Map may leave out fields that are None. Without a limit, a few bytes could stand for a huge value. */
const MAX_ABSENT_FIELDS = 100;
const VOID = xdr.ScVal.scvVoid();

function textIn(value: xdr.ScVal | undefined): string | undefined {
  return value?.type === 'scvSymbol' || value?.type === 'scvString' ? (toValue(value) as string) : undefined;
}

function itemsIn(value: xdr.ScVal): readonly xdr.ScVal[] | undefined {
  return value.type === 'scvVec' ? (value.vec ?? []) : undefined;
}

function entriesIn(value: xdr.ScVal): Map<string | undefined, xdr.ScVal> | undefined {
  return value.type === 'scvMap' ? new Map(value.map?.map(({ key, val }) => [textIn(key), val])) : undefined;
}

/** Reads fields from values in the same order. A missing one is void, as newer SDKs leave a None out. */
function readFields(fields: Fields, values: readonly (xdr.ScVal | undefined)[]): object | undefined {
  const read = Object.entries(fields).map(
    ([name, type], at) => [name, type.read(values[at] ?? VOID)] as const,
  );
  return read.some(([, value]) => value === undefined) ? undefined : Object.fromEntries(read);
}

function writeFields(fields: Fields, given: unknown): xdr.ScVal[] {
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

const containers = {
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

type Format = 'single' | 'vec' | 'map';

/** Where one version of an event holds its parameters, as SEP-48 declares it. */
export interface EventLayout<Params> {
  readonly prefix: readonly string[];
  /** `surplus` counts the topics and Map keys that the layout does not explain. */
  read(topics: readonly xdr.ScVal[], data: xdr.ScVal): { params: Params; surplus: number } | undefined;
  write(params: Params): { topics: xdr.ScVal[]; data: xdr.ScVal };
}

function readData(format: Format, fields: Fields, data: xdr.ScVal): { params?: object; surplus: number } {
  const names = Object.keys(fields);
  if (format === 'map') {
    const given = entriesIn(data);
    const values = names.map((name) => given?.get(name));
    return {
      params: given && readFields(fields, values),
      surplus: (given?.size ?? 0) - values.filter(Boolean).length,
    };
  }
  const isEmpty = names.length === 0 && data.type === 'scvVoid';
  const values = format === 'vec' ? itemsIn(data) : isEmpty ? [] : [data];
  return { params: values?.length === names.length ? readFields(fields, values) : undefined, surplus: 0 };
}

function writeData(format: Format, fields: Fields, params: unknown): xdr.ScVal {
  if (format === 'map') return containers.struct(fields).write(params as never);
  const values = writeFields(fields, params);
  return format === 'vec' ? xdr.ScVal.scvVec(values) : (values[0] ?? xdr.ScVal.scvVoid());
}

function layout<Topics extends object, Data extends object>(declared: {
  prefix: readonly string[];
  topics: Codecs<Topics>;
  format: Format;
  data: Codecs<Data>;
}): EventLayout<Topics & Data> {
  const { prefix, format } = declared;
  const topicCount = prefix.length + Object.keys(declared.topics).length;
  return {
    prefix,
    read(topics, data) {
      if (topics.length < topicCount || prefix.some((text, at) => text !== textIn(topics[at])))
        return undefined;
      const head = readFields(declared.topics, topics.slice(prefix.length));
      const body = head && readData(format, declared.data, data);
      if (!body?.params) return undefined;
      return {
        params: { ...head, ...body.params } as Topics & Data,
        surplus: topics.length - topicCount + body.surplus,
      };
    },
    write: (params) => ({
      topics: [...prefix.map((text) => xdr.ScVal.scvSymbol(text)), ...writeFields(declared.topics, params)],
      data: writeData(format, declared.data, params),
    }),
  };
}

/** One version of a function. */
export interface Signature<Args, Result> {
  readonly inputs: Codecs<Args>;
  readonly output: Codec<Result>;
}

/** Null, as with `chain.call`, when no RPC answered. */
export type TypedCallResult<Result> =
  | { readonly ok: true; readonly ledger: number; readonly value: Result }
  | { readonly ok: false; readonly error: string }
  | null;

export type Signatures = readonly { readonly inputs: object; readonly output: Codec<unknown> }[];

/** Writes the arguments for the first version that takes them. Otherwise it says why none does. */
export function writeByFirst<Version, Written>(
  versions: readonly Version[],
  write: (version: Version) => Written,
): Written {
  let failure: unknown = new TypeError('no version has these names');
  for (const version of versions) {
    try {
      return write(version);
    } catch (error) {
      failure = error;
    }
  }
  throw failure;
}

/** Writes arguments that are given by name, for the first version of a function that takes them. */
export function writeArguments(signatures: Signatures, given: object): xdr.ScVal[] {
  const namesIn = (fields: object): string =>
    Object.entries(fields)
      .flatMap(([name, value]) => (value === undefined ? [] : name))
      .sort()
      .join();
  const named = signatures.filter(({ inputs }) => namesIn(inputs) === namesIn(given));
  return writeByFirst(named, ({ inputs }) => writeFields(inputs as Fields, given));
}

/** A call's arguments by name and its result, by the first version of the function that they fit. */
export function readCall(signatures: Signatures, call: Call): { args: object; result: unknown } | undefined {
  for (const { inputs, output } of signatures) {
    const count = Object.keys(inputs).length;
    const given = argumentsOf(call, count);
    const args = given.length === count ? readFields(inputs as Fields, given) : undefined;
    const result = call.scResult && output.read(call.scResult);
    if (args && result !== undefined) return { args, result };
  }
  return undefined;
}

export async function callTyped(
  chain: Chain,
  target: { contract: string; function: string },
  signatures: Signatures,
  given: object,
): Promise<TypedCallResult<unknown>> {
  let args: xdr.ScVal[];
  try {
    args = writeArguments(signatures, given);
  } catch (error) {
    // Arguments often come from an event, and no event may stop a plugin.
    return { ok: false, error: `The arguments do not fit ${target.function}: ${messageOf(error)}` };
  }
  const result = await chain.call({ ...target, args });
  if (!result?.ok) return result;
  const value = signatures
    .map(({ output }) => output.read(result.scValue))
    .find((read) => read !== undefined);
  if (value !== undefined) return { ok: true, ledger: result.ledger, value };
  return { ok: false, error: `${target.function} returned a type that its interface does not declare.` };
}

/** The parts from which `starwake codegen` describes a contract. */
export const codec = {
  ...scalars,
  ...containers,
  layout,
  /** The layouts that an event has had, newest first. */
  event: <Params>(...layouts: EventLayout<Params>[]): readonly EventLayout<Params>[] => layouts,
  signature: <Args, Result>(inputs: Codecs<Args>, output: Codec<Result>): Signature<Args, Result> => ({
    inputs,
    output,
  }),
};
