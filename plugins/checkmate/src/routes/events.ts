import { type Database, HttpError, type Routes } from '@starwake/core';
import { type MatchEvent, matchEvents } from '../tables.js';
import { eventView } from '../views.js';
import { success } from './envelope.js';
import { periodOf, playerFilter, termFilters, type TermQuery, termsWhere } from './filters.js';
import { keyOf } from './matches.js';
import { contract_id, limit, matchId, offset, status } from './parameters.js';
import { parse } from './validation.js';

interface EventQuery extends TermQuery {
  readonly player_address?: string;
  readonly status?: MatchEvent['status'];
  readonly limit: number;
  readonly offset: number;
}

const paging = { limit: { ...limit, default: 100 }, offset };

export function addEventRoutes(routes: Routes, database: Database, contracts: readonly string[]): void {
  routes.get(
    '/events',
    {
      summary: 'Match events, newest first',
      query: { ...playerFilter, status, ...termFilters, ...paging },
    },
    async ({ query }) => {
      const events = await newest(database, { ...query, status: parse('status', query.status) });
      if (events.length === 0) throw new HttpError(404, 'not_found', 'No events found');
      return success(events.map(eventView));
    },
  );

  routes.get(
    '/events/:match_id',
    {
      summary: "One match's events, oldest first",
      params: { match_id: matchId },
      query: { ...paging, contract_id },
    },
    async ({ params, query }) => {
      const key = keyOf(params.match_id, query.contract_id ?? contracts[0]);
      const where = { ...key, position: { gte: query.offset } };
      const page = key && (await database.table(matchEvents).list({ where, limit: query.limit }));
      if (!page?.data.length)
        throw new HttpError(404, 'not_found', `No events found for match ${params.match_id}`);
      return success(page.data.map(eventView));
    },
  );
}

async function newest(database: Database, query: EventQuery): Promise<MatchEvent[]> {
  const { player_address: player, status, limit, offset } = query;
  const filters = { ...(await termsWhere(database, query)), timestamp: periodOf(query) };
  const events = database.table(matchEvents);
  const { knex } = database;

  // Each side is read in the order of its own index, so that a busy player costs no more than a quiet one.
  const sides = [{ player1: player }, { player2: player, player1: { ne: player } }].map((where) => () => {
    const side = events.query({ ...where, ...filters });
    // The concatenation keeps the planner off the status index, which holds every player's events.
    if (status) side.whereRaw(`status || '' = ?`, [status]);
    return knex.from(
      side
        .orderBy('event_id', 'desc')
        .limit(offset + limit)
        .as('side'),
    );
  });
  const matching = player
    ? knex.from(knex.unionAll(sides.map((side) => side())).as('sides'))
    : events.query({ status, ...filters });
  const rows: Record<string, unknown>[] = await matching
    .orderBy('event_id', 'desc')
    .limit(limit)
    .offset(offset);
  return rows.map((row) => events.decode(row));
}
