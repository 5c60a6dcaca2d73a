import {
  type Database,
  type FromSchemas,
  HttpError,
  type ListQuery,
  type ListRouteOptions,
  paging,
  type Routes,
  schemas,
} from '@starwake/core';
import { type Pool, pools, type Trust, verifiedFilter as verified } from '@starwake/plugin-pools';
import {
  type Candle,
  decimalOf,
  decimalsOf,
  MAX_DECIMALS,
  merge,
  startOf,
  STORED_INTERVALS,
} from './candles.js';
import { candles, type Price, swaps } from './tables.js';

const { contract } = schemas;
const protocol = { type: 'string', maxLength: 32, description: 'Such as `soroswap`.' } as const;

const swapQuery = { protocol, verified } as const;
const NO_POOL = 'no pool with this address has been indexed';

async function poolOf(database: Database, id: string): Promise<Pool> {
  const pool = await database.table(pools).get({ contract_id: id });
  if (!pool) throw new HttpError(404, 'not_found', NO_POOL);
  return pool;
}

export function addRoutes(routes: Routes, trust: Trust): void {
  const options: ListRouteOptions<typeof swaps, typeof swapQuery> = {
    summary: 'Swaps, newest first',
    filters: ['sender', 'sell_token', 'buy_token', 'protocol'],
    period: true,
    order: ['-ledger'],
    query: swapQuery,
    narrow: ({ params, query }) => ({ modify: trust.where(query.verified, params.id) }),
  };
  routes.list('/swaps', swaps, options);
  routes.list('/contracts/:id/swaps', swaps, {
    ...options,
    summary: "A pool's swaps, newest first",
    params: { id: 'contract_id' },
  });

  routes.list('/pools', pools, {
    summary: 'Pools, the most recently active first',
    filters: ['protocol'],
    order: ['-last_seen_ledger'],
    query: { protocol, verified, token: { ...contract, description: 'One of its tokens.' } },
    narrow: ({ query: { token, verified } }) => ({
      modify(query) {
        trust.where(verified)?.(query);
        // An address holds no wildcard, and cannot be a part of another.
        if (token) void query.whereRaw('cast(?? as text) like ?', ['tokens', `%${token}%`]);
      },
    }),
  });
  routes.row('/pools/:id', pools, { summary: 'One pool', params: { id: 'contract_id' }, missing: NO_POOL });
}

const INTERVALS = { '1m': 60, '5m': 300, '15m': 900, '1h': 3600, '4h': 14_400, '1d': 86_400 };

const time = { type: 'string', format: 'date-time' } as const;
const decimals = {
  type: 'integer',
  minimum: 0,
  maximum: MAX_DECIMALS,
  description: "Scales prices to whole tokens. Default: the token's own.",
} as const;
const candleQuery = {
  interval: { type: 'string', enum: ['1m', '5m', '15m', '1h', '4h', '1d'], default: '1h' },
  from: { ...time, description: 'The oldest candle is the one that holds this time.' },
  to: { ...time, description: 'The newest candle is the one that holds this time.' },
  limit: { ...paging.limit, default: 200 },
  after: { ...time, description: paging.after.description },
  base_decimals: decimals,
  quote_decimals: decimals,
} as const;

type Query = FromSchemas<typeof candleQuery> & {
  base: string;
  quote: string;
  pool?: string;
  modify?: ListQuery<typeof candles>['modify'];
};

const text = { type: 'string' } as const;
const price = { anyOf: [text, { type: 'null' }], description: 'Null while decimals are unknown.' } as const;
const scale = { anyOf: [{ type: 'integer' }, { type: 'null' }] } as const;
const response = {
  type: 'object',
  properties: {
    base: text,
    quote: text,
    base_decimals: scale,
    quote_decimals: scale,
    interval: text,
    data: {
      type: 'array',
      items: {
        type: 'object',
        properties: {
          time,
          open: price,
          high: price,
          low: price,
          close: price,
          base_volume: text,
          quote_volume: text,
          trades: { type: 'integer' },
        },
      },
    },
    next_cursor: { anyOf: [text, { type: 'null' }] },
  },
} as const;

function present(
  candle: Candle,
  base: string,
  base_decimals: number | null,
  quote_decimals: number | null,
): object {
  const isFlipped = base !== candle.token_a;
  const priceOf = ([a, b]: Price): string | null =>
    base_decimals === null || quote_decimals === null
      ? null
      : decimalOf(
          BigInt(isFlipped ? a : b) * 10n ** BigInt(base_decimals),
          BigInt(isFlipped ? b : a) * 10n ** BigInt(quote_decimals),
        );
  return {
    time: candle.starts_at,
    open: priceOf(candle.open),
    high: priceOf(isFlipped ? candle.low : candle.high),
    low: priceOf(isFlipped ? candle.high : candle.low),
    close: priceOf(candle.close),
    base_volume: isFlipped ? candle.volume_b : candle.volume_a,
    quote_volume: isFlipped ? candle.volume_a : candle.volume_b,
    trades: candle.trades,
  };
}

/** Client times can lie outside the years that a column holds, and no ledger closed there. */
function boundOf(milliseconds: number): Date {
  return new Date(Math.min(Math.max(milliseconds, 0), Date.UTC(9999, 0)));
}

async function listCandles(database: Database, query: Query): Promise<object> {
  const { base, quote, interval, from, to, after, limit } = query;
  if (base === quote) throw new HttpError(400, 'bad_request', 'base and quote must be two different tokens');
  const seconds = INTERVALS[interval];
  const start = (time: string): number => startOf(new Date(time), seconds).getTime();
  const end = Math.min(to ? start(to) + seconds * 1000 : Infinity, after ? start(after) : Infinity);
  const [token_a, token_b] = [base, quote].sort();
  const parts = database.table(candles).scan({
    where: {
      token_a,
      token_b,
      seconds: STORED_INTERVALS.find((stored) => seconds % stored === 0),
      starts_at: { gte: boundOf(from ? start(from) : 0), lt: boundOf(end) },
      contract_id: query.pool,
    },
    modify: query.modify,
    order: ['-starts_at'],
  });

  const merged = new Map<number, Candle>();
  let next_cursor: Date | null = null;
  for await (const part of parts) {
    const starts_at = startOf(part.starts_at, seconds);
    const candle = merged.get(starts_at.getTime());
    if (!candle && merged.size === limit) {
      next_cursor = new Date(Math.min(...merged.keys()));
      break;
    }
    merged.set(starts_at.getTime(), candle ? merge(candle, part) : { ...part, starts_at });
  }
  const base_decimals = query.base_decimals ?? (await decimalsOf(database, base));
  const quote_decimals = query.quote_decimals ?? (await decimalsOf(database, quote));
  return {
    base,
    quote,
    base_decimals,
    quote_decimals,
    interval,
    data: [...merged.values()].map((candle) => present(candle, base, base_decimals, quote_decimals)),
    next_cursor,
  };
}

export function addCandleRoutes(routes: Routes, database: Database, trust: Trust): void {
  routes.get(
    '/pairs/:base/:quote/candles',
    {
      summary: "A pair's price and volume over its trusted pools, newest first",
      params: { base: contract, quote: contract },
      query: { ...candleQuery, pool: contract, verified },
      response,
    },
    ({ params, query }) =>
      listCandles(database, { ...query, ...params, modify: trust.where(query.verified, query.pool) }),
  );

  routes.get(
    '/pools/:id/candles',
    {
      summary: "The price and volume of a pool's first token in its second, newest first",
      params: { id: contract },
      query: candleQuery,
      response,
    },
    async ({ params, query }) => {
      const { token_a: base, token_b: quote } = await poolOf(database, params.id);
      if (!base || !quote)
        throw new HttpError(
          404,
          'not_found',
          "this pool's tokens are not known yet; reading them needs an RPC",
        );
      return listCandles(database, { ...query, base, quote, pool: params.id });
    },
  );
}
