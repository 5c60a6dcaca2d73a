import { type Chain, type Database, definePlugin, type Routes, schemas } from '@starwake/core';
import { handleEvent, preload } from './handler.js';
import { LISTS_TAG } from './invoice.js';
import { invoicePoll, seedPoll } from './reads.js';
import type { Api } from './routes/api.js';
import { addEventRoutes, addExportRoutes, addInvoiceRoutes } from './routes/invoices.js';
import { addLpRoutes, addReputationRoute, addStatsRoutes } from './routes/stats.js';
import { tables } from './tables.js';
import { views } from './explorer.js';

function addHealthRoute({ get, database }: Api, plugin: string): void {
  get(
    '/health',
    { summary: 'Health, in the form of the ILN indexer', access: 'open', allowUnknownQuery: true },
    async () => {
      const status = await database.status().catch(() => null);
      const isParked = status?.plugins.some(({ name, state }) => name === plugin && state === 'parked');
      return {
        status: !status || isParked || status.log?.lastError ? 'degraded' : 'ok',
        db: status ? 'ok' : 'error',
        lastSync: status?.log?.updatedAt ?? null,
        uptime: Math.round(process.uptime() * 1000),
      };
    },
  );
}

interface Services {
  readonly name: string;
  readonly database: Database;
  readonly chain: Chain;
  readonly contracts: readonly string[];
  readonly cacheSeconds: number;
}

/** Serves each route with and without `/v1`, as the ILN indexer does. */
function addRoutes(routes: Routes, { name, database, chain, contracts, cacheSeconds }: Services): void {
  const api: Api = {
    get(path, options, handler) {
      routes.get(path, { ...options, hidden: true }, handler);
      routes.get(`/v1${path}`, options, (request) => {
        request.setHeader('API-Version', '1');
        return handler(request);
      });
    },
    database,
    chain,
    contract: {
      type: 'string',
      enum: contracts,
      default: contracts[0] as string,
      description: 'Which of the configured contracts to answer for.',
    },
    ttlSeconds: cacheSeconds,
    listCache: { ttlSeconds: cacheSeconds, tags: () => [LISTS_TAG] },
  };

  routes.formatErrors(({ message }) => ({ error: message }));
  addHealthRoute(api, name);
  addInvoiceRoutes(api);
  addEventRoutes(api);
  addStatsRoutes(api);
  addLpRoutes(api);
  addReputationRoute(api);
  addExportRoutes(api);
}

export const iln = definePlugin({
  name: 'iln',
  version: 2,
  description: 'Invoices, fundings and reputation of the Invoice Liquidity Network.',
  options: {
    type: 'object',
    properties: {
      contracts: {
        ...schemas.contracts,
        minItems: 1,
        description: 'The invoice contracts. Routes answer for the first unless asked for another.',
      },
      pollSeconds: {
        type: 'number',
        exclusiveMinimum: 0,
        default: 30,
        affectsRows: false,
        description:
          'How often to look for missing invoices, read the open ones of older contracts, and retry failed reads.',
      },
      cacheSeconds: {
        type: 'number',
        minimum: 0,
        default: 30,
        affectsRows: false,
        description: 'How long an answer is cached if nothing changes it. 0 turns the cache off.',
      },
    },
    required: ['contracts'],
  },
  env: { ILN_CONTRACTS: 'contracts', INVOICE_TTL_SECONDS: 'cacheSeconds' },
  tables,
  views,
  setup({ name, options, subscribe, poll, routes, database, chain }) {
    const { contracts, pollSeconds, cacheSeconds } = options;
    subscribe({ contracts, type: 'contract', preload }, handleEvent);
    poll(seedPoll(database, contracts, pollSeconds));
    poll(invoicePoll(database, pollSeconds));
    addRoutes(routes, { name, database, chain, contracts, cacheSeconds });
  },
});
