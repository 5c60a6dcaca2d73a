import { type Database, definePlugin, type Routes, schemas } from '@starwake/core';
import { handle, preload } from './handler.js';
import { tags } from './match.js';
import { addAnalyticsRoutes } from './routes/analytics.js';
import { addEventRoutes, addMatchRoutes, addTransactionRoutes } from './routes/lists.js';
import { addLiveRoute } from './routes/live.js';
import { checkQuery, isUnknown } from './routes/validation.js';
import { seedPoll, termsPoll } from './storage.js';
import { escrowTotals, tables } from './tables.js';
import { views } from './explorer.js';
import { symbolPoll } from './tokens.js';
import { failure, success } from './views.js';

/** A source that was last read longer ago than this counts as out of reach. */
const SILENCE_MS = 120_000;

function addServiceRoutes(routes: Routes, database: Database, contracts: readonly string[]): void {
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

export const checkmate = definePlugin({
  name: 'checkmate',
  version: 2,
  description: 'Matches, events and payments of Checkmate escrow contracts.',
  options: {
    type: 'object',
    properties: {
      contracts: {
        ...schemas.contracts,
        minItems: 1,
        description: 'The escrow contracts. Routes for one match default to the first.',
      },
    },
    required: ['contracts'],
  },
  env: { CONTRACT_ESCROW: 'contracts' },
  configEnv: {
    STELLAR_RPC_URL: 'source.rpc',
    EVENT_INDEXER_DB_PATH: 'database',
    EVENT_INDEXER_BIND_ADDR: 'api.host',
    EVENT_INDEXER_PORT: 'api.port',
    EVENT_INDEXER_CACHE_SIZE: 'api.cacheEntries',
    EVENT_INDEXER_POLL_INTERVAL: 'source.pollSeconds',
  },
  tables,
  views,
  setup({ options: { contracts }, subscribe, poll, routes, database, tableName, network }) {
    const passphrase = (): string => network().passphrase;
    subscribe({ contracts, type: 'contract', preload }, (event, context) =>
      handle(event, context, passphrase()),
    );
    poll(seedPoll(database, contracts, passphrase));
    poll(termsPoll(database, passphrase));
    poll(symbolPoll(database));

    routes.formatErrors(failure);
    routes.before(({ url }) => checkQuery(url.searchParams));
    const api: Routes = {
      ...routes,
      get: (path, options, handler) =>
        routes.get(path, { allowUnknownQuery: isUnknown, ...options }, handler),
    };
    addServiceRoutes(api, database, contracts);
    addEventRoutes(api, database, contracts);
    addLiveRoute(api, database);
    addMatchRoutes(api, database, contracts);
    addTransactionRoutes(api, database);
    addAnalyticsRoutes(api, database, tableName);
  },
});
