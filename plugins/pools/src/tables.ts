import { column, type Row, table } from '@starwake/core';

export const pools = table('amm_pools', {
  description:
    'Every pool that a known factory has announced or listed, or that has traded or changed its liquidity.',
  columns: {
    contract_id: column.address(),
    protocol: column.text(),
    token_a: column.address().nullable().describe('Null until the tokens are known.'),
    token_b: column.address().nullable(),
    tokens: column.json<readonly string[]>().nullable().describe("All of them, in the pool's order."),
    tokens_partial: column
      .boolean()
      .default(false)
      .describe(
        'True while only its trades and deposits have named tokens. It may have more, or another order.',
      ),
    verified: column
      .boolean()
      .nullable()
      .describe('Whether a known factory vouches for it. Null until the factories could be asked.'),
    factory: column.address().nullable().describe('The factory or router that vouches for it.'),
    named: column
      .boolean()
      .default(false)
      .describe('Whether the config names it, which makes it trusted too.'),
    created_ledger: column.integer().nullable().describe('Null when its creation was not indexed.'),
    first_seen_ledger: column.integer(),
    last_seen_ledger: column.integer().nullable().describe('Null while only its factory has listed it.'),
  },
  primaryKey: ['contract_id'],
  indexes: [['token_a'], ['token_b'], ['verified'], ['-last_seen_ledger']],
  relations: {
    vouched_by: { table: 'amm_factories', on: { factory: 'contract_id' }, inverse: 'pools' },
    first_token: { plugin: 'sep41', table: 'tokens', on: { token_a: 'contract_id' } },
    second_token: { plugin: 'sep41', table: 'tokens', on: { token_b: 'contract_id' } },
  },
});

export const factories = table('amm_factories', {
  description: 'The known factories and routers that have been seen at work, or have listed their pools.',
  columns: {
    contract_id: column.address(),
    protocol: column.text(),
    first_seen_ledger: column.integer(),
    listed: column.integer().default(0).describe('How far its list of pools has been read.'),
  },
  primaryKey: ['contract_id'],
});

export const tables = { pools, factories };

export type Factory = Row<typeof factories>;
export type Pool = Row<typeof pools>;
