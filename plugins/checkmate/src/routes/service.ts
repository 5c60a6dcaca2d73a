import type { Database, Routes } from '@starwake/core';
import { tags } from '../history.js';
import { escrowTotals } from '../tables.js';
import { success } from './envelope.js';

/** A source that was last read longer ago than this counts as out of reach. */
const SILENCE_MS = 120_000;

export function addServiceRoutes(routes: Routes, database: Database, contracts: readonly string[]): void {
  routes.get('/health', { summary: 'Whether the database and the RPC answer', access: 'open' }, async () => {
    try {
      const { log, plugins } = await database.status();
      const rpc_reachable = log?.lastError === null && Date.now() - log.updatedAt.getTime() < SILENCE_MS;
      const isParked = plugins.some(({ name, state }) => name === 'checkmate' && state === 'parked');
      return {
        db: 'ok',
        status: rpc_reachable && !isParked ? 'ok' : 'degraded',
        db_reachable: true,
        rpc_reachable,
      };
    } catch (error) {
      // Knex puts the statement in front of the database's own words.
      const detail =
        String((error as Error).message)
          .split(' - ')
          .at(-1) || 'the database is not answering';
      const body = { db: 'error', detail, status: 'degraded', db_reachable: false, rpc_reachable: false };
      return Response.json(body, { status: 503 });
    }
  });

  routes.get(
    '/stats',
    {
      summary: 'How many match events and cached answers there are',
      cache: { ttlSeconds: 60, tags: () => [tags.lists] },
    },
    async ({ cacheSize }) => {
      const { data } = await database
        .table(escrowTotals)
        .list({ where: { contract_id: { in: contracts } }, limit: contracts.length });
      const total_events = data.reduce((total, { match_events }) => total + match_events, 0);
      return success({ total_events, cache_size: await cacheSize() });
    },
  );
}
