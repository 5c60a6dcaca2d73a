import { toAddress } from '@starwake/core';
import { nativeToScVal, xdr } from '@stellar/stellar-sdk';

/** Bytes that stand where an ScVal should, whether or not they decode. Only events can hold one. */
export interface RawValue {
  readonly base64: string;
}

/** A record has Symbol keys. Pairs take any key, and stay in the order given. */
export type MapFields = Readonly<Record<string, xdr.ScVal>> | readonly (readonly [xdr.ScVal, xdr.ScVal])[];

type IntegerType = 'u32' | 'i32' | 'u64' | 'i64' | 'u128' | 'i128' | 'u256' | 'i256';

function integer(type: IntegerType): (value: bigint | number) => xdr.ScVal {
  return (value) => nativeToScVal(BigInt(value), { type });
}

export function mapEntries(fields: MapFields): xdr.ScMapEntry[] {
  const pairs = Array.isArray(fields)
    ? (fields as [xdr.ScVal, xdr.ScVal][])
    : Object.entries(fields as Record<string, xdr.ScVal>)
        .sort(([a], [b]) => (a < b ? -1 : 1))
        .map(([name, value]) => [xdr.ScVal.scvSymbol(name), value] as const);
  return pairs.map(([key, val]) => new xdr.ScMapEntry({ key, val }));
}

/** Builders of contract values. */
export const sc = {
  void: (): xdr.ScVal => xdr.ScVal.scvVoid(),
  bool: (value: boolean): xdr.ScVal => xdr.ScVal.scvBool(value),
  u32: integer('u32'),
  i32: integer('i32'),
  u64: integer('u64'),
  i64: integer('i64'),
  u128: integer('u128'),
  i128: integer('i128'),
  u256: integer('u256'),
  i256: integer('i256'),
  timepoint: (seconds: bigint | number): xdr.ScVal => xdr.ScVal.scvTimepoint(BigInt(seconds)),
  duration: (seconds: bigint | number): xdr.ScVal => xdr.ScVal.scvDuration(BigInt(seconds)),
  symbol: (name: string): xdr.ScVal => xdr.ScVal.scvSymbol(name),
  /** Text, or any bytes: a String on chain need not be UTF-8. */
  string: (text: string | Uint8Array): xdr.ScVal => xdr.ScVal.scvString(text),
  /** Bytes, or their hex. */
  bytes: (bytes: string | Uint8Array): xdr.ScVal =>
    xdr.ScVal.scvBytes(typeof bytes === 'string' ? Buffer.from(bytes, 'hex') : bytes),
  /** A `G…`, `C…`, `M…`, `W…`, `B…` or `L…` address. */
  address: (address: string): xdr.ScVal => toAddress(address),
  vec: (items: readonly xdr.ScVal[]): xdr.ScVal => xdr.ScVal.scvVec([...items]),
  /** A record becomes a struct as contracts write it: Symbol keys, sorted. */
  map: (fields: MapFields): xdr.ScVal => xdr.ScVal.scvMap(mapEntries(fields)),
  /** A case of a Rust enum, as in storage keys: `sc.variant('Balance', sc.address(holder))`. */
  variant: (name: string, ...values: xdr.ScVal[]): xdr.ScVal =>
    xdr.ScVal.scvVec([xdr.ScVal.scvSymbol(name), ...values]),
  /** A contract's own error code. */
  error: (code: number): xdr.ScVal => xdr.ScVal.scvError(xdr.ScError.sceContract(code)),
  /** Base64 that an event carries unchanged: recorded XDR, or XDR that nothing can decode. */
  raw: (base64: string): RawValue => ({ base64 }),
};
