import { type ContractEvent, shape } from '@starwake/core';
import { type Action, type Adapter, laterOwn, netTrade, sc } from '../adapter.js';

const { address, contract, i128, i32, struct, symbol, topicsOf, u128, u256, u32 } = shape;

const position = { owner: address, tick_lower: i32, tick_upper: i32, amount0: u128, amount1: u128 };
const swap = struct({
  sender: address,
  recipient: address,
  amount0: i128,
  amount1: i128,
  liquidity: u128,
  sqrt_price_x96: u256,
  tick: i32,
});
const mint = struct({ ...position, amount: u128, sender: address });
const burn = struct({ ...position, amount: u128 });
const collect = struct({ ...position, recipient: address });
const poolCreated = struct({ pool_address: contract, token0: contract, token1: contract, fee: u32 });

function deposit({ contractId: pool, scValue }: ContractEvent): Action[] {
  const minted = mint(scValue);
  if (!minted) return [];
  const amounts = [minted.amount0, minted.amount1];
  return [{ kind: 'deposit', pool, user: minted.sender, tokens: null, amounts, shares: minted.amount }];
}

function withdrawal(event: ContractEvent): Action[] {
  const burnt = burn(event.scValue);
  // Burning nothing only brings a position's fees up to date.
  if (!burnt || burnt.amount === 0n) return [];
  // The owner is usually the position manager, so whoever collects says more.
  const collected = laterOwn(event)
    .map((other) => (other.name === 'collect' ? collect(other.scValue) : undefined))
    .find(
      (other) =>
        other?.owner === burnt.owner &&
        other.tick_lower === burnt.tick_lower &&
        other.tick_upper === burnt.tick_upper,
    );
  const user = collected?.recipient ?? burnt.owner;
  const amounts = [burnt.amount0, burnt.amount1];
  return [{ kind: 'withdraw', pool: event.contractId, user, tokens: null, amounts, shares: burnt.amount }];
}

export const sushi: Adapter = {
  protocol: 'sushi',
  topics: ['swap', 'mint', 'burn', 'pool_created'],
  factories: ['CD3KRKGDRVWPXVB3VXLUMQKMX6XZ6Q2H334IVZD4XXNAMKSRVQL5GLYF'],
  decode(event) {
    const name = topicsOf(event, symbol)?.[0];
    if (name === 'mint') return deposit(event);
    if (name === 'burn') return withdrawal(event);
    const sold = name === 'swap' && swap(event.scValue);
    if (sold) return netTrade(event.contractId, sold.sender, sold.amount0, sold.amount1);
    const created = name === 'pool_created' && poolCreated(event.scValue);
    return created
      ? [{ kind: 'creation', pool: created.pool_address, tokens: [created.token0, created.token1] }]
      : [];
  },
  readTokens: (pool, read) => Promise.all([read.call(pool, 'token0'), read.call(pool, 'token1')]),
  async isPoolOf(factory, { id, tokens }, read) {
    const fee = await read.call(id, 'fee');
    if (typeof fee !== 'number' || fee < 0) return false;
    return (await read.call(factory, 'get_pool', ...tokens.map(sc.address), sc.u32(fee))) === id;
  },
};
