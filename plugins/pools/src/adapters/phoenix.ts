import { type ContractEvent, isList, isRecord, shape } from '@starwake/core';
import { xdr } from '@stellar/stellar-sdk';
import { type Action, type Adapter, before, isContract, laterOwn, sc, shareMovement } from '../adapter.js';

const { address, amount, contract, i128, string, struct, symbol, topicsOf } = shape;

const POOLS_PER_ROUND = 100;

const swap = struct({
  sender: address,
  sell_token: contract,
  offer_amount: amount,
  buy_token: contract,
  return_amount: amount,
  spread_amount: i128,
});
const provide = struct({
  sender: address,
  token_a: contract,
  token_b: contract,
  actual_received_a: amount,
  actual_received_b: amount,
});
const withdraw = struct({
  sender: address,
  shares_amount: amount,
  return_amount_a: amount,
  return_amount_b: amount,
});

const mapNames = new Map([
  ['token_a-amount', 'actual_received_a'],
  ['token_b-amount', 'actual_received_b'],
]);

/** Most pools emit an event for each field, from `sender` on. This joins them into the Map that newer ones emit. */
function fieldsOf(event: ContractEvent): xdr.ScVal | undefined {
  if (topicsOf(event, symbol)) return event.scValue;
  if (topicsOf(event, string, string)?.[1] !== 'sender') return undefined;
  const fields = new Map([['sender', event.scValue]]);
  for (const other of laterOwn(event)) {
    const [action, field = ''] = topicsOf(other, string, string) ?? [];
    if (action !== event.name) continue;
    if (field === 'sender') break;
    const name = mapNames.get(field) ?? field;
    if (/^\w{1,32}$/.test(name)) fields.set(name, other.scValue);
  }
  return xdr.ScVal.scvMap(
    [...fields].map(([name, val]) => new xdr.ScMapEntry({ key: sc.symbol(name), val })),
  );
}

/** Only the share token says how many were minted. */
function mintedTo(provider: string, event: ContractEvent): bigint | null {
  for (const other of before(event)) {
    if (other.name === event.name) break;
    const minted = shareMovement(other, 'mint');
    if (minted?.holder === provider) return minted.shares;
  }
  return null;
}

export const phoenix: Adapter = {
  protocol: 'phoenix',
  topics: ['swap', 'provide_liquidity', 'withdraw_liquidity', 'create'],
  factories: ['CB4SVAWJA6TSRNOJZ7W2AWFW46D5VR4ZMFZKDIKXEINZCZEGZCJZCKMI'],
  decode(event): Action[] {
    const { contractId: pool, name } = event;
    if (name === 'create') {
      const created = topicsOf(event, string, string)?.[1] === 'liquidity_pool' && contract(event.scValue);
      return created ? [{ kind: 'creation', pool: created, tokens: null }] : [];
    }
    const fields = fieldsOf(event);
    const sold = name === 'swap' && swap(fields);
    if (sold) {
      const { sender: user, sell_token: sellToken, buy_token: buyToken } = sold;
      return [
        {
          kind: 'trade',
          pool,
          user,
          sellToken,
          buyToken,
          sellAmount: sold.offer_amount,
          buyAmount: sold.return_amount,
        },
      ];
    }
    const added = name === 'provide_liquidity' && provide(fields);
    if (added) {
      const tokens = [added.token_a, added.token_b];
      const amounts = [added.actual_received_a, added.actual_received_b];
      return [
        { kind: 'deposit', pool, user: added.sender, tokens, amounts, shares: mintedTo(added.sender, event) },
      ];
    }
    const removed = name === 'withdraw_liquidity' && withdraw(fields);
    if (!removed) return [];
    const amounts = [removed.return_amount_a, removed.return_amount_b];
    return [
      { kind: 'withdraw', pool, user: removed.sender, tokens: null, amounts, shares: removed.shares_amount },
    ];
  },
  async readTokens(pool, read) {
    const key = sc.symbol('CONFIG');
    const config =
      (await read.persistent(pool, key)) ??
      (await read.instance(pool, key)) ??
      (await read.call(pool, 'query_config'));
    return isRecord(config) && [config.token_a, config.token_b];
  },
  async isPoolOf(factory, { id }, read) {
    const pools = await read.call(factory, 'query_pools');
    return isList(pools) && pools.includes(id);
  },
  async listPools(factory, from, read) {
    const all = await read.call(factory, 'query_pools');
    if (!isList(all)) return null;
    const part = all.slice(from, from + POOLS_PER_ROUND);
    return {
      pools: part.filter(isContract).map((pool) => ({ pool, tokens: null })),
      next: from + part.length,
    };
  },
};
