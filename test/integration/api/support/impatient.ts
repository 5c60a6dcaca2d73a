import { openIndexer, resolveConfig } from '@starwake/core/internal';
import { onTestFinished } from 'vitest';
import { serve } from '../../../../packages/api/src/server.js';

/** An API that drops a client as soon as it stops reading. */
export async function impatientApi(database: string) {
  const config = await resolveConfig({ database, api: { port: 0 } }, { folder: process.cwd() });
  const log = { debug() {}, info() {}, warn() {}, error() {}, child: () => log };
  const indexer = await openIndexer(config, { log, roles: ['api'] });
  const api = await serve(indexer, { heartbeatMs: 15_000, stallMs: 200 });
  onTestFinished(() => api.close().then(indexer.close));
  return api;
}
