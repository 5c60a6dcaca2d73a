import type { Database } from '@starwake/core';
import { hideSecrets, memoised, messageOf } from '@starwake/core/internal';
import { createRequire } from 'node:module';
import { HttpError, type Routes, type Status } from '@starwake/core';
import { collectRoutes, type Indexer } from '@starwake/core/internal';
import { type Endpoint, rankRoutes } from '../http/route-table.js';
import { ApiMetrics } from '../metrics.js';
import { openApiDocument } from '../openapi.js';
import { addEventRoutes } from './events.js';
import { addStatsRoute } from './stats.js';
import { addStreamRoutes } from './streams.js';
import { addTableRoutes } from './tables.js';

const { version } = createRequire(import.meta.url)('../../package.json') as { version: string };

/** Every route that is served, the core's own included. */
export function endpointsOf(indexer: Indexer, metrics: ApiMetrics): Endpoint[] {
  const core = collectRoutes(
    'core',
    '/',
    (routes) => addCoreRoutes(routes, indexer, metrics, () => endpoints),
    indexer.database,
  );
  const endpoints = rankRoutes([core, ...indexer.routes]);
  return endpoints;
}

/** What `/openapi.json` would give. */
export function describeApi(indexer: Indexer): object {
  return openApiDocument(endpointsOf(indexer, new ApiMetrics(indexer)), indexer.database, version);
}

function addCoreRoutes(
  routes: Routes,
  indexer: Indexer,
  metrics: ApiMetrics,
  endpoints: () => readonly Endpoint[],
): void {
  const { database } = indexer;
  addHealthRoutes(routes, indexer);
  addEventRoutes(routes, database);
  addStatsRoute(routes, database);
  addTableRoutes(routes, database);
  addStreamRoutes(routes, database);

  routes.get('/metrics', { summary: 'Prometheus metrics', access: 'open' }, async () => {
    const headers = { 'Content-Type': 'text/plain; version=0.0.4; charset=utf-8' };
    return new Response(await metrics.scrape(), { headers });
  });

  const documentOf = memoised<Database['publicTables'], object>(1, () =>
    openApiDocument(endpoints(), database, version),
  );
  routes.get(
    '/openapi.json',
    { summary: 'This API as OpenAPI 3.1', access: 'open', response: { type: 'object' } },
    () => documentOf(database.publicTables),
  );
}

type Thresholds = Pick<Indexer['config']['api'], 'readyLagLedgers' | 'readyAgeSeconds'>;

const healthSchema = {
  type: 'object',
  properties: {
    status: { enum: ['ok', 'degraded', 'starting'] },
    problems: { type: 'array', items: { type: 'string' }, description: 'Why it is degraded.' },
    network: { enum: ['mainnet', 'testnet', 'futurenet', 'simulated', 'custom', null] },
    last_processed_ledger: { type: 'integer' },
    chain_tip_ledger: { type: 'integer' },
    lag_ledgers: { type: 'integer' },
    floor: { type: 'integer', description: 'The first ledger that is meant to be held.' },
    gaps: { type: 'array', items: { type: 'object' } },
    archive: { type: 'object', description: 'Its last ledger, `through`, and its files, bytes and events.' },
    entry_gaps: { type: 'array', items: { type: 'object' } },
    plugins: { type: 'array', items: { type: 'object' } },
    version: { type: 'string' },
  },
  required: ['status', 'problems', 'network', 'gaps', 'plugins', 'version'],
} as const;

/** A monitor may add a parameter to get past a cache, and there is nothing here to filter. */
const probe = { access: 'open', allowUnknownQuery: true } as const;

function addHealthRoutes(routes: Routes, { database, config, awaitedPlugins }: Indexer): void {
  routes.get(
    '/health',
    { summary: 'Progress, gaps and the state of each plugin', ...probe, response: healthSchema },
    async () => {
      // A monitor needs the reason most when the database is the fault.
      const status = await database.status().catch((error: unknown) => {
        throw new HttpError(
          503,
          'database_unavailable',
          `the database cannot be read: ${hideSecrets(messageOf(error))}`,
        );
      });
      return health(status, config.api);
    },
  );

  routes.get('/livez', { summary: 'Whether the process is running', ...probe }, () => new Response());

  routes.get('/readyz', { summary: 'Whether its answers are current', ...probe }, async () => {
    const { log } = await database.status();
    const problems = log ? delays(log, config.api) : ['nothing has been indexed yet'];
    if (log?.indexed === false) problems.push('the first backfill has not built its indexes yet');
    for (const name of await awaitedPlugins())
      problems.push(`the ingester has yet to build this version of the plugin ${name}`);
    if (problems.length > 0) throw new HttpError(503, 'not_ready', problems.join('; '));
    return new Response();
  });
}

function health(
  { network, log, lastError, archive, gaps, entryGaps, transactionGaps, plugins }: Status,
  thresholds: Thresholds,
): object {
  const problems = [
    ...(log ? delays(log, thresholds) : []),
    ...(lastError ? [`ingestion is stalled: ${lastError}`] : []),
    // The store's own words can name accounts and hosts.
    ...(archive?.error ? ['the archive has a fault; "starwake status" names it'] : []),
    ...plugins.filter(({ state }) => state === 'parked').map(({ name }) => `the plugin ${name} is parked`),
  ];
  const healthyStatus = log ? 'ok' : 'starting';
  return {
    status: problems.length > 0 ? 'degraded' : healthyStatus,
    problems,
    network: network?.name ?? null,
    network_passphrase: network?.passphrase ?? null,
    mounts: null,
    ...(log && {
      last_processed_ledger: log.cursor,
      chain_tip_ledger: log.tip,
      lag_ledgers: log.lag,
      seconds_since_cursor_update: ageSeconds(log.updatedAt),
      events_ingested_total: log.eventsIngested,
      errors_total: log.errors,
      floor: log.floor,
    }),
    last_error: lastError,
    ...(archive && { archive: { ...archive, error: undefined } }),
    gaps,
    entry_gaps: entryGaps,
    transaction_gaps: transactionGaps,
    plugins: plugins.map(({ versionFrom, rebuildCursor, holdsPruning, error, ...plugin }) => ({
      ...plugin,
      version_from: versionFrom,
      rebuild_cursor: rebuildCursor,
      holds_pruning: holdsPruning,
      error: error && {
        message: error.message,
        ledger: error.ledger,
        event_id: error.eventId,
        count: error.count,
      },
    })),
    version,
    commit: process.env.STARWAKE_COMMIT ?? 'unknown',
    build_time: process.env.STARWAKE_BUILD_TIME ?? 'unknown',
  };
}

function delays({ lag, updatedAt }: NonNullable<Status['log']>, thresholds: Thresholds): string[] {
  const age = ageSeconds(updatedAt);
  return [
    ...(lag > thresholds.readyLagLedgers ? [`the log is ${lag} ledgers behind the source`] : []),
    ...(age > thresholds.readyAgeSeconds ? [`the source was last read ${age} seconds ago`] : []),
  ];
}

function ageSeconds(time: Date): number {
  return Math.max(0, Math.floor((Date.now() - time.getTime()) / 1000));
}
