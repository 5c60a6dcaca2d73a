import {
  type Database,
  HttpError,
  type ListQuery,
  type Page,
  paging,
  period,
  type Routes,
  type Row,
  schemas,
  type TableQueries,
  wherePeriod,
} from '@starwake/core';
import { tokens, transfers } from './tables.js';

const { address, contract } = schemas;

type Transfer = Row<typeof transfers>;

const kind = { type: 'string', enum: ['transfer', 'mint', 'burn', 'clawback'] } as const;
const newestFirst = ['-ledger'] as const;

export function addRoutes(routes: Routes, database: Database): void {
  routes.get(
    '/contracts/:id/transfers',
    {
      summary: "A token's transfers, newest first",
      params: { id: contract },
      query: { ...paging, ...period, from: address, to: address, kind },
      response: { page: transfers },
    },
    ({ params, query: { from, to, kind, limit, after, offset, ...bounds } }) =>
      database.table(transfers).list({
        limit,
        after,
        offset,
        where: { contract_id: params.id, from_addr: from, to_addr: to, kind, ...wherePeriod(bounds) },
        order: newestFirst,
      }),
  );

  routes.get(
    '/accounts/:address/transfers',
    {
      summary: 'What an address sent and received, in all tokens, newest first',
      params: { address },
      query: {
        limit: paging.limit,
        after: paging.after,
        ...period,
        token: contract,
        direction: { type: 'string', enum: ['in', 'out'] },
        kind,
      },
      response: { page: transfers },
    },
    ({ params, query: { token, direction, kind, limit, after, ...bounds } }) => {
      const sides = [
        ...(direction === 'in' ? [] : [{ from_addr: params.address }]),
        ...(direction === 'out' ? [] : [{ to_addr: params.address }]),
      ];
      const queries = sides.map((side) => ({
        where: { ...side, contract_id: token, kind, ...wherePeriod(bounds) },
        order: newestFirst,
        limit,
        after,
      }));
      return mergePages(database.table(transfers), queries, limit);
    },
  );

  routes.get(
    '/tokens',
    {
      summary: 'The tokens that have been seen, the verified ones first',
      query: {
        ...paging,
        symbol: { type: 'string' },
        asset: { type: 'string' },
        verified: { type: 'boolean' },
      },
      response: { page: tokens },
    },
    ({ query: { symbol, asset, verified, ...page } }) =>
      database
        .table(tokens)
        .list({ ...page, where: { symbol, asset, verified }, order: ['-verified', 'first_seen_ledger'] }),
  );

  routes.get(
    '/tokens/:id',
    { summary: 'One token', params: { id: contract }, response: { row: tokens } },
    async ({ params }) => {
      const token = await database.table(tokens).get({ contract_id: params.id });
      if (!token)
        throw new HttpError(404, 'not_found', 'no transfer or approval of this token has been indexed');
      return token;
    },
  );
}

/** Each side is read in the order of its own index. One query with `or` would sort all of a busy address's rows. */
async function mergePages(
  table: TableQueries<typeof transfers>,
  queries: readonly ListQuery<typeof transfers>[],
  limit: number,
): Promise<Page<Transfer>> {
  const pages = await Promise.all(queries.map((query) => table.list(query)));
  const byId = new Map(pages.flatMap(({ data }) => data).map((row) => [row.event_id, row]));
  const data = [...byId.values()].sort((a, b) => (a.event_id < b.event_id ? 1 : -1)).slice(0, limit);
  const hasMore = byId.size > limit || pages.some(({ next_cursor }) => next_cursor !== null);
  return { data, next_cursor: hasMore ? table.cursorOf(data.at(-1) as Transfer, newestFirst) : null };
}
