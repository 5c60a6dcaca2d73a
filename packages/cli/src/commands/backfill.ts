import { type Command, InvalidArgumentError } from 'commander';
import { checkRange, configFrom, type ConfigOptions, parseLedger, withConfigFlags } from '../config/flags.js';
import { createLogger } from '../process/logger.js';
import { runOptions, withIndexer } from '../process/with-indexer.js';
import { print } from '../terminal/status-line.js';
import { countOf } from '../terminal/text.js';

interface BackfillOptions extends ConfigOptions {
  from: number;
  to: number;
  rangeSize: number;
  timeout: number;
}

const upTo =
  (most: number) =>
  (text: string): number => {
    const count = Number(text.replace(/[,_]/g, ''));
    if (Number.isInteger(count) && count >= 1 && count <= most) return count;
    throw new InvalidArgumentError(`Give a whole number from 1 to ${most}.`);
  };

async function backfill({ from, to, rangeSize, timeout, ...options }: BackfillOptions): Promise<void> {
  checkRange(from, to);
  const ranges = await withIndexer(await configFrom(options), { log: createLogger(), roles: [] }, (indexer) =>
    indexer.backfill({
      ...runOptions(indexer),
      from,
      to,
      ledgersPerRange: rangeSize,
      timeoutSeconds: timeout,
    }),
  );
  const ledgers = ranges.reduce((total, range) => total + range.to - range.from + 1, 0);
  print(
    ranges.length === 0
      ? 'Nothing to queue: the log lacks none of these ledgers behind its cursor.'
      : `Queued ${countOf(ledgers, 'ledger')} in ${countOf(ranges.length, 'range')}. Each "starwake start --role worker" fetches some, and "starwake status" shows what is left.`,
  );
}

export function addBackfill(program: Command): void {
  const command = program
    .command('backfill')
    .summary('queue past ledgers for workers to fetch')
    .description(
      'Queues the ledgers that the log lacks, for any number of workers, and exits. It needs Postgres.',
    )
    .requiredOption('--from <ledger>', 'the first ledger to fetch', parseLedger)
    .requiredOption('--to <ledger>', 'the last ledger to fetch', parseLedger)
    .option('--range-size <ledgers>', 'how many ledgers a worker takes at a time', upTo(10_000_000), 10_000)
    .option('--timeout <seconds>', "when a silent worker's range goes to another", upTo(3600), 120);
  withConfigFlags(command).action(backfill);
}
