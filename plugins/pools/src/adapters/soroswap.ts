import { type ContractEvent, shape } from '@starwake/core';
import { type Action, type Adapter, isContract, netTrade, sc, type Trade } from '../adapter.js';

const { address, amount, contract, list, string, struct, symbol, topicsOf, u32 } = shape;

const PAIRS_PER_ROUND = 20;

const pairSwap = struct({
  to: address,
  amount_0_in: amount,
  amount_1_in: amount,
  amount_0_out: amount,
  amount_1_out: amount,
});
const pairLiquidity = struct({
  to: address,
  amount_0: amount,
  amount_1: amount,
  liquidity: amount,
  new_reserve_0: amount,
  new_reserve_1: amount,
});
const routerSwap = struct({ to: address, path: list(contract), amounts: list(amount) });
const routerLiquidity = struct({
  to: address,
  pair: contract,
  token_a: contract,
  token_b: contract,
  amount_a: amount,
  amount_b: amount,
  liquidity: amount,
});
const newPair = struct({ pair: contract, token_0: contract, token_1: contract, new_pairs_length: u32 });

function fromPair({ contractId: pool, scValue }: ContractEvent, action: string): Action[] {
  if (action === 'swap') {
    const swap = pairSwap(scValue);
    if (!swap) return [];
    return netTrade(
      pool,
      swap.to,
      swap.amount_0_in - swap.amount_0_out,
      swap.amount_1_in - swap.amount_1_out,
    );
  }
  if (action !== 'deposit' && action !== 'withdraw') return [];
  const change = pairLiquidity(scValue);
  if (!change) return [];
  const amounts = [change.amount_0, change.amount_1];
  return [{ kind: action, pool, user: change.to, tokens: null, amounts, shares: change.liquidity }];
}

/** One event covers the whole path. */
function routerHops({ scValue }: ContractEvent): Trade[] {
  const swap = routerSwap(scValue);
  if (!swap || swap.path.length !== swap.amounts.length) return [];
  return swap.path.slice(1).map((buyToken, hop) => ({
    kind: 'trade',
    pool: null,
    user: swap.to,
    sellToken: swap.path[hop] as string,
    buyToken,
    sellAmount: swap.amounts[hop] as bigint,
    buyAmount: swap.amounts[hop + 1] as bigint,
  }));
}

function fromRouter(event: ContractEvent, action: string): Action[] {
  if (action === 'swap') return routerHops(event);
  const change = (action === 'add' || action === 'remove') && routerLiquidity(event.scValue);
  if (!change) return [];
  return [
    {
      kind: action === 'add' ? 'deposit' : 'withdraw',
      pool: change.pair,
      user: change.to,
      tokens: [change.token_a, change.token_b],
      amounts: [change.amount_a, change.amount_b],
      shares: change.liquidity,
    },
  ];
}

export const soroswap: Adapter = {
  protocol: 'soroswap',
  topics: ['SoroswapPair', 'SoroswapRouter', 'SoroswapFactory'],
  factories: [
    'CA4HEQTL2WPEUYKYKCDOHCDNIV4QHNJ7EL4J4NQ6VADP7SYHVRYZ7AW2',
    // The router.
    'CAG5LRYQ5JVEUI5TEID72EYOVX44TTUJT5BQR2J6J77FH65PCCFAJDDH',
  ],
  decode(event) {
    const [emitter, action = ''] = topicsOf(event, string, symbol) ?? [];
    if (emitter === 'SoroswapPair') return fromPair(event, action);
    if (emitter === 'SoroswapRouter') return fromRouter(event, action);
    const created = action === 'new_pair' && newPair(event.scValue);
    return created
      ? [{ kind: 'creation', pool: created.pair, tokens: [created.token_0, created.token_1] }]
      : [];
  },
  readTokens: (pool, read) => Promise.all([0, 1].map((key) => read.instance(pool, sc.u32(key)))),
  isPoolOf: async (factory, { id, tokens }, read) =>
    (await read.call(factory, 'get_pair', ...tokens.map(sc.address))) === id,
  async listPools(factory, from, read) {
    const count = await read.call(factory, 'all_pairs_length');
    if (typeof count !== 'number') return null;
    const length = Math.min(count - from, PAIRS_PER_ROUND);
    const pairs = await Promise.all(
      Array.from({ length }, (_, offset) => read.call(factory, 'all_pairs', sc.u32(from + offset))),
    );
    if (!pairs.every(isContract)) return null;
    return { pools: pairs.map((pool) => ({ pool, tokens: null })), next: from + length };
  },
};
