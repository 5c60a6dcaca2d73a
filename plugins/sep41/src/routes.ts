import {
  type Database,
  type ListQuery,
  type Page,
  paging,
  period,
  type Routes,
  schemas,
  type TableQueries,
  wherePeriod,
} from '@starwake/core';
import { tokens, type Transfer, transfers } from './tables.js';

const { address, contract } = schemas;

const kind = { type: 'string', enum: ['transfer', 'mint', 'burn', 'clawback'] } as const;
const newestFirst = ['-ledger'] as const;

export function addRoutes(routes: Routes, database: Database): void {
  routes.list('/contracts/:id/transfers', transfers, {
    summary: "A token's transfers, newest first",
    params: { id: 'contract_id' },
    filters: { from: 'from_addr', to: 'to_addr', kind: 'kind' },
    period: true,
    order: newestFirst,
  });

  routes.list('/tokens', tokens, {
    summary: 'The tokens that have been seen, the verified ones first',
    filters: ['symbol', 'asset', 'verified'],
    order: ['-verified', 'first_seen_ledger'],
  });

  routes.row('/tokens/:id', tokens, {
    summary: 'One token',
    params: { id: 'contract_id' },
    missing: 'no transfer or approval of this token has been indexed',
  });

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
