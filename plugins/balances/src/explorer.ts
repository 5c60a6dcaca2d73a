import type { View } from '@starwake/core';
import { balances, tokens } from './tables.js';

export const views: readonly View[] = [
  { on: 'tokens', table: tokens, match: ['token'] },
  {
    on: ['account', 'contract'],
    title: 'Balances',
    table: balances,
    route: '/accounts/:id/balances',
    columns: ['balance', 'token', 'ledger'],
    ifIncomplete: 'It may also hold tokens that are not listed here.',
  },
  {
    on: 'contract',
    title: 'Holders',
    table: balances,
    match: ['token'],
    route: '/tokens/:id/holders',
    columns: ['holder', 'balance', 'ledger'],
    order: '-balance',
    ifIncomplete: 'These are only the holders that have been seen. A larger one may exist.',
  },
];
