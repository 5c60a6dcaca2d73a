import type { View } from '@starwake/core';
import { nftEvents } from './tables.js';

export const views: readonly View[] = [
  {
    on: 'table',
    table: nftEvents,
    columns: [
      'token_id',
      'event_kind',
      'from_addr',
      'to_addr',
      'contract_id',
      'ledger_closed_at',
      'event_id',
    ],
  },
  {
    on: 'contract',
    title: 'NFT events',
    description: 'Mints, transfers and burns. Large consecutive mints are in the table of ranges.',
    table: nftEvents,
    match: ['contract_id'],
  },
];
