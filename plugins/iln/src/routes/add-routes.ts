import type { Chain, Database, Routes } from '@starwake/core';
import { LISTS_TAG } from '../save.js';
import type { Api } from './api.js';
import { addEventRoutes } from './events.js';
import { addExportRoutes } from './exports.js';
import { addHealthRoute } from './health.js';
import { addInvoiceRoutes } from './invoices.js';
import { addLpRoutes } from './lps.js';
import { addReputationRoute } from './reputation.js';
import { addStatsRoutes } from './stats.js';

interface Services {
  readonly database: Database;
  readonly chain: Chain;
  readonly contracts: readonly string[];
  readonly cacheSeconds: number;
}

/** Serves each route with and without `/v1`, as the ILN indexer does. */
export function addRoutes(routes: Routes, { database, chain, contracts, cacheSeconds }: Services): void {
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
  addHealthRoute(api);
  addInvoiceRoutes(api);
  addEventRoutes(api);
  addStatsRoutes(api);
  addLpRoutes(api);
  addReputationRoute(api);
  addExportRoutes(api);
}
