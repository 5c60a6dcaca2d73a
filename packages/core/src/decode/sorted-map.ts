import { xdr } from '@stellar/stellar-sdk';
import { toValue } from './scval.js';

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
