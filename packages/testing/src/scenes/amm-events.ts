import type { xdr } from '@stellar/stellar-sdk';
import { event, type ScriptedEvent } from '../chain/script.js';
import { contract } from '../values/addresses.js';
import { entry } from '../values/entry.js';
import { sc } from '../values/sc.js';

export interface Pool {
  readonly id: string;
  readonly tokens: readonly [string, string];
}

export interface Swap {
  readonly user: string;
  /** The position of the token that the user sells. */
  readonly side: 0 | 1;
  readonly sold: bigint;
  readonly bought: bigint;
}

export interface Stake {
  readonly user: string;
  readonly amounts: readonly [bigint, bigint];
  readonly shares: bigint;
}

/** How one protocol's contracts store a pool and tell of what happens to it. */
export interface Venue {
  storage(pool: Pool): xdr.LedgerEntryData[];
  create(pool: Pool): ScriptedEvent[];
  swap(pool: Pool, swap: Swap): ScriptedEvent[];
  deposit(pool: Pool, stake: Stake): ScriptedEvent[];
  withdraw(pool: Pool, stake: Stake): ScriptedEvent[];
}

/** The simulated ones have mainnet's addresses, so that plugins know them without options. Comet has none there. */
const factories = {
  soroswap: 'CA4HEQTL2WPEUYKYKCDOHCDNIV4QHNJ7EL4J4NQ6VADP7SYHVRYZ7AW2',
  soroswapRouter: 'CAG5LRYQ5JVEUI5TEID72EYOVX44TTUJT5BQR2J6J77FH65PCCFAJDDH',
  aquarius: 'CBQDHNBFBZYE4MKPWBSJOPIYLW4SFSXAXUTSXJN76GNKYVYPCKWC6QUK',
  phoenix: 'CB4SVAWJA6TSRNOJZ7W2AWFW46D5VR4ZMFZKDIKXEINZCZEGZCJZCKMI',
  sushi: 'CD3KRKGDRVWPXVB3VXLUMQKMX6XZ6Q2H334IVZD4XXNAMKSRVQL5GLYF',
  comet: contract('Comet factory'),
};

type Fields = Record<string, string | bigint | xdr.ScVal>;

function valueOf(value: Fields[string]): xdr.ScVal {
  return typeof value === 'string' ? sc.address(value) : typeof value === 'bigint' ? sc.i128(value) : value;
}

/** Text is an address, and a `bigint` an i128. */
function struct(fields: Fields): xdr.ScVal {
  return sc.map(Object.fromEntries(Object.entries(fields).map(([name, value]) => [name, valueOf(value)])));
}

function tuple(...items: Fields[string][]): xdr.ScVal {
  return sc.vec(items.map(valueOf));
}

/** The token sold, then the token bought. */
function pathOf({ tokens: [a, b] }: Pool, { side }: Swap): [string, string] {
  return side === 0 ? [a, b] : [b, a];
}

function soroswapLiquidity(pairAction: string, routerAction: string): Venue['deposit'] {
  return ({ id, tokens: [token_a, token_b] }, { user: to, amounts: [a, b], shares: liquidity }) => [
    event(
      id,
      [sc.string('SoroswapPair'), pairAction],
      struct({ to, amount_0: a, amount_1: b, liquidity, new_reserve_0: a * 500n, new_reserve_1: b * 500n }),
    ),
    event(
      factories.soroswapRouter,
      [sc.string('SoroswapRouter'), routerAction],
      struct({ to, pair: id, token_a, token_b, amount_a: a, amount_b: b, liquidity }),
    ),
  ];
}

const soroswap: Venue = {
  storage: ({ id, tokens }) => [
    entry.instance(id, { storage: tokens.map((token, key) => [sc.u32(key), sc.address(token)] as const) }),
  ],
  create: ({ id: pair, tokens: [token_0, token_1] }) => [
    event(
      factories.soroswap,
      [sc.string('SoroswapFactory'), 'new_pair'],
      struct({ pair, token_0, token_1, new_pairs_length: sc.u32(1) }),
    ),
  ],
  swap(pool, swap) {
    const { user: to, side, sold, bought } = swap;
    const nothing = { amount_0_in: 0n, amount_1_in: 0n, amount_0_out: 0n, amount_1_out: 0n };
    return [
      event(
        pool.id,
        [sc.string('SoroswapPair'), 'swap'],
        struct({ ...nothing, to, [`amount_${side}_in`]: sold, [`amount_${1 - side}_out`]: bought }),
      ),
      event(
        factories.soroswapRouter,
        [sc.string('SoroswapRouter'), 'swap'],
        struct({ to, path: tuple(...pathOf(pool, swap)), amounts: tuple(sold, bought) }),
      ),
    ];
  },
  deposit: soroswapLiquidity('deposit', 'add'),
  withdraw: soroswapLiquidity('withdraw', 'remove'),
};

const aquarius: Venue = {
  storage: ({ id, tokens: [a, b] }) => [
    entry.instance(id, {
      storage: [
        [sc.variant('TokenA'), sc.address(a)],
        [sc.variant('TokenB'), sc.address(b)],
      ],
    }),
  ],
  create: ({ id, tokens }) => [
    event(
      factories.aquarius,
      ['add_pool', tuple(...tokens)],
      tuple(id, sc.symbol('constant'), sc.bytes(new Uint8Array(32)), tuple(sc.u32(30))),
    ),
  ],
  swap: (pool, swap) => [
    event(
      pool.id,
      ['trade', ...pathOf(pool, swap), factories.aquarius],
      tuple(swap.sold, swap.bought, (swap.sold * 3n) / 1000n),
    ),
    event(
      factories.aquarius,
      ['swap', tuple(...pool.tokens), swap.user],
      tuple(pool.id, ...pathOf(pool, swap), sc.u128(swap.sold), sc.u128(swap.bought)),
    ),
  ],
  deposit: ({ id, tokens }, { user, amounts, shares }) => [
    event(id, ['deposit_liquidity', ...tokens], tuple(shares, ...amounts)),
    event(
      factories.aquarius,
      ['deposit', tuple(...tokens), user],
      tuple(id, sc.vec(amounts.map(sc.u128)), sc.u128(shares)),
    ),
  ],
  withdraw: ({ id, tokens }, { user, amounts, shares }) => [
    event(id, ['withdraw_liquidity', ...tokens], tuple(shares, ...amounts)),
    event(
      factories.aquarius,
      ['withdraw', tuple(...tokens), user],
      tuple(id, sc.u128(shares), sc.vec(amounts.map(sc.u128))),
    ),
  ],
};

function eventPerField(pool: string, action: string, fields: Fields): ScriptedEvent[] {
  return Object.entries(fields).map(([name, value]) =>
    event(pool, [sc.string(action), sc.string(name)], valueOf(value)),
  );
}

const phoenix: Venue = {
  storage: ({ id, tokens: [token_a, token_b] }) => [
    entry.instance(id),
    entry.contractData(id, sc.symbol('CONFIG'), struct({ token_a, token_b })),
  ],
  create: ({ id }) => [
    event(factories.phoenix, [sc.string('create'), sc.string('liquidity_pool')], sc.address(id)),
  ],
  swap(pool, swap) {
    const [sell_token, buy_token] = pathOf(pool, swap);
    return eventPerField(pool.id, 'swap', {
      sender: swap.user,
      sell_token,
      offer_amount: swap.sold,
      'actual received amount': swap.sold,
      buy_token,
      return_amount: swap.bought,
      spread_amount: swap.bought / 2000n,
      referral_fee_amount: 0n,
    });
  },
  deposit: ({ id, tokens: [token_a, token_b] }, { user: sender, amounts: [a, b], shares }) => [
    event(contract(`shares of ${id}`), ['mint', id, sender], sc.i128(shares)),
    ...eventPerField(id, 'provide_liquidity', {
      sender,
      token_a,
      'token_a-amount': a,
      token_b,
      'token_b-amount': b,
    }),
  ],
  withdraw: ({ id }, { user: sender, amounts: [a, b], shares }) =>
    eventPerField(id, 'withdraw_liquidity', {
      sender,
      shares_amount: shares,
      return_amount_a: a,
      return_amount_b: b,
    }),
};

const comet: Venue = {
  storage: ({ id, tokens }) => [
    entry.instance(id),
    entry.contractData(id, sc.variant('AllTokenVec'), tuple(...tokens)),
  ],
  create: ({ id: pool }) => [
    event(factories.comet, ['LOG', 'NEW_POOL'], struct({ caller: factories.comet, pool })),
  ],
  swap(pool, swap) {
    const [token_in, token_out] = pathOf(pool, swap);
    return [
      event(
        pool.id,
        ['POOL', 'swap'],
        struct({
          caller: swap.user,
          token_in,
          token_out,
          token_amount_in: swap.sold,
          token_amount_out: swap.bought,
        }),
      ),
    ];
  },
  deposit: ({ id, tokens }, { user: caller, amounts }) =>
    ([0, 1] as const).map((side) =>
      event(
        id,
        ['POOL', 'join_pool'],
        struct({ caller, token_in: tokens[side], token_amount_in: amounts[side] }),
      ),
    ),
  withdraw: ({ id, tokens }, { user: caller, amounts, shares }) => [
    event(id, ['transfer', caller, id], sc.i128(shares)),
    event(id, ['burn', id], sc.i128(shares)),
    ...([0, 1] as const).map((side) =>
      event(
        id,
        ['POOL', 'exit_pool'],
        struct({ caller, token_out: tokens[side], token_amount_out: amounts[side] }),
      ),
    ),
  ],
};

function sushiPosition({ amounts: [a, b] }: Stake): Fields {
  const range = { tick_lower: sc.i32(-18_720), tick_upper: sc.i32(-12_480) };
  return { ...range, owner: contract('Sushi positions'), amount0: sc.u128(a), amount1: sc.u128(b) };
}

const sushi: Venue = {
  storage: ({ id }) => [entry.instance(id)],
  create: ({ id, tokens: [token0, token1] }) => [
    event(
      factories.sushi,
      ['pool_created'],
      struct({ pool_address: id, token0, token1, fee: sc.u32(3000), tick_spacing: sc.i32(60) }),
    ),
  ],
  swap({ id }, { user, side, sold, bought }) {
    const state = {
      liquidity: sc.u128(10n ** 13n),
      sqrt_price_x96: sc.u256(2n ** 95n),
      tick: sc.i32(-13_864),
    };
    return [
      event(
        id,
        ['swap'],
        struct({
          ...state,
          sender: user,
          recipient: user,
          [`amount${side}`]: sold,
          [`amount${1 - side}`]: -bought,
        }),
      ),
    ];
  },
  deposit: ({ id }, stake) => [
    event(
      id,
      ['mint'],
      struct({ ...sushiPosition(stake), sender: stake.user, amount: sc.u128(stake.shares) }),
    ),
  ],
  withdraw: ({ id }, stake) => [
    event(id, ['burn'], struct({ ...sushiPosition(stake), amount: sc.u128(stake.shares) })),
    event(id, ['collect'], struct({ ...sushiPosition(stake), recipient: stake.user })),
  ],
};

export const venues = { soroswap, aquarius, phoenix, comet, sushi };

/** Builds the events and storage of the five exchanges that the pools plugin knows. */
export const dex = { venues, factories, struct, tuple };
