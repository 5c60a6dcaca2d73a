import {
  baseAddressOf,
  type Database,
  events,
  HttpError,
  paging,
  period,
  type Routes,
  type Row,
  schemas,
  type Table,
  type Where,
  wherePeriod,
} from '@starwake/core';
import { type NamedCall, withNames } from './named-arguments.js';
import { calls, operations, participants, transactions } from './tables.js';

type CallTree = NamedCall & { calls: CallTree[] };

const successful = {
  type: 'boolean',
  description: 'Only those that took effect, or only the others.',
} as const;
const SINCE =
  '`since_ledger` is the ledger from which the list is whole. Null means that it is not followed.';

/** Calls come in the order of entry, so each belongs to the last one of a lesser depth. */
function treeOf(frames: readonly NamedCall[]): CallTree[] {
  const roots: CallTree[] = [];
  const stack: CallTree[] = [];
  for (const frame of frames) {
    const node = { ...frame, calls: [] };
    while ((stack.at(-1)?.depth ?? -1) >= frame.depth) stack.pop();
    (stack.at(-1)?.calls ?? roots).push(node);
    stack.push(node);
  }
  return roots;
}

export function addRoutes(routes: Routes, database: Database, plugin: string): void {
  async function rowsOf<T extends Table>(table: T, where: Where<T>): Promise<Row<T>[]> {
    const rows: Row<T>[] = [];
    for await (const row of database.table(table).scan({ where })) rows.push(row);
    return rows;
  }

  routes.get(
    '/transactions/:hash',
    {
      summary: 'A transaction, with its operations, call tree and events',
      description:
        'By its hash, or that of the inner transaction. `has_all_events` is false if some are out of scope.',
      params: { hash: { type: 'string', format: 'hash' } },
    },
    async ({ params }) => {
      const hash = params.hash.toLowerCase();
      // A fee bump that fails early leaves its inner transaction free to be sent again.
      const { data } = await database.table(transactions).list({
        anyOf: [{ tx_hash: hash }, { inner_hash: hash }],
        order: ['-successful', '-ledger'],
        limit: 1,
      });
      const [transaction] = data;
      if (!transaction) throw new HttpError(404, 'not_found', `no transaction ${hash} has been indexed`);
      const where = { tx_hash: transaction.tx_hash };
      const emitted = await rowsOf(events, where);
      return {
        ...transaction,
        operations: await rowsOf(operations, where),
        calls: treeOf(await withNames(database, await rowsOf(calls, where))),
        has_all_events: emitted.length === transaction.event_count,
        events: emitted,
      };
    },
  );

  routes.get(
    '/accounts/:address/transactions',
    {
      summary: 'The transactions that an address sends, pays for or appears in, newest first',
      description: SINCE,
      params: { address: schemas.address },
      query: { successful, ...period, ...paging },
      response: { page: transactions },
    },
    async ({ params, query }) => {
      const address = baseAddressOf(params.address);
      const since_ledger = await database.followedSince({ kind: 'transactions', address, plugin });
      const { limit, after, offset } = query;
      const where = { address, successful: query.successful, ...wherePeriod(query) };
      const page = await database
        .table(participants)
        .list({ where, order: ['-tx_id'], limit, after, offset, include: ['transaction'] });
      return { ...page, data: page.data.flatMap(({ transaction }) => transaction ?? []), since_ledger };
    },
  );

  routes.get(
    '/contracts/:id/calls',
    {
      summary: "A contract's calls, newest first",
      description: SINCE,
      params: { id: schemas.contract },
      query: {
        function: { type: 'string', maxLength: 66 },
        successful,
        nested: {
          type: 'boolean',
          default: true,
          description: 'False leaves out the calls that contracts make.',
        },
        ...period,
        ...paging,
      },
      response: { page: calls },
    },
    async ({ params: { id }, query }) => {
      const { limit, after, offset, nested } = query;
      const since_ledger = await database.followedSince({
        kind: nested ? 'traces' : 'transactions',
        contract: id,
        plugin,
      });
      const where = {
        contract_id: id,
        function: query.function,
        successful: query.successful,
        depth: nested ? undefined : 0,
      };
      const page = await database
        .table(calls)
        .list({ where: { ...where, ...wherePeriod(query) }, order: ['-call_id'], limit, after, offset });
      return { ...page, data: await withNames(database, page.data), since_ledger };
    },
  );
}
