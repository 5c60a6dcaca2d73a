import type { Routes } from '@starwake/core';
import { collectRoutes, type Indexer, type PluginRoutes } from '@starwake/core/internal';
import type { Endpoint } from '../http/route-table.js';
import type { Limits } from '../limits.js';
import type { ApiMetrics } from '../metrics.js';
import { openApiDocument } from '../openapi/document.js';
import { addEventRoutes } from './events.js';
import { addHealthRoutes } from './health.js';
import { addStatsRoute } from './stats.js';
import { addStreamRoutes } from './streams.js';
import { addTableRoutes } from './tables.js';

interface Services {
  readonly metrics: ApiMetrics;
  readonly limits: Limits;
  /** Every route that is served, these included. */
  endpoints(): readonly Endpoint[];
}

export function coreRoutes(indexer: Indexer, services: Services): PluginRoutes {
  return collectRoutes('core', '/', (routes) => addCoreRoutes(routes, indexer, services));
}

function addCoreRoutes(routes: Routes, indexer: Indexer, { metrics, limits, endpoints }: Services): void {
  const { database } = indexer;
  addHealthRoutes(routes, indexer);
  addEventRoutes(routes, database);
  addStatsRoute(routes, database);
  addTableRoutes(routes, database);
  addStreamRoutes(routes, database, limits.heartbeatMs);

  routes.get('/metrics', { summary: 'Prometheus metrics', access: 'open' }, async () => {
    const headers = { 'Content-Type': 'text/plain; version=0.0.4; charset=utf-8' };
    return new Response(await metrics.scrape(), { headers });
  });

  let document: object | undefined;
  routes.get(
    '/openapi.json',
    { summary: 'This API as OpenAPI 3.1', access: 'open', response: { type: 'object' } },
    () => (document ??= openApiDocument(endpoints(), database.publicTables)),
  );
}
