import { type Database, type FromSchemas, schemas, type Where } from '@starwake/core';
import { type matches, type matchEvents, statuses } from '../tables.js';
import { tokensNamed } from '../tokens.js';
import { parse } from './validation.js';

// For `/openapi.json` and defaults. What is plain text here has its rule in `validation.ts`.

export function text(description: string): { readonly type: 'string'; readonly description: string } {
  return { type: 'string', description };
}

export const limit = { type: 'integer', minimum: 1, maximum: 1000, description: 'Page size.' } as const;
export const offset = { type: 'integer', minimum: 0, default: 0, description: 'Rows to skip.' } as const;
export const status = text(`One of ${statuses.join(', ')}.`);
export const date = text('An RFC 3339 timestamp or YYYY-MM-DD, inclusive.');
export const player = text('An account or contract address.');
export const token = text('A symbol, CODE:ISSUER or a contract address.');
export const matchId = text('An unsigned integer. The first match is 0.');
export const contract_id = {
  ...schemas.contract,
  description: 'One of several configured escrow contracts.',
} as const;

/** The filters that lists of matches, of events and of transactions all take. */
export const commonFilters = {
  match_id: matchId,
  token,
  from_date: date,
  to_date: date,
  contract_id,
} as const;

/** Those of matches and events, which both show a match's terms. */
export const termFilters = {
  ...commonFilters,
  game_id: text("The game's id on its platform."),
  stake_amount: text('What each player stakes, in stroops.'),
} as const;

export const playerFilter = { player_address: { ...player, aliases: ['player', 'address'] } } as const;

export type TermQuery = FromSchemas<typeof termFilters>;

type Terms = Pick<
  Where<typeof matches> & Where<typeof matchEvents>,
  'match_id' | 'token' | 'contract_id' | 'game_id' | 'stake_amount'
>;

/** The conditions of every filter but the dates, whose column differs from table to table. */
export async function termsWhere(database: Database, query: TermQuery): Promise<Terms> {
  const id = parse('match_id', query.match_id);
  const where: Terms = { contract_id: query.contract_id };
  // A valid id can be larger than any match's.
  if (id !== undefined) where.match_id = { in: [Number(id)].filter(Number.isSafeInteger) };
  if (query.token) where.token = { in: await tokensNamed(database, query.token) };
  if (query.game_id) where.game_id = query.game_id;
  if (query.stake_amount) where.stake_amount = parse('stake_amount', query.stake_amount);
  return where;
}

export function periodOf(query: TermQuery): { gte?: Date; lte?: Date } {
  return { gte: parse('from_date', query.from_date), lte: parse('to_date', query.to_date) };
}
