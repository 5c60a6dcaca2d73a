import { column, type HandlerContext, type Row, table } from '@starwake/core';
import type { Details } from './decode.js';

export const statuses = ['pending', 'active', 'completed', 'cancelled', 'expired'] as const;
export const transactionTypes = ['deposit', 'payout', 'fee'] as const;

const matchKey = { match_id: column.integer(), contract_id: column.address() };

/** What both a match and each of its events show. */
const shown = {
  player1: column.address().nullable(),
  player2: column.address().nullable(),
  status: column.oneOf(...statuses).display({ tones: { completed: 'good', pending: 'warn' } }),
  winner: column.oneOf('player1', 'player2', 'draw').nullable(),
  stake_amount: column.amount({ token: 'token' }).nullable().describe('What each player stakes.'),
  token: column.address().nullable(),
  game_id: column.text().nullable(),
  platform: column.text().nullable(),
};

const origin = {
  event_id: column.text(),
  event_type: column.text(),
  ledger_sequence: column.integer().display({ unit: 'ledger' }),
  timestamp: column.timestamp(),
  txn_hash: column.text(),
};

const position = column.integer().describe("The event's place among those of its match, from 0.");

const sameMatch = { match_id: 'match_id', contract_id: 'contract_id' } as const;
const toTransaction = { plugin: 'transactions', table: 'transactions', on: { txn_hash: 'tx_hash' } } as const;

export const matches = table('matches', {
  description: 'Checkmate matches as they now stand.',
  columns: {
    ...matchKey,
    ...shown,
    state: column
      .oneOf('Pending', 'Active', 'Paused', 'PendingResult', 'Completed', 'Cancelled')
      .nullable()
      .describe("The contract's own state."),
    referrer: column.address().nullable(),
    token_b: column.address().nullable().describe('The second token of a two-token match.'),
    conversion_rate: column.amount().nullable().describe('Units of token_b for 10,000,000 of token.'),
    depositors: column.json<readonly string[]>(),
    disputer: column.address().nullable(),
    dispute_bond: column.amount({ token: 'token' }).nullable(),
    created_ledger: column.integer().nullable(),
    completed_ledger: column.integer().nullable().describe('Where it ended, in any way.'),
    first_event_at: column.timestamp().nullable().describe('Null while it is known only from storage.'),
    seeded_ledger: column
      .integer()
      .nullable()
      .describe('Where it was taken from storage, for lack of events.'),
    event_count: column.integer(),
    claimable_position: column.integer().nullable().describe('The event whose payouts claims settle.'),
    unread_since: column.integer().nullable().describe("Null once the contract's record has been read."),
  },
  primaryKey: ['match_id', 'contract_id'],
  indexes: [
    ['status', 'match_id', 'contract_id'],
    ['player1', 'match_id'],
    ['player2', 'match_id'],
    ['token', 'match_id'],
    ['first_event_at'],
    { columns: ['unread_since'], whereNotNull: 'unread_since' },
  ],
  relations: {
    payouts: { table: 'match_transactions', on: sameMatch, where: { type: 'payout' } },
    stake_token: { table: 'match_tokens', on: { token: 'token' }, inverse: 'matches' },
  },
});

export const matchEvents = table('match_events', {
  description: 'The events of each Checkmate match, with its status after each.',
  columns: {
    ...matchKey,
    position,
    ...origin,
    ...shown,
    details: column.json<Details>().display({ amounts: { amount: 'token' } }),
  },
  primaryKey: ['match_id', 'contract_id', 'position'],
  indexes: [['event_id'], ['status', 'event_id'], ['player1', 'event_id'], ['player2', 'event_id']],
  relations: { match: { table: matches, on: sameMatch, inverse: 'events' }, transaction: toTransaction },
});

export const matchTransactions = table('match_transactions', {
  description: 'Each movement of money in a Checkmate match, for the player whose money it is.',
  columns: {
    ...matchKey,
    position,
    player: column.address(),
    purpose: column.oneOf('stake', 'winnings', 'draw', 'refund', 'bond', 'bond_refund'),
    type: column.oneOf(...transactionTypes),
    amount: column.amount({ token: 'token' }).nullable(),
    token: column.address().nullable(),
    refund: column.boolean(),
    settled: column.boolean().describe('False for a payout that waits to be claimed.'),
    second_payment: column.boolean().describe('True for a claim of a result that had been paid.'),
    claim_event_id: column.text().nullable(),
    ...origin,
  },
  primaryKey: ['match_id', 'contract_id', 'position', 'player', 'purpose'],
  indexes: [['player', 'timestamp', 'event_id']],
  relations: {
    match: { table: matches, on: sameMatch, inverse: 'transactions' },
    transaction: toTransaction,
  },
});

export const escrowEvents = table('escrow_events', {
  description: 'Events of a Checkmate contract that belong to no match, or have no known layout.',
  columns: { contract_id: column.address(), ...origin, data: column.json() },
  primaryKey: ['event_id'],
  relations: { transaction: toTransaction },
});

const matchDisputes = table('match_disputes', {
  description: 'The match of each dispute, which votes do not name.',
  columns: { dispute_id: column.integer(), ...matchKey },
  primaryKey: ['dispute_id', 'contract_id'],
  relations: { match: { table: matches, on: sameMatch } },
});

export const matchTokens = table('match_tokens', {
  description: 'The tokens that Checkmate matches use.',
  columns: {
    token: column.address(),
    symbol: column.text().nullable(),
    lookup: column.text().nullable().describe('What the token filter compares. Null until read.'),
  },
  primaryKey: ['token'],
  indexes: [['lookup']],
});

export const escrowTotals = table('escrow_totals', {
  description: 'How many match events each Checkmate contract has emitted.',
  columns: { contract_id: column.address(), match_events: column.integer() },
  primaryKey: ['contract_id'],
});

export const tables = {
  matches,
  matchEvents,
  matchTransactions,
  escrowEvents,
  matchDisputes,
  matchTokens,
  escrowTotals,
};

export type Context = HandlerContext<typeof tables>;
export type Match = Row<typeof matches>;
export type MatchKey = Pick<Match, 'match_id' | 'contract_id'>;
export type MatchEvent = Row<typeof matchEvents>;
export type Origin = Pick<MatchEvent, keyof typeof origin>;
/** An event without what it copies from its match. */
export type DecodedEvent = Omit<MatchEvent, keyof typeof shown>;
export type Transaction = Row<typeof matchTransactions>;
