import { StarwakeError } from '@starwake/core';
import type { ResolvedConfig } from '@starwake/core/internal';
import type { Command } from 'commander';
import { checkRange, configFrom, type ConfigOptions, parseLedger, withConfigFlags } from '../config/flags.js';
import { createLogger } from '../process/logger.js';
import { invalidatingCaches, runOptions, withIndexer } from '../process/with-indexer.js';
import { print } from '../terminal/status-line.js';
import { countOf, formatDuration } from '../terminal/text.js';

interface SyncOptions extends ConfigOptions {
  from?: ResolvedConfig['startLedger'];
  to?: number;
}

function parseStart(text: string): SyncOptions['from'] {
  return text === 'oldest' || text === 'latest' ? text : parseLedger(text);
}

async function sync({ from, to, ...options }: SyncOptions): Promise<void> {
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

export function addSync(program: Command): void {
  const command = program
    .command('sync')
    .summary('index up to a ledger, then exit')
    .description(
      'Indexes, lets every plugin catch up, and exits. The exit code is 1 if anything is left undone.',
    )
    .option(
      '--from <ledger>',
      'the first ledger to hold, "oldest" or "latest" (default: startLedger)',
      parseStart,
    )
    .option('--to <ledger>', "the last ledger to index (default: the source's present end)", parseLedger);
  withConfigFlags(command).action(sync);
}
