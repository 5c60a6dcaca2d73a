import type { View } from '@starwake/core';
import { liquidityEvents as table } from './tables.js';

export const views: readonly View[] = [
  {
    on: 'table',
    table,
    columns: ['amount_a', 'amount_b', 'event_kind', 'provider', 'pool', 'ledger_closed_at', 'event_id'],
  },
  { on: 'contract', title: 'Liquidity', table, match: ['contract_id'] },
  { on: 'account', title: 'Liquidity', table, match: ['provider'] },
];
