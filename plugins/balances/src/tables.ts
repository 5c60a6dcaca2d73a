import { column, table } from '@starwake/core';

const ledger = column.integer().describe('The last ledger that wrote its entry.');

export const balances = table('balances', {
  description: 'The current balance of every holder seen. One that has no row is unknown, not zero.',
  columns: {
    token: column.address(),
    holder: column.address(),
    balance: column.amount({ token: 'token' }).describe('0 once the entry is removed.'),
    ledger,
  },
  primaryKey: ['holder', 'token'],
  indexes: [['token', '-balance', '-holder']],
  relations: { metadata: { table: 'balance_tokens', on: { token: 'token' }, inverse: 'balances' } },
});

export const allowances = table('remaining_allowances', {
  description: 'What is left of each allowance seen. It is void after `live_until_ledger`.',
  columns: {
    token: column.address(),
    owner: column.address(),
    spender: column.address(),
    remaining: column.amount({ token: 'token' }),
    live_until_ledger: column.integer(),
    ledger,
  },
  primaryKey: ['owner', 'token', 'spender'],
  indexes: [['spender']],
  relations: { metadata: { table: 'balance_tokens', on: { token: 'token' } } },
});

export const tokens = table('balance_tokens', {
  description: 'Every token of which a balance, an allowance or the metadata has been seen.',
  columns: {
    token: column.address(),
    name: column.text().nullable().describe('What the contract claims. Anyone can claim any name.'),
    symbol: column.text().nullable(),
    decimals: column.integer().nullable(),
    asset: column
      .text()
      .nullable()
      .describe('`native` or `CODE:ISSUER`, only when that asset hashes to this contract.'),
    described: column.boolean().default(false).describe('False until its metadata has been read.'),
    seen_total: column
      .amount({ token: 'token' })
      .nullable()
      .describe('The sum of the balances seen. Null before the first, and for a classic asset.'),
    stated_supply: column
      .amount({ token: 'token' })
      .nullable()
      .describe('The `TotalSupply` that its instance held at `stated_ledger`.'),
    stated_ledger: column.integer().nullable(),
    first_seen_ledger: column.integer(),
  },
  primaryKey: ['token'],
  indexes: [['described'], ['first_seen_ledger', 'token']],
});

export const deployments = table('balance_deployments', {
  description:
    'The Wasm contracts that were deployed within the log. Any of them may turn out to be a token.',
  columns: { contract_id: column.address(), ledger: column.integer() },
  primaryKey: ['contract_id'],
  public: false,
});

export const tables = { balances, allowances, tokens, deployments };
