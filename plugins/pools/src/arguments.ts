import { toAddress } from '@starwake/core';
import { nativeToScVal, xdr } from '@stellar/stellar-sdk';

/** Builders of storage keys and call arguments. */
export const sc = {
  address: (address: string): xdr.ScVal => toAddress(address),
  symbol: (name: string): xdr.ScVal => xdr.ScVal.scvSymbol(name),
  u32: (value: number): xdr.ScVal => xdr.ScVal.scvU32(value),
  u128: (value: number): xdr.ScVal => nativeToScVal(value, { type: 'u128' }),
  vec: (items: xdr.ScVal[]): xdr.ScVal => xdr.ScVal.scvVec(items),
  /** A case of a Rust enum. */
  variant: (name: string): xdr.ScVal => sc.vec([sc.symbol(name)]),
};
