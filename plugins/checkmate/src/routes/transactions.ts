import type { Database, Routes } from '@starwake/core';
import { matchTransactions } from '../tables.js';
import { symbolsOf } from '../tokens.js';
import { transactionView } from '../views.js';
import { success } from './envelope.js';
import { commonFilters, periodOf, termsWhere } from './filters.js';
import { limit, offset, player, text } from './parameters.js';
import { parse } from './validation.js';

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
