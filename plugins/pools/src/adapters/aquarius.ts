import { type ContractEvent, isList, isRecord, shape, toVariant } from '@starwake/core';
import {
  type Action,
  type Adapter,
  before,
  isContract,
  laterOwn,
  sc,
  shareMovement,
  tokenList,
} from '../adapter.js';

const { address, amount, anything, contract, each, i128, list, symbol, topicsOf, tuple, u128 } = shape;

/** Few, since the network limits how many entries one call may read. */
const TOKEN_SETS_PER_ROUND = 10;

const poolTrade = tuple(amount, amount, i128);
const routerSwap = tuple(contract, contract, contract, u128, u128);
const routerDeposit = tuple(contract, list(u128), u128);
const routerWithdraw = tuple(contract, u128, list(u128));
const addPool = tuple(contract, symbol, anything, list(anything));

function trade(event: ContractEvent): Action[] {
  const topics = topicsOf(event, symbol, contract, contract, address);
  const data = poolTrade(event.scValue);
  if (!topics || !data) return [];
  const [[, sellToken, buyToken, user], [sellAmount, buyAmount]] = [topics, data];
  return [{ kind: 'trade', pool: event.contractId, user, sellToken, buyToken, sellAmount, buyAmount }];
}

/** The pool's event names no provider. A concentrated pool's position does, or else the share token. */
function providerOf(event: ContractEvent, kind: 'deposit' | 'withdraw', shares: bigint): string | null {
  const earlier = before(event);
  const change = kind === 'deposit' ? shares : -shares;
  for (const other of [...earlier, ...laterOwn(event)]) {
    if (other.contractId !== event.contractId || other.name !== 'position_update') continue;
    const user = topicsOf(other, symbol, address)?.[1];
    if (user && tuple(anything, anything, i128)(other.scValue)?.[2] === change) return user;
  }
  const holders = new Set<string>();
  for (const other of earlier) {
    if (other.contractId === event.contractId && other.name === event.name) break;
    const movement = shareMovement(other, kind === 'deposit' ? 'mint' : 'burn');
    if (movement?.shares === shares) holders.add(movement.holder);
  }
  // Any contract can emit a mint or a burn beside the share token's, so a disputed holder counts as unknown.
  return holders.size === 1 ? ([...holders][0] as string) : null;
}

function poolLiquidity(event: ContractEvent, kind: 'deposit' | 'withdraw'): Action[] {
  const tokens = each(contract, event.scTopics.slice(1));
  const [shares, ...amounts] = list(amount)(event.scValue) ?? [];
  if (!tokens || tokens.length < 2 || shares === undefined || amounts.length !== tokens.length) return [];
  return [{ kind, pool: event.contractId, user: providerOf(event, kind, shares), tokens, amounts, shares }];
}

function fromRouter(event: ContractEvent): Action[] {
  const topics = topicsOf(event, symbol, list(contract), address);
  if (!topics) return [];
  const [kind, tokens, user] = topics;
  const change = (kind: 'deposit' | 'withdraw', pool: string, amounts: bigint[], shares: bigint): Action[] =>
    tokens.length >= 2 && amounts.length === tokens.length
      ? [{ kind, pool, user, tokens, amounts, shares }]
      : [];

  const deposit = kind === 'deposit' && routerDeposit(event.scValue);
  if (deposit) return change('deposit', ...deposit);
  const withdrawal = kind === 'withdraw' && routerWithdraw(event.scValue);
  if (withdrawal) return change('withdraw', withdrawal[0], withdrawal[2], withdrawal[1]);
  const swap = kind === 'swap' && routerSwap(event.scValue);
  if (!swap) return [];
  const [pool, sellToken, buyToken, sellAmount, buyAmount] = swap;
  return [{ kind: 'trade', pool, user, sellToken, buyToken, sellAmount, buyAmount }];
}

function creation(event: ContractEvent): Action[] {
  const tokens = topicsOf(event, symbol, list(contract))?.[1];
  const pool = addPool(event.scValue)?.[0];
  return tokens && pool ? [{ kind: 'creation', pool, tokens }] : [];
}

export const aquarius: Adapter = {
  protocol: 'aquarius',
  topics: ['trade', 'deposit_liquidity', 'withdraw_liquidity', 'swap', 'deposit', 'withdraw', 'add_pool'],
  // The router, which is also the factory.
  factories: ['CBQDHNBFBZYE4MKPWBSJOPIYLW4SFSXAXUTSXJN76GNKYVYPCKWC6QUK'],
  decode(event) {
    switch (symbol(event.scTopics[0])) {
      case 'trade':
        return trade(event);
      case 'deposit_liquidity':
        return poolLiquidity(event, 'deposit');
      case 'withdraw_liquidity':
        return poolLiquidity(event, 'withdraw');
      case 'add_pool':
        return creation(event);
      default:
        return fromRouter(event);
    }
  },
  async readTokens(pool, read) {
    const keys = ['Tokens', 'TokenA', 'TokenB', 'Token0', 'Token1'];
    const [stable, ...others] = await Promise.all(keys.map((key) => read.instance(pool, toVariant(key))));
    const pair = others.filter((token) => token !== undefined);
    return stable ?? (pair.length > 0 ? pair : read.call(pool, 'get_tokens'));
  },
  async isPoolOf(router, { id, tokens }, read) {
    const pools = await read.call(router, 'get_pools', sc.vec(tokens.map(sc.address)));
    return isRecord(pools) && Object.values(pools).includes(id);
  },
  async listPools(router, from, read) {
    const count = await read.call(router, 'get_tokens_sets_count');
    if (typeof count !== 'bigint') return null;
    if (count <= from) return { pools: [], next: from };
    const next = Math.min(Number(count), from + TOKEN_SETS_PER_ROUND);
    const sets = await read.call(router, 'get_pools_for_tokens_range', sc.u128(from), sc.u128(next));
    if (!isList(sets)) return null;
    const pools = sets.filter(isList).flatMap(([tokens, byIndex]) =>
      Object.values(isRecord(byIndex) ? byIndex : {})
        .filter(isContract)
        .map((pool) => ({ pool, tokens: tokenList(tokens) })),
    );
    return { pools, next };
  },
};
