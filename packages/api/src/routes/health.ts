import { HttpError, type Routes, type Status } from '@starwake/core';
import type { Indexer } from '@starwake/core/internal';
import { version } from '../version.js';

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
    entry_gaps: { type: 'array', items: { type: 'object' } },
    plugins: { type: 'array', items: { type: 'object' } },
    version: { type: 'string' },
  },
  required: ['status', 'problems', 'network', 'gaps', 'plugins', 'version'],
} as const;

/** A monitor may add a parameter to get past a cache, and there is nothing here to filter. */
const probe = { access: 'open', allowUnknownQuery: true } as const;

export function addHealthRoutes(routes: Routes, { database, config }: Indexer): void {
  routes.get(
    '/health',
    { summary: 'Progress, gaps and the state of each plugin', ...probe, response: healthSchema },
    async () => health(await database.status(), config.api),
  );

  routes.get('/livez', { summary: 'Whether the process is running', ...probe }, () => new Response());

  routes.get('/readyz', { summary: 'Whether its answers are current', ...probe }, async () => {
    const { log } = await database.status();
    const problems = log ? delays(log, config.api) : ['nothing has been indexed yet'];
    if (log?.indexed === false) problems.push('the first backfill has not built its indexes yet');
    if (problems.length > 0) throw new HttpError(503, 'not_ready', problems.join('; '));
    return new Response();
  });
}

function health({ network, log, gaps, entryGaps, plugins }: Status, thresholds: Thresholds): object {
  const problems = [
    ...(log ? delays(log, thresholds) : []),
    ...(log?.lastError ? [`ingestion is stalled: ${log.lastError}`] : []),
    ...plugins.filter(({ state }) => state === 'parked').map(({ name }) => `the plugin ${name} is parked`),
  ];
  const untroubled = log ? 'ok' : 'starting';
  return {
    status: problems.length > 0 ? 'degraded' : untroubled,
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
    last_error: log?.lastError ?? null,
    gaps,
    entry_gaps: entryGaps,
    plugins: plugins.map(({ rebuildCursor, holdsPruning, error, ...plugin }) => ({
      ...plugin,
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
