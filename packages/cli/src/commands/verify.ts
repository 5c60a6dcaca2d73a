import { StarwakeError } from '@starwake/core';
import { describeRange } from '@starwake/core/internal';
import type { ConfigOptions } from '../config/flags.js';
import { checkRange, configFrom } from '../config/load.js';
import { invalidatingCaches, runOptions, withIndexer } from '../process/indexer.js';
import { createLogger } from '../process/logger.js';
import { print } from '../terminal/status-line.js';
import { countOf } from '../terminal/text.js';

interface VerifyOptions extends ConfigOptions {
  from?: number;
  to?: number;
  repair?: boolean;
}

export async function verify({ from, to, repair = false, ...options }: VerifyOptions): Promise<void> {
  checkRange(from, to);
  let differences = 0;
  const { compared, comparedTransactions, unchecked, undone } = await withIndexer(
    await configFrom(options),
    { log: createLogger(), roles: [], mustExist: true },
    (indexer) =>
      invalidatingCaches(indexer, () =>
        indexer.verify({
          ...runOptions(indexer),
          from,
          to,
          repair,
          onDifference({ kind, input }) {
            differences++;
            print(`${kind} ${input}`);
          },
        }),
      ),
  );
  const transactions = comparedTransactions > 0 ? ` and ${countOf(comparedTransactions, 'transaction')}` : '';
  print(
    `Compared ${countOf(compared, 'event')}${transactions}, and ${repair ? 'repaired' : 'found'} ${countOf(differences, 'difference')}.`,
  );
  const problems = [
    ...(differences > 0 && !repair ? ['The log differs from the source. Add --repair to correct it.'] : []),
    ...unchecked.map(
      (range) =>
        `The log or the source lacks ${describeRange(range)}. Narrow --from and --to, or add a lake.`,
    ),
    ...undone,
  ];
  if (problems.length > 0)
    throw new StarwakeError('not_verified', ['The log is not verified:', ...problems].join('\n  - '));
}
