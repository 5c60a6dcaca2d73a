import type { Role } from '@starwake/core';
import type { Indexer } from '@starwake/core/internal';
import { collectDefaultMetrics } from 'prom-client';
import { print } from '../terminal/status-line.js';
import { version } from '../version.js';
import { invalidatingCaches, runOptions } from './with-indexer.js';

/** Does the work of the indexer's roles until the process is told to stop. */
export async function runService(indexer: Indexer, roles: readonly Role[]): Promise<void> {
  const options = runOptions(indexer);
  collectDefaultMetrics({ register: indexer.metrics });
  // A role with nothing to do holds no handle, and Node would exit under it.
  const keepAlive = setInterval(() => undefined, 60_000);
  indexer.log.info(`Started Starwake ${version}, as ${roles.join(', ')}.`);
  try {
    if (!roles.includes('api')) return await invalidatingCaches(indexer, () => indexer.run(options));
    const { startApi } = await import('@starwake/api');
    const api = await startApi(indexer);
    print(`API: ${api.url}`);
    const explorer = indexer.config.plugins.find(({ definition }) => definition.name === 'explorer');
    if (explorer) print(`Explorer: ${api.url}${explorer.mount ?? explorer.definition.mount ?? '/explorer'}`);
    await indexer.run(options).finally(() => api.close());
  } finally {
    clearInterval(keepAlive);
  }
}
