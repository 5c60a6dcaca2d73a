import type { View } from '@starwake/core';
import { allowances, tokens, transfers } from './tables.js';

export const views: readonly View[] = [
  { on: 'tokens', table: tokens, match: ['contract_id'] },
  {
    on: 'table',
    table: tokens,
    columns: ['contract_id', 'verified', 'name', 'decimals', 'first_seen_ledger'],
    order: '-verified',
  },
  { on: 'search', title: 'Tokens', table: tokens, match: ['symbol', 'name'] },
  {
    on: 'table',
    table: transfers,
    columns: ['amount', 'kind', 'from_addr', 'to_addr', 'contract_id', 'ledger_closed_at', 'event_id'],
  },
  {
    on: 'contract',
    title: 'Transfers',
    description: 'Every movement of this token.',
    table: transfers,
    match: ['contract_id'],
    columns: ['amount', 'kind', 'from_addr', 'to_addr', 'ledger_closed_at', 'event_id'],
  },
  {
    on: 'account',
    title: 'Transfers',
    table: transfers,
    match: ['from_addr', 'to_addr'],
    route: '/accounts/:id/transfers',
  },
  {
    on: 'contract',
    title: 'Sent and received',
    table: transfers,
    match: ['from_addr', 'to_addr'],
    route: '/accounts/:id/transfers',
  },
  { on: 'account', title: 'Approvals', table: allowances, match: ['owner', 'spender'], order: '-ledger' },
];
