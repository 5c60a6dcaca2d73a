import { column, eventColumns, events, type PluginDefinition, type Row, table } from '@starwake/core';

export const nftEvents = table('nft_events', {
  description: 'Every mint, transfer and burn of an NFT, one row a token. Large mints are in nft_ranges.',
  columns: eventColumns({
    contract_id: column.address().describe('The collection.'),
    event_kind: column.oneOf('mint', 'transfer', 'burn'),
    from_addr: column.address().nullable().describe('Null for a mint.'),
    to_addr: column.address().nullable().describe('Null for a burn.'),
    token_id: column.text(),
    created_at: column.createdAt(),
  }),
  primaryKey: ['event_id', 'token_id'],
  indexes: [
    { name: 'idx_nft_contract', columns: ['contract_id', '-ledger'] },
    { name: 'idx_nft_token', columns: ['contract_id', 'token_id', '-ledger'] },
    { name: 'idx_nft_holder', columns: ['to_addr', 'contract_id'], whereNotNull: 'to_addr' },
    { name: 'idx_nft_ledger', columns: ['-ledger'] },
  ],
  relations: {
    token: {
      table: 'nft_owners',
      on: { contract_id: 'contract_id', token_id: 'token_id' },
      inverse: 'events',
    },
    transaction: { plugin: 'transactions', table: 'transactions', on: { tx_hash: 'tx_hash' } },
    event: { table: events, on: { event_id: 'event_id' } },
  },
  retention: { ledger: 'ledger' },
});

export const owners = table('nft_owners', {
  description: 'Who holds each token now. One that has not moved since a large mint is in nft_ranges.',
  columns: {
    contract_id: column.address(),
    token_id: column.text(),
    owner: column.address().nullable().describe('Null once it is burnt.'),
    approved: column.address().nullable().describe('Who else may move it, up to `approved_until_ledger`.'),
    approved_until_ledger: column.integer().nullable(),
    event_id: column.text().describe('Its latest mint, transfer or burn.'),
    ledger: column.integer(),
  },
  primaryKey: ['contract_id', 'token_id'],
  indexes: [{ columns: ['owner', 'contract_id'], whereNotNull: 'owner' }],
});

export const operators = table('nft_operators', {
  description: "Who may move all of an owner's tokens, up to `live_until_ledger`.",
  columns: {
    contract_id: column.address(),
    owner: column.address(),
    operator: column.address(),
    live_until_ledger: column.integer(),
    event_id: column.text(),
    ledger: column.integer(),
  },
  primaryKey: ['contract_id', 'owner', 'operator'],
});

export const ranges = table('nft_ranges', {
  description: 'Every consecutive mint, including those too large to be given a row for each token.',
  columns: eventColumns({
    to_addr: column.address(),
    from_token_id: column.integer(),
    to_token_id: column.integer().describe('Inclusive.'),
    expanded: column
      .boolean()
      .describe('False when this row stands for its tokens, which have none of their own.'),
    created_at: column.createdAt(),
  }),
  primaryKey: ['event_id'],
  indexes: [
    ['expanded', 'ledger', 'event_id'],
    ['contract_id', 'expanded', 'ledger', 'event_id'],
    ['to_addr', 'expanded', 'contract_id', 'from_token_id'],
  ],
  relations: { transaction: { plugin: 'transactions', table: 'transactions', on: { tx_hash: 'tx_hash' } } },
});

export const approvals = table('nft_approvals', {
  description: 'The latest approve event of each token. A later mint, transfer or burn ends it.',
  columns: {
    contract_id: column.address(),
    token_id: column.text(),
    approved: column.address().nullable(),
    approved_until_ledger: column.integer().nullable(),
    event_id: column.text(),
  },
  primaryKey: ['contract_id', 'token_id'],
});

const rangeBudgets = table('nft_range_budgets', {
  description:
    "How many tokens of a collection's consecutive mints got rows in the last ledger that had any.",
  columns: { contract_id: column.address(), ledger: column.integer(), tokens: column.integer() },
  primaryKey: ['contract_id'],
});

export const tables = { nftEvents, owners, operators, ranges, approvals, rangeBudgets };

export type NftEvent = Row<typeof nftEvents>;
export type Token = Row<typeof owners>;
export type Operator = Row<typeof operators>;
export type Range = Row<typeof ranges>;

/** For the databases whose log is too short to rebuild from. */
export const migrations: PluginDefinition['migrations'] = [
  {
    name: 'add-range-origins',
    async up(transaction) {
      await transaction.schema.alterTable('nft_ranges', (added) => {
        added.text('tx_hash');
        added.timestamp('ledger_closed_at');
      });
      const event = transaction('events').whereRaw('events.event_id = nft_ranges.event_id');
      // Ranges used to be pruned with their events, so one without its event was about to go.
      await transaction('nft_ranges').whereNotExists(event.clone()).delete();
      await transaction('nft_ranges').update({
        tx_hash: event.clone().select('events.tx_hash'),
        ledger_closed_at: event.clone().select('events.ledger_closed_at'),
      });
    },
  },
];
