import type { View } from '@starwake/core';
import { calls, transactions } from './tables.js';

export const views: readonly View[] = [
  {
    on: 'transaction',
    title: 'Call tree',
    module: new URL('../dist/browser/transaction.js', import.meta.url),
  },
  {
    on: 'table',
    table: transactions,
    order: '-ledger',
    columns: [
      'tx_hash',
      'successful',
      'fee_charged',
      'source_account',
      'operation_count',
      'memo',
      'ledger_closed_at',
    ],
  },
  {
    on: ['account', 'contract'],
    title: 'Transactions',
    table: transactions,
    route: '/accounts/:id/transactions',
  },
  {
    on: 'table',
    table: calls,
    order: '-call_id',
    columns: [
      'function',
      'successful',
      'contract_id',
      'args',
      'result',
      'caller',
      'tx_hash',
      'ledger_closed_at',
    ],
  },
  {
    on: 'contract',
    title: 'Calls',
    table: calls,
    match: ['contract_id'],
    route: '/contracts/:id/calls',
    columns: ['function', 'successful', 'args', 'result', 'caller', 'tx_hash', 'ledger_closed_at'],
  },
];
