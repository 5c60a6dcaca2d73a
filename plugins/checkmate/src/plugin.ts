import { definePlugin, type Routes } from '@starwake/core';
import { handle, preload } from './handler.js';
import { addAnalyticsRoutes } from './routes/analytics.js';
import { failure } from './routes/envelope.js';
import { addEventRoutes } from './routes/events.js';
import { addMatchRoutes } from './routes/matches.js';
import { addServiceRoutes } from './routes/service.js';
import { addTransactionRoutes } from './routes/transactions.js';
import { checkQuery, isUnknown } from './routes/validation.js';
import { seedPoll } from './seed.js';
import { tables } from './tables.js';
import { termsPoll } from './terms.js';
import { symbolPoll } from './tokens.js';

export const checkmate = definePlugin({
  name: 'checkmate',
  version: 2,
  description: 'Matches, events and payments of Checkmate escrow contracts.',
  options: {
    type: 'object',
    properties: {
      contracts: {
        type: 'array',
        items: { type: 'string', format: 'contract' },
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
  setup({ options: { contracts }, subscribe, poll, routes, database, network }) {
    const passphrase = (): string => network().passphrase;
    subscribe({ contracts, type: 'contract', preload }, (event, context) =>
      handle(event, context, passphrase()),
    );
    poll(seedPoll(database, contracts, passphrase));
    poll(termsPoll(database, passphrase));
    poll(symbolPoll(database));

    routes.formatErrors(failure);
    routes.use(({ url }, route) => (route.plugin === 'checkmate' ? checkQuery(url.searchParams) : undefined));
    const api: Routes = {
      ...routes,
      get: (path, options, handler) =>
        routes.get(path, { allowUnknownQuery: isUnknown, ...options }, handler),
    };
    addServiceRoutes(api, database, contracts);
    addEventRoutes(api, database, contracts);
    addMatchRoutes(api, database, contracts);
    addTransactionRoutes(api, database);
    addAnalyticsRoutes(api, database);
  },
});
