import { xdr } from '@stellar/stellar-sdk';
import { type EntryRead, instanceStorage } from './chain.js';
import { shape } from './shapes.js';

/** A case of a Rust enum, such as the storage key `Balance(address)`. */
export function toVariant(name: string, ...values: xdr.ScVal[]): xdr.ScVal {
  return xdr.ScVal.scvVec([xdr.ScVal.scvSymbol(name), ...values]);
}

/** The value of a contract's entry. Undefined if the read failed or there is no such entry. */
export function storedValue(read: EntryRead | null | undefined): xdr.ScVal | undefined {
  const data = read?.entry?.data;
  return data?.type === 'contractData' ? data.contractData.val : undefined;
}

/** What a contract's instance stores under a Symbol or an enum case of this name. */
export function instanceValue(read: EntryRead | null | undefined, name: string): xdr.ScVal | undefined {
  return instanceStorage(read?.entry?.data).find(
    ({ key }) => (shape.variant(key) ?? shape.text(key)) === name,
  )?.val;
}
