import type { HandlerContext, NewRow, Row } from '@starwake/core';
import { noteToken } from './decimals.js';
import { isBelow } from './price.js';
import type { candles, Price, swaps, tables } from './tables.js';

export type Candle = Row<typeof candles>;

/** In seconds, the longest first. Other intervals are put together from these when asked for. */
export const STORED_INTERVALS = [86_400, 3600, 60];

export function startOf(time: Date, seconds: number): Date {
  return new Date(Math.floor(time.getTime() / 1000 / seconds) * seconds * 1000);
}

/** A swap as a candle of each stored interval. None until its tokens are known. */
export function candlesOf(swap: NewRow<typeof swaps>): Candle[] {
  const { sell_token: sold, buy_token: bought, sell_amount, buy_amount } = swap;
  if (!sold || !bought || sold === bought) return [];
  const [token_a, token_b, volume_a, volume_b] =
    sold < bought ? [sold, bought, sell_amount, buy_amount] : [bought, sold, buy_amount, sell_amount];
  const price: Price = [String(volume_a), String(volume_b)];
  const trade = `${swap.event_id}-${String(swap.hop).padStart(4, '0')}`;
  return STORED_INTERVALS.map((seconds) => ({
    token_a,
    token_b,
    seconds,
    starts_at: startOf(swap.ledger_closed_at, seconds),
    contract_id: swap.contract_id,
    open: price,
    high: price,
    low: price,
    close: price,
    volume_a,
    volume_b,
    trades: 1,
    first_trade: trade,
    last_trade: trade,
    ledger: swap.ledger,
  }));
}

/** The order of merging makes no difference, since a swap whose tokens came late joins after later ones. */
export function merge(one: Candle, other: Candle): Candle {
  const first = one.first_trade < other.first_trade ? one : other;
  const last = one.last_trade > other.last_trade ? one : other;
  return {
    ...one,
    open: first.open,
    high: isBelow(one.high, other.high) ? other.high : one.high,
    low: isBelow(one.low, other.low) ? one.low : other.low,
    close: last.close,
    volume_a: one.volume_a + other.volume_a,
    volume_b: one.volume_b + other.volume_b,
    trades: one.trades + other.trades,
    first_trade: first.first_trade,
    last_trade: last.last_trade,
    ledger: first.ledger,
  };
}

export async function addToCandles(
  { candles: table, tokens }: HandlerContext<typeof tables>['db'],
  swap: NewRow<typeof swaps>,
): Promise<void> {
  const added = candlesOf(swap);
  for (const token of added[0] ? [added[0].token_a, added[0].token_b] : []) await noteToken(tokens, token);
  const stored = await table.getMany(added);
  added.forEach((candle, position) =>
    table.upsert(stored[position] ? merge(stored[position], candle) : candle),
  );
}
