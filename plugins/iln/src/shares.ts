import type { Share } from './tables.js';

/** One share for each funder, in order of first appearance. */
export function mergeShares(shares: readonly Share[]): Share[] {
  const totals = new Map<string, bigint>();
  for (const { funder, amount } of shares) totals.set(funder, (totals.get(funder) ?? 0n) + BigInt(amount));
  return [...totals].map(([funder, amount]) => ({ funder, amount: amount.toString() }));
}

export function totalOf(shares: readonly Share[]): bigint {
  return shares.reduce((total, { amount }) => total + BigInt(amount), 0n);
}
