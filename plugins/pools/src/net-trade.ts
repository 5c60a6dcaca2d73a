import type { Trade } from './adapter.js';

/** The trade of a two-token pool, from what it gained of each token. None unless one came and one went. */
export function netTrade(pool: string, user: string, gained0: bigint, gained1: bigint): Trade[] {
  if (gained0 * gained1 >= 0n) return [];
  const [sellToken, sold, bought] = gained0 > gained1 ? [0, gained0, gained1] : [1, gained1, gained0];
  return [
    { kind: 'trade', pool, user, sellToken, buyToken: 1 - sellToken, sellAmount: sold, buyAmount: -bought },
  ];
}
