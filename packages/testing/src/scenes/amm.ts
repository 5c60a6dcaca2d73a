import { call, type ScriptedCall } from '../chain/script.js';
import { cast, type Scene, type Stage, Token, wave } from '../demo/scene.js';
import { account, assetContract, contract } from '../values/addresses.js';
import { sc } from '../values/sc.js';
import { type Pool, type Venue, venues } from './amm-events.js';

const { accounts, xlm, usdc } = cast;
const novaAsset = `NOVA:${account('NOVA issuer')}`;
const nova = new Token(assetContract(novaAsset), novaAsset, 'NOVA', 7, novaAsset);

interface Market extends Pool {
  readonly venue: Venue;
  readonly pair: readonly [Token, Token];
  /** The chance of a swap in a ledger. */
  readonly activity: number;
}

function market(protocol: keyof typeof venues, base: Token, quote: Token, activity: number): Market {
  const id = contract(`${protocol} ${base.symbol} ${quote.symbol}`);
  return { id, tokens: [base.id, quote.id], venue: venues[protocol], pair: [base, quote], activity };
}

const markets = [
  market('soroswap', xlm, usdc, 0.5),
  market('aquarius', xlm, usdc, 0.4),
  market('sushi', xlm, usdc, 0.15),
  market('phoenix', nova, usdc, 0.2),
  market('comet', nova, xlm, 0.15),
];

function dollarsFor(token: Token, ledger: number): number {
  if (token === xlm)
    return 0.25 * (1 + 0.08 * wave(ledger, 4300) + 0.03 * wave(ledger, 410) + 0.006 * wave(ledger, 47));
  return token === nova ? 1.8 * (1 + 0.2 * wave(ledger, 2900) + 0.05 * wave(ledger, 230)) : 1;
}

/** As much of the token as is worth so many dollars. */
function worth(dollars: number, token: Token, ledger: number): bigint {
  return BigInt(Math.round((dollars / dollarsFor(token, ledger)) * 10 ** token.decimals));
}

function swap({ random, submit }: Stage, pool: Market, ledger: number): void {
  const [base, quote] = pool.pair;
  const priceAt = (at: number): number => dollarsFor(base, at) / dollarsFor(quote, at);
  const side = random.chance(priceAt(ledger + 1) > priceAt(ledger) ? 0.35 : 0.65) ? 0 : 1;
  const [given, taken] = side === 0 ? [base, quote] : [quote, base];
  const user = random.pick(accounts);
  const dollars = 5 * 1000 ** random.fraction();
  const sold = worth(dollars, given, ledger);
  // Less the pool's fee, and slippage that grows with size.
  const bought = worth(dollars * (0.997 - dollars / 2_000_000), taken, ledger);
  const payments = [given.transfer(user, pool.id, sold), taken.transfer(pool.id, user, bought)];
  const transfer = ({ id }: Token, from: string, to: string, amount: bigint): ScriptedCall =>
    call(id, 'transfer', [sc.address(from), sc.address(to), sc.i128(amount)]);
  submit({
    source: user,
    call: {
      ...call(pool.id, 'swap', [sc.address(user), sc.u32(side), sc.i128(sold)], sc.i128(bought)),
      calls: [transfer(given, user, pool.id, sold), transfer(taken, pool.id, user, bought)],
    },
    events: [...payments, ...pool.venue.swap(pool, { user, side, sold, bought })],
  });
}

/** Puts liquidity in, and gives the step that takes it out again. */
function provide({ random, submit }: Stage, pool: Market, ledger: number): (ledger: number) => void {
  const [base, quote] = pool.pair;
  const user = random.pick(accounts);
  const dollars = random.integer(200, 20_000);
  const shares = BigInt(dollars) * 10n ** 7n;
  function settle(action: 'deposit' | 'withdraw', at: number): void {
    const amounts = [worth(dollars, base, at), worth(dollars, quote, at)] as const;
    const [from, to] = action === 'deposit' ? [user, pool.id] : [pool.id, user];
    const payments = [base.transfer(from, to, amounts[0]), quote.transfer(from, to, amounts[1])];
    submit({ events: [...payments, ...pool.venue[action](pool, { user, amounts, shares })] });
  }
  settle('deposit', ledger);
  return (at) => settle('withdraw', at);
}

/** A pool of each protocol, trading at prices that drift, while providers come and go. */
export const amm: Scene = {
  name: 'amm',
  setUp(stage) {
    const { chain, random, submit } = stage;
    chain.stubCall(nova.id, 'decimals', sc.u32(nova.decimals));
    for (const pool of markets) submit({ events: pool.venue.create(pool), set: pool.venue.storage(pool) });
    const exits: ((ledger: number) => void)[] = [];
    return ({ ledger }) => {
      for (const pool of markets) if (random.chance(pool.activity)) swap(stage, pool, ledger);
      if (random.chance(0.1)) exits.push(provide(stage, random.pick(markets), ledger));
      else if (random.chance(0.07)) exits.shift()?.(ledger);
    };
  },
};
