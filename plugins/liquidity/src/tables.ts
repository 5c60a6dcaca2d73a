import { column, eventColumns, events, type Row, table } from '@starwake/core';
import pools from '@starwake/plugin-pools';

export const liquidityEvents = table('liquidity_events', {
  description: 'One row for each deposit into a pool and each withdrawal.',
  columns: eventColumns({
    contract_id: column.address().describe('The pool, or the router that stands in for it.'),
    protocol: column.text(),
    role: column.oneOf('pool', 'router').describe('What `contract_id` is.'),
    pool: column.address(),
    event_kind: column.oneOf('deposit', 'withdraw'),
    provider: column.address().nullable().describe('Null when no event in scope names one.'),
    token_a: column.address().nullable().describe("Null until the pool's tokens are known."),
    token_b: column.address().nullable(),
    amount_a: column.amount({ token: 'token_a', postgresType: 'text' }).nullable(),
    amount_b: column
      .amount({ token: 'token_b', postgresType: 'text' })
      .nullable()
      .describe('Null when only one token moved.'),
    shares: column
      .amount({ postgresType: 'text' })
      .nullable()
      .describe('Null when no event in scope counts them.'),
    extra_tokens: column.json<readonly string[]>().nullable().describe('The third token and any after it.'),
    extra_amounts: column.json<readonly string[]>().nullable().describe('Their amounts.'),
    raw_event_name: column.text().nullable(),
    created_at: column.createdAt(),
  }),
  primaryKey: ['event_id'],
  indexes: [
    { name: 'idx_liquidity_contract', columns: ['contract_id', '-ledger'] },
    { name: 'idx_liquidity_provider', columns: ['provider', 'contract_id', '-ledger'] },
    { name: 'idx_liquidity_token', columns: ['token_a'] },
    { name: 'idx_liquidity_ledger', columns: ['-ledger'] },
    ['pool', 'event_id'],
  ],
  relations: {
    market: { table: pools.tables.pools, on: { pool: 'contract_id' }, inverse: 'liquidity_events' },
    first_token: { plugin: 'sep41', table: 'tokens', on: { token_a: 'contract_id' } },
    second_token: { plugin: 'sep41', table: 'tokens', on: { token_b: 'contract_id' } },
    transaction: { plugin: 'transactions', table: 'transactions', on: { tx_hash: 'tx_hash' } },
    event: { table: events, on: { event_id: 'event_id' } },
  },
  retention: { ledger: 'ledger' },
});

export const tables = { liquidityEvents };

export type LiquidityEvent = Row<typeof liquidityEvents>;
