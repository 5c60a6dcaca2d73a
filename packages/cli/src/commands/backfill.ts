import type { ConfigOptions } from '../config/flags.js';
import { checkRange, configFrom } from '../config/load.js';
import { runOptions, withIndexer } from '../process/indexer.js';
import { createLogger } from '../process/logger.js';
import { print } from '../terminal/status-line.js';
import { countOf } from '../terminal/text.js';

interface BackfillOptions extends ConfigOptions {
  from: number;
  to: number;
  rangeSize: number;
  timeout: number;
}

export async function backfill({ from, to, rangeSize, timeout, ...options }: BackfillOptions): Promise<void> {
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
