import {
  type Database,
  type FromSchemas,
  HttpError,
  type Page,
  paging,
  type Routes,
  type Row,
} from '@starwake/core';
import poolsPlugin, { whereVerified } from '@starwake/plugin-pools';
import { address, contract, protocol, verified } from './parameters.js';
import { swaps } from './tables.js';

const { pools } = poolsPlugin.tables;
const swapQuery = {
  ...paging,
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

export function addRoutes(routes: Routes, database: Database, verifiedByDefault: true | undefined): void {
  function listSwaps(
    { limit, after, offset, verified = verifiedByDefault, ...filters }: FromSchemas<typeof swapQuery>,
    contract_id?: string,
  ): Promise<Page<Row<typeof swaps>>> {
    const modify = whereVerified(database, verified);
    return database
      .table(swaps)
      .list({ limit, after, offset, where: { ...filters, contract_id }, modify, order: ['-ledger'] });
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
    ({ query: { protocol, token, verified = verifiedByDefault, ...page } }) =>
      database.table(pools).list({
        ...page,
        where: { protocol },
        modify(query) {
          whereVerified(database, verified)?.(query);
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
