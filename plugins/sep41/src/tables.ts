import { column, eventColumns, events, type PluginDefinition, type Row, table } from '@starwake/core';

export const transfers = table('token_transfers', {
  description: 'Every transfer, mint, burn and clawback of a SEP-41 token or a classic asset.',
  columns: eventColumns({
    contract_id: column.address().describe('The token.'),
    from_addr: column.address().nullable().describe('Null for a mint.'),
    to_addr: column.address().nullable().describe('Null for a burn or a clawback.'),
    amount: column.amount({ token: 'contract_id', postgresType: 'text' }),
    amount_numeric: column
      .amount({ token: 'contract_id', postgresType: 'numeric(39, 0)' })
      .describe('The same amount, as NUMERIC on Postgres.'),
    kind: column.oneOf('transfer', 'mint', 'burn', 'clawback'),
    to_muxed_id: column.text().nullable().describe("The recipient's muxed id, or the payment's memo."),
    to_muxed_id_type: column
      .oneOf('id', 'text', 'text_hex', 'hash')
      .nullable()
      .describe('`text_hex` is a text memo whose bytes are no valid text, and are given in hex.'),
    created_at: column.createdAt(),
  }),
  primaryKey: ['event_id'],
  indexes: [
    { name: 'idx_transfers_contract', columns: ['contract_id', '-ledger'] },
    { name: 'idx_transfers_from_to', columns: ['from_addr', '-ledger'], whereNotNull: 'from_addr' },
    { name: 'idx_transfers_to', columns: ['to_addr', '-ledger'], whereNotNull: 'to_addr' },
    { name: 'idx_transfers_ledger', columns: ['-ledger'] },
  ],
  relations: {
    token: { table: 'tokens', on: { contract_id: 'contract_id' }, inverse: 'transfers' },
    transaction: { plugin: 'transactions', table: 'transactions', on: { tx_hash: 'tx_hash' } },
    event: { table: events, on: { event_id: 'event_id' } },
  },
  retention: { ledger: 'ledger' },
});

export const allowances = table('token_allowances', {
  description:
    'The latest approval of each owner and spender. Spending does not lower it, since no event says so.',
  columns: {
    contract_id: column.address().describe('The token.'),
    owner: column.address(),
    spender: column.address(),
    amount: column.amount({ token: 'contract_id' }),
    live_until_ledger: column.integer(),
    event_id: column.text(),
    ledger: column.integer(),
  },
  primaryKey: ['contract_id', 'owner', 'spender'],
  indexes: [['owner'], ['spender']],
  relations: { token: { table: 'tokens', on: { contract_id: 'contract_id' }, inverse: 'allowances' } },
});

export const tokens = table('tokens', {
  description: 'Every token that has been seen to move or be approved.',
  columns: {
    contract_id: column.address(),
    name: column.text().nullable().describe('What the contract claims. Anyone can claim any name.'),
    symbol: column.text().nullable(),
    decimals: column.integer().nullable(),
    asset: column
      .text()
      .nullable()
      .describe('`native` or `CODE:ISSUER`, only when that asset hashes to this contract.'),
    verified: column
      .boolean()
      .describe('Whether it is the contract of a classic asset, which `asset` names.'),
    metadata_source: column
      .oneOf('asset', 'storage', 'calls')
      .nullable()
      .describe('Null until the chain has answered.'),
    first_seen_ledger: column.integer(),
  },
  primaryKey: ['contract_id'],
  indexes: [['metadata_source'], ['symbol']],
});

export const tables = { transfers, allowances, tokens };

export type Transfer = Row<typeof transfers>;
export type Allowance = Row<typeof allowances>;
export type Token = Row<typeof tokens>;

/** For the databases whose log is too short to rebuild from. */
export const migrations: PluginDefinition['migrations'] = [
  {
    name: 'add-verified',
    async up(transaction) {
      await transaction.schema.alterTable('tokens', (added) => added.boolean('verified'));
      await transaction('tokens').update({ verified: transaction.raw('asset is not null') });
    },
  },
];
