import { type Database, HttpError, type ListQuery, type Routes, type Where } from '@starwake/core';
import { tags } from '../history.js';
import { type Match, matches, matchEvents, type MatchKey } from '../tables.js';
import { eventView, listedMatchView, matchView } from '../views.js';
import { success } from './envelope.js';
import { periodOf, playerFilter, termFilters, type TermQuery, termsWhere } from './filters.js';
import { contract_id, limit, matchId, offset, player, status } from './parameters.js';
import { parse } from './validation.js';

const listCache = { ttlSeconds: 10, tags: () => [tags.lists] };

/** Null for an id that is valid, but larger than any match can have. */
export function keyOf(id: string, contract_id = ''): MatchKey | null {
  const match_id = Number(parse('match_id', id));
  return Number.isSafeInteger(match_id) ? { match_id, contract_id } : null;
}

export function eitherSide(player: string): Where<typeof matches>[] {
  return [{ player1: player }, { player2: player }];
}

export function addMatchRoutes(routes: Routes, database: Database, contracts: readonly string[]): void {
  async function matching(query: TermQuery): Promise<Where<typeof matches>> {
    return { ...(await termsWhere(database, query)), first_event_at: periodOf(query) };
  }

  async function list(
    status: Match['status'] | undefined,
    {
      player_address,
      limit,
      offset,
      ...filters
    }: TermQuery & { player_address?: string; limit?: number; offset: number },
  ): Promise<object> {
    const query = {
      where: { status, ...(await matching(filters)) },
      anyOf: player_address ? eitherSide(player_address) : undefined,
      limit: limit ?? 1000,
    };
    let page = await database.table(matches).list({ ...query, offset });
    const views = page.data.map(listedMatchView);
    while (limit === undefined && page.next_cursor) {
      // SQLite answers without ever waiting, so other requests get their turn here.
      await new Promise((resume) => setImmediate(resume));
      page = await database.table(matches).list({ ...query, after: page.next_cursor });
      views.push(...page.data.map(listedMatchView));
    }
    return success(views);
  }

  const listQuery = {
    ...playerFilter,
    ...termFilters,
    limit: { ...limit, description: 'Page size. Default: every match.' },
    offset,
  };
  routes.get(
    '/matches',
    { summary: 'Matches, lowest id first', query: { status, ...listQuery }, cache: listCache },
    ({ query }) => list(parse('status', query.status), query),
  );
  for (const fixed of ['active', 'pending'] as const) {
    const options = { summary: `The ${fixed} matches`, query: listQuery, cache: listCache };
    routes.get(`/matches/${fixed}`, options, ({ query }) => list(fixed, query));
  }

  for (const path of ['/match/:match_id', '/matches/:match_id']) {
    routes.get(
      path,
      {
        summary: 'One match, with all of its events',
        params: { match_id: matchId },
        query: { contract_id },
        cache: { ttlSeconds: 5, tags: ({ params }) => [tags.match(parse('match_id', params.match_id))] },
      },
      async ({ params, query }) => {
        const key = keyOf(params.match_id, query.contract_id ?? contracts[0]);
        const match = key && (await database.table(matches).get(key));
        if (!match) throw new HttpError(404, 'not_found', `Match ${params.match_id} not found`);
        // The count leaves out events that commit between the two reads.
        const events = await database.table(matchEvents).list({ where: key, limit: match.event_count });
        return success({ ...matchView(match), events: events.data.map(eventView) });
      },
    );
  }

  routes.get(
    '/players/:address/matches',
    {
      summary: "A player's matches, highest id first",
      params: { address: player },
      query: { status, ...termFilters, limit: { ...limit, default: 50 }, offset },
    },
    async ({ params, query: { status, limit, offset, ...filters } }) => {
      const wanted = parse('status', status);
      const filter: ListQuery<typeof matches> = {
        anyOf: eitherSide(parse('address', params.address)),
        where: await matching(filters),
        // The concatenation keeps the planner off the status index, which holds every player's matches.
        modify: (select) => void (wanted && select.whereRaw(`status || '' = ?`, [wanted])),
      };
      const [page, total] = await Promise.all([
        database.table(matches).list({ ...filter, order: ['-match_id'], limit, offset }),
        database.table(matches).count(filter),
      ]);
      return success({ matches: page.data.map(listedMatchView), total, limit, offset });
    },
  );
}
