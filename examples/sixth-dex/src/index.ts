import { type ContractEvent, definePlugin, shape } from '@starwake/core';
import pools, { type Action, type Adapter, adapters } from '@starwake/plugin-pools';

const { address, amount, bool, struct, symbol, topicsOf, tuple } = shape;

const swap = struct({ a_for_b: bool, sold: amount, bought: amount });
const liquidity = struct({ amounts: tuple(amount, amount), shares: amount });

/** Anyone can emit these topics, so an event counts only if all of it has the right shape. */
function decode(event: ContractEvent): Action[] {
  const [, kind, user] = topicsOf(event, symbol, symbol, address) ?? [];
  if (!user) return [];
  const pool = event.contractId;

  const trade = kind === 'swap' && swap(event.scValue);
  if (trade) {
    // Positions among the pool's tokens, which `readTokens` gives.
    const [sellToken, buyToken] = trade.a_for_b ? [0, 1] : [1, 0];
    return [
      { kind: 'trade', pool, user, sellToken, buyToken, sellAmount: trade.sold, buyAmount: trade.bought },
    ];
  }
  if (kind !== 'deposit' && kind !== 'withdraw') return [];
  const change = liquidity(event.scValue);
  return change ? [{ kind, pool, user, tokens: null, ...change }] : [];
}

const sixth: Adapter = {
  protocol: 'sixth',
  topics: ['sixth'],
  decode,
  readTokens: (pool, read) => read.call(pool, 'tokens'),
};

export default definePlugin({
  name: 'sixth-dex',
  // Raise it when the adapter would give other rows.
  version: 1,
  description: 'Swaps and liquidity of the Sixth DEX.',
  requires: [pools],
  extend: ({ add }) => add(adapters, sixth),
});
