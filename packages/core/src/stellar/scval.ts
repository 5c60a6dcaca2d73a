import { isUtf8 } from 'node:buffer';
import { Address, xdr } from '@stellar/stellar-sdk';
import { perObject } from '../base/collections.js';
import type { Json } from '../base/json.js';
import { decodeMuxedContract } from '../base/validation/muxed-contract.js';

import './current-protocol.js';
import { encodeStrkey, VERSION_BYTES } from './strkey.js';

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

/** Twice what contracts can build, and within what both databases accept as JSON. */
const MAX_DEPTH = 200;

/** An ScVal as a `Value`. It never throws: whatever has no plainer form is `{ _xdr: base64 }`. */
export function toValue(scVal: xdr.ScVal): Value {
  return Converted.valueIn(scVal) ?? convert(scVal, 0);
}

/** Lets a subclass add its private fields to any object. */
class Extended {
  constructor(target: object) {
    return target;
  }
}

/** An ScVal that has its `Value` with it, unseen. A WeakMap would do the same at several times the cost. */
class Converted extends Extended {
  readonly #value: Value;

  constructor(scVal: xdr.ScVal, value: Value) {
    super(scVal);
    this.#value = value;
  }

  static valueIn(scVal: object): Value | undefined {
    return #value in scVal ? scVal.#value : undefined;
  }
}

/** For a new ScVal that many will read, so that `toValue` and the shapes need not convert it again. */
export function attachValue(scVal: xdr.ScVal, value: Value): xdr.ScVal {
  new Converted(scVal, value);
  return scVal;
}

const ADDRESS_PROTOTYPE = Object.getPrototypeOf(xdr.ScVal.scvAddress(undefined as never)) as object;

const LAZY_ADDRESS = {
  enumerable: true,
  get(this: xdr.ScVal): xdr.ScAddress {
    return scAddressOf(this);
  },
};

const scAddressOf = perObject((scVal: xdr.ScVal) => new Address(toValue(scVal) as string).toScAddress());

/** Most readers of an Address want only its strkey, so its `address` is built when it is first read. */
export function lazyAddress(strkey: string): xdr.ScVal {
  const scVal = Object.create(ADDRESS_PROTOTYPE) as { type: string };
  scVal.type = 'scvAddress';
  return attachValue(Object.defineProperty(scVal, 'address', LAZY_ADDRESS) as xdr.ScVal, strkey);
}

/** A `Value` with its `bigint`s as decimal strings, as the log and the API show it. */
export function toJson(value: Value | undefined): Json {
  if (typeof value === 'bigint') return value.toString();
  if (isList(value)) return value.map(toJson);
  if (!isRecord(value)) return value ?? null;
  return Object.fromEntries(Object.entries(value).map(([key, field]) => [key, toJson(field)]));
}

/** The strkey of an Address. Null for anything else, even a String that spells an address. */
export function addressOf(scVal: xdr.ScVal | undefined): string | null {
  return scVal?.type === 'scvAddress' ? (toValue(scVal) as string) : null;
}

/** An Address from its strkey, of any kind. It throws for other text. */
export function toAddress(strkey: string): xdr.ScVal {
  const muxed = decodeMuxedContract(strkey);
  return muxed ? xdr.ScVal.scvAddress(xdr.ScAddress.fromXdr(muxed)) : new Address(strkey).toScVal();
}

function strkeyOf(address: xdr.ScAddress): string {
  if (address.type === 'scAddressTypeAccount')
    return encodeStrkey(VERSION_BYTES.account, address.accountId.ed25519.value);
  if (address.type === 'scAddressTypeContract')
    return encodeStrkey(VERSION_BYTES.contract, address.contractId.value);
  return Address.fromScAddress(address).toString();
}

function convert(scVal: xdr.ScVal, depth: number): Value {
  if (depth > MAX_DEPTH) return opaque(scVal);
  switch (scVal.type) {
    case 'scvVoid':
      return null;
    case 'scvBool':
    case 'scvU32':
    case 'scvI32':
    case 'scvU64':
    case 'scvI64':
    case 'scvTimepoint':
    case 'scvDuration':
      return scVal.value;
    case 'scvU128':
    case 'scvI128':
      return (scVal.value.hi << 64n) | scVal.value.lo;
    case 'scvU256':
    case 'scvI256': {
      const { hiHi, hiLo, loHi, loLo } = scVal.value;
      return (hiHi << 192n) | (hiLo << 128n) | (loHi << 64n) | loLo;
    }
    case 'scvBytes':
      return hex(scVal.bytes.value);
    case 'scvString':
      return text(scVal.str.bytes);
    case 'scvSymbol':
      return text(scVal.sym.bytes);
    case 'scvAddress':
      return strkeyOf(scVal.address);
    case 'scvVec':
      return Object.freeze((scVal.vec ?? []).map((item) => convert(item, depth + 1)));
    case 'scvMap':
      return convertMap(scVal.map ?? [], depth + 1);
    case 'scvError':
      return convertError(scVal.error);
    default:
      return opaque(scVal);
  }
}

function convertMap(entries: readonly xdr.ScMapEntry[], depth: number): Value {
  const pairs = entries.map(({ key, val }) => ({ key: convert(key, depth), val: convert(val, depth) }));
  const fields = Object.create(null) as Record<string, Value>;
  for (const { key, val } of pairs) {
    const name = typeof key === 'bigint' ? key.toString() : key;
    if (typeof name !== 'string' || name in fields) return Object.freeze(pairs.map(record));
    fields[name] = val;
  }
  return Object.freeze(fields);
}

function convertError(error: xdr.ScError): Value {
  const code = error.type === 'sceContract' ? error.contractCode : error.code.name.replace(/^scec/, '');
  return record({ _error: true, type: error.type.replace(/^sce/, ''), code });
}

function opaque(scVal: xdr.ScVal): Value {
  return record({ _xdr: Buffer.from(scVal.toXdr()).toString('base64') });
}

function record(fields: ValueRecord): ValueRecord {
  return Object.freeze(Object.assign(Object.create(null) as ValueRecord, fields));
}

function hex(bytes: Uint8Array): string {
  return `0x${Buffer.from(bytes).toString('hex')}`;
}

function text(bytes: Uint8Array): string {
  return bytes.includes(0) || !isUtf8(bytes) ? hex(bytes) : Buffer.from(bytes).toString();
}

/** What a value is ordered by, worked out once so that a large key is not encoded at every comparison. */
type Rank = bigint | Buffer | readonly Rank[];

function contentOf(value: xdr.ScVal): Rank {
  if (value.type === 'scvVec') return (value.vec ?? []).map(rankOf);
  if (value.type === 'scvMap') return (value.map ?? []).flatMap(({ key, val }) => [rankOf(key), rankOf(val)]);
  const plain = value.type === 'scvAddress' ? null : toValue(value);
  if (typeof plain === 'object') return Buffer.from(value.toXdr());
  return typeof plain === 'string' ? Buffer.from(plain) : BigInt(plain);
}

function rankOf(value: xdr.ScVal): Rank {
  return [BigInt(xdr.ScValType[value.type].value), contentOf(value)];
}

/** Ranks start with their type, so two that are compared further have the same form. */
function compare(a: Rank, b: Rank): number {
  if (typeof a === 'bigint') return Number(a - (b as bigint));
  if (Buffer.isBuffer(a)) return Buffer.compare(a, b as Buffer);
  const others = b as readonly Rank[];
  for (let at = 0; at < Math.min(a.length, others.length); at++) {
    const order = compare(a[at] as Rank, others[at] as Rank);
    if (order !== 0) return order;
  }
  return a.length - others.length;
}

/** A Map for a call's arguments or a storage key. The network refuses one whose keys are out of order. */
export function sortedMap(pairs: readonly { key: xdr.ScVal; val: xdr.ScVal }[]): xdr.ScVal {
  return xdr.ScVal.scvMap(
    pairs
      .map((pair) => ({ pair, rank: rankOf(pair.key) }))
      .sort((a, b) => compare(a.rank, b.rank))
      .map(({ pair }) => new xdr.ScMapEntry(pair)),
  );
}
