import type { View } from '@starwake/core';
import { swaps } from './tables.js';

const module = new URL('../dist/browser/markets.js', import.meta.url);
const ofPool = { on: 'contract', table: swaps, match: ['contract_id'] } as const;

export const views: readonly View[] = [
  { on: 'menu', title: 'Markets', module, component: 'Markets' },
  {
    on: 'table',
    table: swaps,
    columns: [
      'sell_amount',
      'buy_amount',
      'sender',
      'protocol',
      'contract_id',
      'ledger_closed_at',
      'event_id',
    ],
  },
  { ...ofPool, title: 'Swaps' },
  { ...ofPool, title: 'Price', module, component: 'PoolPrice' },
  { on: 'account', title: 'Swaps', table: swaps, match: ['sender'] },
];
