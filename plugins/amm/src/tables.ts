import { column, eventColumns, events, type Row, table } from '@starwake/core';
import pools from '@starwake/plugin-pools';

export const swaps = table('amm_swaps', {
  description: 'One row for each trade with a pool, so that sums count no volume twice.',
  columns: eventColumns({
    hop: column.integer().describe("0, except where one router's event stands in for several trades."),
    contract_id: column.address().describe('The pool, or the router that stands in for it.'),
    protocol: column.text(),
    role: column.oneOf('pool', 'router').describe('What `contract_id` is.'),
    pool: column.address().nullable().describe('Null when a router stands in and does not name it.'),
    sender: column.address().nullable(),
    sell_token: column.address().nullable().describe("Null until the pool's tokens are known."),
    buy_token: column.address().nullable(),
    sell_amount: column.amount({ token: 'sell_token', postgresType: 'text' }),
    buy_amount: column.amount({ token: 'buy_token', postgresType: 'text' }),
    sell_position: column
      .integer()
      .nullable()
      .describe("Among the pool's tokens, if the event gives only that."),
    buy_position: column.integer().nullable(),
    raw_event_name: column.text().nullable(),
    created_at: column.createdAt(),
  }),
  primaryKey: ['event_id', 'hop'],
  indexes: [
    { name: 'idx_swaps_contract', columns: ['contract_id', '-ledger'] },
    { name: 'idx_swaps_sender', columns: ['sender', '-ledger'] },
    { name: 'idx_swaps_tokens', columns: ['sell_token', 'buy_token', '-ledger'] },
    { name: 'idx_swaps_ledger', columns: ['-ledger'] },
    ['pool', 'event_id', 'hop'],
  ],
  relations: {
    market: { table: pools.tables.pools, on: { pool: 'contract_id' }, inverse: 'swaps' },
    sold_token: { table: 'amm_tokens', on: { sell_token: 'contract_id' } },
    bought_token: { table: 'amm_tokens', on: { buy_token: 'contract_id' } },
    transaction: { plugin: 'transactions', table: 'transactions', on: { tx_hash: 'tx_hash' } },
    event: { table: events, on: { event_id: 'event_id' } },
  },
  retention: { ledger: 'ledger' },
});

/** A price as the two amounts of the trade that set it: `token_a`'s, then `token_b`'s. */
export type Price = readonly [string, string];

export const candles = table('amm_candles', {
  description: 'The trades of each pool and pair by minute, hour and day. Prices are pairs of amounts.',
  columns: {
    token_a: column.address().describe('The one whose address sorts first.'),
    token_b: column.address(),
    seconds: column.integer().describe('60, 3600 or 86400.'),
    starts_at: column.timestamp(),
    contract_id: column.address(),
    open: column.json<Price>(),
    high: column.json<Price>().describe('The most of `token_b` for each `token_a`.'),
    low: column.json<Price>(),
    close: column.json<Price>(),
    volume_a: column.amount({ token: 'token_a' }),
    volume_b: column.amount({ token: 'token_b' }),
    trades: column.integer(),
    first_trade: column.text().describe('Its event id and hop.'),
    last_trade: column.text(),
    ledger: column.integer().describe('That of the first trade.'),
  },
  primaryKey: ['token_a', 'token_b', 'seconds', 'starts_at', 'contract_id'],
  relations: { market: { table: pools.tables.pools, on: { contract_id: 'contract_id' } } },
  // The last candle to begin before the window stays, since it may hold trades of the window, or get more.
  retention: { ledger: 'ledger', keepLatest: ['token_a', 'token_b', 'seconds', 'contract_id'] },
});

export const tokens = table('amm_tokens', {
  description: 'The tokens that have been traded, with the decimals that scale their prices.',
  columns: {
    contract_id: column.address(),
    decimals: column.integer().nullable().describe('Null until the token has answered.'),
  },
  primaryKey: ['contract_id'],
  indexes: [['decimals']],
  relations: { metadata: { plugin: 'sep41', table: 'tokens', on: { contract_id: 'contract_id' } } },
});

export const tables = { swaps, candles, tokens };

export type Swap = Row<typeof swaps>;
export type TradedToken = Row<typeof tokens>;
