import type { View } from '@starwake/core';
import { matches, matchEvents, matchTransactions } from './tables.js';

export const views: readonly View[] = [
  {
    on: 'table',
    table: matches,
    order: '-match_id',
    columns: [
      'match_id',
      'stake_amount',
      'status',
      'winner',
      'player1',
      'player2',
      'game_id',
      'first_event_at',
    ],
  },
  {
    on: 'table',
    table: matchTransactions,
    order: '-event_id',
    columns: ['amount', 'type', 'purpose', 'match_id', 'player', 'settled', 'timestamp', 'txn_hash'],
  },
  {
    on: 'table',
    table: matchEvents,
    order: '-event_id',
    columns: ['event_type', 'status', 'match_id', 'details', 'timestamp', 'event_id'],
  },
  { on: 'menu', title: 'Matches', table: matches },
  { on: 'search', title: 'Matches', table: matches, match: ['match_id', 'game_id'] },
  { on: 'account', title: 'Matches', table: matches, match: ['player1', 'player2'] },
  { on: 'account', title: 'Match payments', table: matchTransactions, match: ['player'] },
];
