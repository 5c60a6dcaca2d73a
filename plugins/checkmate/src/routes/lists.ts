import {
  type Database,
  HttpError,
  type ListQuery,
  type Routes,
  toJsonText,
  type Where,
} from '@starwake/core';
import { tags } from '../match.js';
import {
  type Match,
  matches,
  type MatchEvent,
  matchEvents,
  type MatchKey,
  matchTransactions,
} from '../tables.js';
import { symbolsOf } from '../tokens.js';
import { eventView, listedMatchView, matchView, success, transactionView } from '../views.js';
import {
  commonFilters,
  contract_id,
  limit,
  matchId,
  offset,
  periodOf,
  player,
  playerFilter,
  status,
  termFilters,
  type TermQuery,
  termsWhere,
  text,
} from './parameters.js';
import { parse } from './validation.js';

const listCache = { ttlSeconds: 10, tags: () => [tags.lists] };

/** Null for an id that is valid, but larger than any match can have. */
function keyOf(id: string, contract_id = ''): MatchKey | null {
  const match_id = Number(parse('match_id', id));
  return Number.isSafeInteger(match_id) ? { match_id, contract_id } : null;
}

export function eitherSide(player: string): { player1?: string; player2?: string }[] {
  return [{ player1: player }, { player2: player }];
}

export function addMatchRoutes(routes: Routes, database: Database, contracts: readonly string[]): void {
  async function matching(query: TermQuery): Promise<Where<typeof matches>> {
    return { ...(await termsWhere(database, query)), first_event_at: periodOf(query) };
  }

  async function list(
    status: Match['status'] | undefined,
    request: TermQuery & { player_address?: string; limit?: number; offset: number },
  ): Promise<object> {
    const { player_address, limit, offset, ...filters } = request;
    const query = {
      where: { status, ...(await matching(filters)) },
      anyOf: player_address ? eitherSide(player_address) : undefined,
      limit: limit ?? 1000,
    };
    const first = await database.table(matches).list({ ...query, offset });
    if (limit !== undefined || !first.next_cursor) return success(first.data.map(listedMatchView));

    // Too many to hold, or to cache: each page is read when the client has taken the one before.
    async function* text(): AsyncIterable<Uint8Array> {
      const items = ({ data }: typeof first): string => toJsonText(data.map(listedMatchView)).slice(1, -1);
      yield Buffer.from(`{"success":true,"data":[${items(first)}`);
      for (let after = first.next_cursor; after;) {
        const page = await database.table(matches).list({ ...query, after });
        if (page.data.length > 0) yield Buffer.from(`,${items(page)}`);
        after = page.next_cursor;
      }
      yield Buffer.from('],"error":null}');
    }
    return new Response(text(), { headers: { 'Content-Type': 'application/json; charset=utf-8' } });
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

export function addTransactionRoutes(routes: Routes, database: Database): void {
  routes.get(
    '/transactions/player/:player_address',
    {
      summary: "A player's deposits, payouts and refunds",
      params: { player_address: player },
      query: {
        type: { ...text('One of deposit, payout, fee.'), aliases: ['tx_type'] },
        ...commonFilters,
        amount: text('In stroops.'),
        limit: { ...limit, default: 100 },
        offset,
        sort_by: { ...text('One of timestamp, amount, match_id, type.'), default: 'timestamp' },
        sort_order: { ...text('One of asc, desc.'), default: 'desc', aliases: ['order'] },
      },
    },
    async ({ params, query }) => {
      const { limit, offset } = query;
      const where = {
        player: parse('player_address', params.player_address),
        type: parse('type', query.type),
        amount: parse('amount', query.amount),
        timestamp: periodOf(query),
        ...(await termsWhere(database, query)),
      };
      const sign = parse('sort_order', query.sort_order) === 'desc' ? '-' : '';
      const order = [`${sign}${parse('sort_by', query.sort_by)}`, `${sign}event_id`] as const;
      const table = database.table(matchTransactions);
      const page = await table.list({ where, order, limit, offset });
      const has_more = page.next_cursor !== null;
      const reachesEnd = !has_more && (page.data.length > 0 || offset === 0);
      const total = reachesEnd ? offset + page.data.length : await table.count({ where });
      const symbols = await symbolsOf(
        database,
        page.data.map(({ token }) => token),
      );
      const transactions = page.data.map((row) => transactionView(row, symbols.get(row.token) ?? null));
      return success({ transactions, total, limit, offset, has_more });
    },
  );
}
