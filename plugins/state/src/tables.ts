import { column, table } from '@starwake/core';

const ledger = column.integer().describe('The ledger that wrote this value.');
const exactThrough = column.integer().describe('The value is known to have held through this ledger.');
const durability = column.oneOf('persistent', 'temporary');

export const state = table('contract_state', {
  description: 'Whole snapshots of instance storage, one row a key, written when anything in it changes.',
  columns: {
    contract_id: column.address(),
    ledger,
    key: column.text().describe('The name of the key. Empty in the one row of an empty snapshot.'),
    value: column.json(),
    raw_key: column.text().describe('Base64 XDR.'),
    raw_value: column.text().describe('Base64 XDR.'),
    position: column.integer().describe('Its place in the storage map.'),
    exact_through: exactThrough,
    created_at: column.createdAt(),
  },
  primaryKey: ['contract_id', 'ledger', 'key'],
  retention: { ledger: 'ledger', keepLatest: ['contract_id'] },
});

export const data = table('contract_data', {
  description: 'The values of balances and other followed keys, written when they change.',
  columns: {
    contract_id: column.address(),
    holder: column.address().describe('The first address in the key, or the contract if it has none.'),
    ledger,
    key: column.text().describe('The symbol that starts the key, such as Balance.'),
    value: column.json().describe('Null once the entry is gone.'),
    raw_value: column.text().describe('Base64 XDR. Empty once the entry is gone.'),
    key_hash: column.text().describe("SHA-256 of the key's base64 XDR text."),
    decoded_key: column.json(),
    durability,
    label: column.text().nullable(),
    amount: column.amount({ token: 'contract_id' }).nullable().describe('The value, where it is a balance.'),
    exact_through: exactThrough,
    created_at: column.createdAt(),
  },
  primaryKey: ['contract_id', 'key_hash', 'ledger'],
  indexes: [
    { name: 'idx_data_holder_ledger', columns: ['holder', 'contract_id', '-ledger'] },
    { name: 'idx_data_contract_ledger', columns: ['contract_id', '-ledger'] },
  ],
  retention: { ledger: 'ledger', keepLatest: ['contract_id', 'key_hash'] },
});

export const keys = table('state_keys', {
  description: 'Each followed entry: where to read it, whether that is due, and its newest snapshot.',
  columns: {
    contract_id: column.address(),
    key_hash: column.text().describe('Or "instance".'),
    raw_key: column.text(),
    ledger_key: column.text().describe('Base64 XDR of the entry that holds the value.'),
    durability,
    label: column.text().nullable(),
    due_ledger: column.integer().nullable().describe('An event of this ledger may have changed it.'),
    ledger: column.integer().nullable(),
    digest: column.text().nullable(),
    earlier_digest: column.text().nullable().describe('Of the last change that was older than `ledger`.'),
  },
  primaryKey: ['contract_id', 'key_hash'],
  indexes: [
    { columns: ['due_ledger'], whereNotNull: 'due_ledger' },
    ['contract_id', '-ledger'],
    ['key_hash'],
  ],
  public: false,
});

export const tables = { state, data, keys };
