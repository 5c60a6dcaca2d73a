import {
  type Database,
  type FromSchemas,
  HttpError,
  type Page,
  paging,
  type Routes,
  type Row,
} from '@starwake/core';
import poolsPlugin, {
  period,
  type Trust,
  verifiedFilter as verified,
  wherePeriod,
} from '@starwake/plugin-pools';
import { address, contract, protocol } from './parameters.js';
import { swaps } from './tables.js';

const { pools } = poolsPlugin.tables;
const swapQuery = {
  ...paging,
  ...period,
  sender: address,
  sell_token: contract,
  buy_token: contract,
  protocol,
  verified,
} as const;

export async function poolOf(database: Database, id: string): Promise<Row<typeof pools>> {
  const pool = await database.table(pools).get({ contract_id: id });
  if (!pool) throw new HttpError(404, 'not_found', 'no pool with this address has been indexed');
  return pool;
}

export function addRoutes(routes: Routes, database: Database, trust: Trust): void {
  function listSwaps(
    {
      limit,
      after,
      offset,
      verified,
      sender,
      sell_token,
      buy_token,
      protocol,
      ...bounds
    }: FromSchemas<typeof swapQuery>,
    contract_id?: string,
  ): Promise<Page<Row<typeof swaps>>> {
    const where = { contract_id, sender, sell_token, buy_token, protocol, ...wherePeriod(bounds) };
    const modify = trust.where(verified, contract_id);
    return database.table(swaps).list({ limit, after, offset, where, modify, order: ['-ledger'] });
  }

  routes.get(
    '/swaps',
    { summary: 'Swaps, newest first', query: swapQuery, response: { page: swaps } },
    ({ query }) => listSwaps(query),
  );

  routes.get(
    '/contracts/:id/swaps',
    {
      summary: "A pool's swaps, newest first",
      params: { id: contract },
      query: swapQuery,
      response: { page: swaps },
    },
    ({ params, query }) => listSwaps(query, params.id),
  );

  routes.get(
    '/pools',
    {
      summary: 'Pools, the most recently active first',
      query: { ...paging, protocol, verified, token: { ...contract, description: 'One of its tokens.' } },
      response: { page: pools },
    },
    ({ query: { protocol, token, verified, ...page } }) =>
      database.table(pools).list({
        ...page,
        where: { protocol },
        modify(query) {
          trust.where(verified)?.(query);
          // An address holds no wildcard, and cannot be a part of another.
          if (token) void query.whereRaw('cast(?? as text) like ?', ['tokens', `%${token}%`]);
        },
        order: ['-last_seen_ledger'],
      }),
  );

  routes.get(
    '/pools/:id',
    { summary: 'One pool', params: { id: contract }, response: { row: pools } },
    ({ params }) => poolOf(database, params.id),
  );
}
