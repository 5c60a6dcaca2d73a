import { column, events, type Json, type Row, table } from '@starwake/core';

const successful = column.boolean().display({ tones: { true: 'good', false: 'bad' } });
const retention = { ledger: 'ledger' } as const;

export const transactions = table('transactions', {
  description: 'Every transaction in scope, failed ones included.',
  columns: {
    tx_hash: column.text().describe('Of a fee bump, the outer hash.'),
    inner_hash: column.text().nullable().describe('Null unless it is a fee bump.'),
    ledger: column.integer(),
    ledger_closed_at: column.timestamp(),
    tx_index: column.integer().describe('From 1, in the order of applying.'),
    successful,
    result_code: column.text(),
    source_account: column.address(),
    source_muxed: column.address().nullable().describe('The M… address, if one was used.'),
    fee_account: column.address(),
    fee_muxed: column.address().nullable(),
    fee_charged: column.amount().display({ unit: 'stroops' }).describe('In stroops, after any refund.'),
    memo_type: column
      .oneOf('none', 'text', 'text_hex', 'id', 'hash', 'return')
      .describe('`text_hex` is a text memo whose bytes are no valid text, and are given in hex.'),
    memo: column.text().nullable().describe('Text, a decimal id, or hex.'),
    operation_count: column.integer(),
    event_count: column.integer().describe('On the chain, fee events included. The log has those in scope.'),
    has_all_calls: column
      .boolean()
      .describe('False if the source had no trace, so that its inner calls are unknown.'),
  },
  primaryKey: ['tx_hash'],
  indexes: [
    ['-ledger', '-tx_index'],
    ['source_account', '-ledger'],
    { columns: ['inner_hash'], whereNotNull: 'inner_hash' },
  ],
  relations: { events: { table: events, on: { tx_hash: 'tx_hash' }, inverse: 'transaction' } },
  retention,
});

const toTransaction = { table: transactions, on: { tx_hash: 'tx_hash' } } as const;

export const operations = table('transaction_operations', {
  description: 'The operations of those transactions.',
  columns: {
    tx_hash: column.text(),
    op_index: column.integer().describe('From 0.'),
    ledger: column.integer(),
    type: column.text().describe('Such as `payment` or `invoke_host_function`.'),
    source_account: column.address(),
    source_muxed: column.address().nullable(),
    successful: successful.describe('Whether it took effect, which it does only if its transaction does.'),
    details: column.json().describe('Its fields as XDR-JSON. Amounts are decimal strings of stroops.'),
    result_code: column.text().nullable().describe('Null if the transaction failed before its operations.'),
  },
  primaryKey: ['tx_hash', 'op_index'],
  relations: { transaction: { ...toTransaction, inverse: 'operations' } },
  retention,
});

export const calls = table('contract_calls', {
  description: 'Every call in those transactions, inner ones included.',
  columns: {
    call_id: column.text().describe('Its order as text is chain order.'),
    tx_hash: column.text(),
    ledger: column.integer(),
    ledger_closed_at: column.timestamp(),
    source_account: column.address(),
    depth: column.integer().describe('0 for the call in the envelope.'),
    caller: column.address().nullable().describe('The contract that made it.'),
    contract_id: column.address(),
    function: column.text(),
    args: column.json<readonly Json[]>().describe('Of an inner call, one Vec looks like several arguments.'),
    result: column.json().nullable().describe('Null unless it was successful.'),
    successful: successful.describe('Whether it took effect.'),
  },
  primaryKey: ['call_id'],
  indexes: [['contract_id', '-call_id'], ['contract_id', 'function', '-call_id'], ['tx_hash']],
  relations: { transaction: { ...toTransaction, inverse: 'calls' } },
  retention,
});

export const participants = table('transaction_participants', {
  description:
    'Those that send a transaction or one of its operations, pay for it, or are in a topic of its events.',
  columns: {
    address: column.address(),
    tx_id: column.text().describe('Its order as text is chain order.'),
    tx_hash: column.text(),
    ledger: column.integer(),
    ledger_closed_at: column.timestamp(),
    successful,
  },
  primaryKey: ['address', 'tx_id'],
  relations: { transaction: toTransaction },
  retention,
});

export const tables = { transactions, operations, calls, participants };

export type TransactionRow = Row<typeof transactions>;
export type OperationRow = Row<typeof operations>;
export type CallRow = Row<typeof calls>;
