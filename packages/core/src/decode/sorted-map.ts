import { xdr } from '@stellar/stellar-sdk';
import { toValue } from './scval.js';

function compare(a: xdr.ScVal, b: xdr.ScVal): number {
  const [left, right] = [toValue(a), toValue(b)];
  if (a.type !== b.type || a.type === 'scvAddress') return Buffer.compare(a.toXdr(), b.toXdr());
  if (typeof left === 'string') return Buffer.compare(Buffer.from(left), Buffer.from(right as string));
  if (typeof left !== 'object') return Number(BigInt(left) - BigInt(right as bigint));
  const [first = [], second = []] = [a, b].map((value) =>
    value.type === 'scvMap'
      ? value.map?.flatMap(({ key, val }) => [key, val])
      : value.type === 'scvVec'
        ? (value.vec ?? [])
        : [],
  );
  const orders = first.slice(0, second.length).map((item, at) => compare(item, second[at] as xdr.ScVal));
  return orders.find((order) => order !== 0) ?? first.length - second.length;
}

/** A Map for a call's arguments or a storage key. The network refuses one whose keys are out of order. */
export function sortedMap(pairs: readonly { key: xdr.ScVal; val: xdr.ScVal }[]): xdr.ScVal {
  return xdr.ScVal.scvMap(
    pairs.toSorted((a, b) => compare(a.key, b.key)).map((pair) => new xdr.ScMapEntry(pair)),
  );
}
