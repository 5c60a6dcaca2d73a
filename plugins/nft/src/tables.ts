import { column, table } from '@starwake/core';

export const nftEvents = table('nft_events', {
  description: 'Every mint, transfer and burn of an NFT, one row a token.',
  columns: {
    event_id: column.text(),
    contract_id: column.address().describe('The collection.'),
    event_kind: column.oneOf('mint', 'transfer', 'burn'),
    from_addr: column.address().nullable().describe('Null for a mint.'),
    to_addr: column.address().nullable().describe('Null for a burn.'),
    token_id: column.text(),
    tx_hash: column.text(),
    ledger: column.integer(),
    ledger_closed_at: column.timestamp(),
    created_at: column.createdAt(),
  },
  primaryKey: ['event_id', 'token_id'],
  indexes: [
    { name: 'idx_nft_contract', columns: ['contract_id', '-ledger'] },
    { name: 'idx_nft_token', columns: ['contract_id', 'token_id', '-ledger'] },
    { name: 'idx_nft_holder', columns: ['to_addr', 'contract_id'], whereNotNull: 'to_addr' },
    { name: 'idx_nft_ledger', columns: ['-ledger'] },
  ],
  retention: { ledger: 'ledger' },
});

export const owners = table('nft_owners', {
  description: 'Who holds each token now.',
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
  columns: {
    event_id: column.text(),
    contract_id: column.address(),
    to_addr: column.address(),
    from_token_id: column.integer(),
    to_token_id: column.integer().describe('Inclusive.'),
    expanded: column.boolean().describe('False when it was past a limit, so that its tokens have no rows.'),
    ledger: column.integer(),
  },
  primaryKey: ['event_id'],
  indexes: [['ledger']],
  retention: { ledger: 'ledger' },
});

export const tables = { nftEvents, owners, operators, ranges };
