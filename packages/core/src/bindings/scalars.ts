import { nativeToScVal, xdr } from '@stellar/stellar-sdk';
import { toAddress, toValue } from '../decode/scval.js';
import type { Value } from '../decode/value.js';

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

export const scalars = {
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
