import {
  type Chain,
  type Database,
  eachWithBackoff,
  type HandlerContext,
  inRounds,
  type NewRow,
  type Poll,
  type Row,
  type TableWriter,
  tokenMetadata,
} from '@starwake/core';
import { type candles, type Price, type swaps, type tables, tokens } from './tables.js';

const SIGNIFICANT_DIGITS = 18;

/** Orders prices exactly. Equal ones go by size, so that the order of merging never shows. */
function isBelow([a, b]: Price, [otherA, otherB]: Price): boolean {
  const difference = BigInt(b) * BigInt(otherA) - BigInt(otherB) * BigInt(a);
  return difference === 0n ? BigInt(a) < BigInt(otherA) : difference < 0n;
}

/** A positive fraction in plain decimal, cut off after 18 significant digits or at the point, whichever is later. */
export function decimalOf(numerator: bigint, denominator: bigint): string {
  let places = Math.max(0, SIGNIFICANT_DIGITS - 1 + String(denominator).length - String(numerator).length);
  const scaled = (): string => String((numerator * 10n ** BigInt(places)) / denominator);
  if (scaled().length < SIGNIFICANT_DIGITS) places++;
  const digits = scaled().padStart(places + 1, '0');
  const point = digits.length - places;
  const fraction = digits.slice(point).replace(/0+$/, '');
  return digits.slice(0, point) + (fraction && `.${fraction}`);
}

export type Candle = Row<typeof candles>;

/** In seconds, the longest first. Other intervals are put together from these when asked for. */
export const STORED_INTERVALS = [86_400, 3600, 60];

export function startOf(time: Date, seconds: number): Date {
  return new Date(Math.floor(time.getTime() / 1000 / seconds) * seconds * 1000);
}

/** A swap as a candle of each stored interval. None until its tokens are known. */
function candlesOf(swap: NewRow<typeof swaps>): Candle[] {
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

/** An i128 has no more digits. A token may claim billions, which no price could be scaled by. */
export const MAX_DECIMALS = 38;

function usable(decimals: unknown): number | null {
  return typeof decimals === 'number' && decimals >= 0 && decimals <= MAX_DECIMALS ? decimals : null;
}

async function noteToken(table: TableWriter<typeof tokens>, contract_id: string): Promise<void> {
  if (!(await table.get({ contract_id }))) table.insert({ contract_id });
}

async function readDecimals(
  { contract_id }: Row<typeof tokens>,
  chain: Chain,
): Promise<Row<typeof tokens>[]> {
  const decimals = usable((await tokenMetadata.fromCalls(chain, contract_id, 'decimals'))?.decimals);
  return decimals === null ? [] : [{ contract_id, decimals }];
}

/** Asks the tokens themselves, since a pool can be in scope without them. */
export function decimalsPoll(database: Database): Poll<Row<typeof tokens>, typeof tables> {
  return {
    name: 'decimals',
    everySeconds: 5,
    whileBehind: true,
    read: inRounds(database, tokens, { where: { decimals: null }, limit: 20 }, eachWithBackoff(readDecimals)),
    apply: (token, { db }) => db.tokens.upsert(token),
  };
}

/** The sep41 plugin, where it is enabled, knows a classic asset's decimals even without an RPC. */
export async function decimalsOf(database: Database, contract_id: string): Promise<number | null> {
  const own = (await database.table(tokens).get({ contract_id }))?.decimals ?? null;
  // The config may have given the table a prefix.
  const seen = database.publicTables.find(
    ({ plugin, table }) => plugin === 'sep41' && table.name.endsWith('tokens'),
  );
  if (own !== null || !seen) return own;
  return usable((await database.table(seen.table).get({ contract_id }))?.decimals);
}
