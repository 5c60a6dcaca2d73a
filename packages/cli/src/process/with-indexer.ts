import { type Indexer, type IndexerOptions, openIndexer, type ResolvedConfig } from '@starwake/core/internal';
import { reportProgress } from '../terminal/progress.js';
import { statusLine } from '../terminal/status-line.js';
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
