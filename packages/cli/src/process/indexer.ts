import type { Role } from '@starwake/core';
import {
  type Indexer,
  type IndexerOptions,
  messageOf,
  openIndexer,
  type ResolvedConfig,
} from '@starwake/core/internal';
import { collectDefaultMetrics } from 'prom-client';
import { reportProgress } from '../terminal/progress.js';
import { print, statusLine } from '../terminal/status-line.js';
import { version } from '../version.js';
import { stopSignal } from './stop-signal.js';

export type RunOptions = Parameters<Indexer['run']>[0];

/** Opens the database for the length of `work`. */
export async function withIndexer<Result>(
  config: ResolvedConfig,
  options: IndexerOptions,
  work: (indexer: Indexer) => Promise<Result>,
): Promise<Result> {
  const indexer = await openIndexer(config, options);
  try {
    return await work(indexer);
  } finally {
    statusLine.clear();
    await indexer.close();
  }
}

/** For work that takes a while: it shows its progress, and stops cleanly on a signal. */
export function runOptions({ log }: Indexer): RunOptions {
  return { signal: stopSignal(log), onProgress: reportProgress(log) };
}

/** Has the API replicas that share a Redis forget the answers that this process's commits make stale. */
export async function invalidatingCaches<Result>(
  indexer: Indexer,
  work: () => Promise<Result>,
): Promise<Result> {
  if (!indexer.config.redis) return work();
  const { attachCacheInvalidation } = await import('@starwake/api');
  const invalidation = attachCacheInvalidation(indexer);
  return work().finally(() => invalidation.close());
}

/** Does the work of the indexer's roles until the process is told to stop. */
export async function runService(indexer: Indexer, roles: readonly Role[]): Promise<void> {
  const options = runOptions(indexer);
  collectDefaultMetrics({ register: indexer.metrics });
  indexer.log.info(`Started Starwake ${version}, as ${roles.join(', ')}.`);
  const { startApi, startProbes } = await import('@starwake/api');
  if (!roles.includes('api')) {
    // Several roles may share a machine and a config.
    const probes = await startProbes(indexer, indexer.config.api.probePort).catch((error: unknown) => {
      indexer.log.warn(`Probes and metrics go to a free port instead: ${messageOf(error)}`);
      return startProbes(indexer, 0);
    });
    print(`Probes: ${probes.url}`);
    return invalidatingCaches(indexer, () => indexer.run(options)).finally(() => probes.close());
  }
  const api = await startApi(indexer);
  print(`API: ${api.url}`);
  const explorer = indexer.config.plugins.find(({ declared }) => declared.name === 'explorer');
  if (explorer)
    print(
      `Explorer: ${api.url}${explorer.mount ?? (explorer.name === 'explorer' ? '/' : `/${explorer.name}`)}`,
    );
  await indexer.run(options).finally(() => api.close());
}
