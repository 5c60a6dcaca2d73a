import { StarwakeError } from '@starwake/core';
import type { ResolvedConfig } from '@starwake/core/internal';
import type { ConfigOptions } from '../config/flags.js';
import { checkRange, configFrom } from '../config/load.js';
import { invalidatingCaches, runOptions, withIndexer } from '../process/indexer.js';
import { createLogger } from '../process/logger.js';
import { print } from '../terminal/status-line.js';
import { countOf, formatDuration } from '../terminal/text.js';

interface SyncOptions extends ConfigOptions {
  from?: ResolvedConfig['startLedger'];
  to?: number;
}

export async function sync({ from, to, ...options }: SyncOptions): Promise<void> {
  checkRange(typeof from === 'number' ? from : undefined, to);
  const config = await configFrom(options);
  const startedAt = performance.now();
  const { cursor, events, undone } = await withIndexer(
    { ...config, startLedger: from ?? config.startLedger },
    { log: createLogger(), roles: ['ingest'] },
    (indexer) => invalidatingCaches(indexer, () => indexer.sync({ ...runOptions(indexer), to })),
  );
  const duration = formatDuration((performance.now() - startedAt) / 1000);
  print(`Indexed ${countOf(events, 'event')} in ${duration}. The database is at ledger ${cursor}.`);
  if (undone.length > 0) {
    throw new StarwakeError('sync_unfinished', ['The sync is not complete:', ...undone].join('\n  - '));
  }
}
