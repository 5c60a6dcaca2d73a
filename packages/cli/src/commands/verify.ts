import { StarwakeError } from '@starwake/core';
import { describeRange } from '@starwake/core/internal';
import type { Command } from 'commander';
import { checkRange, configFrom, type ConfigOptions, parseLedger, withConfigFlags } from '../config/flags.js';
import { createLogger } from '../process/logger.js';
import { invalidatingCaches, runOptions, withIndexer } from '../process/with-indexer.js';
import { print } from '../terminal/status-line.js';
import { countOf } from '../terminal/text.js';

interface VerifyOptions extends ConfigOptions {
  from?: number;
  to?: number;
  repair?: boolean;
}

async function verify({ from, to, repair = false, ...options }: VerifyOptions): Promise<void> {
  checkRange(from, to);
  let differences = 0;
  const { compared, unchecked, undone } = await withIndexer(
    await configFrom(options),
    { log: createLogger(), roles: [], mustExist: true },
    (indexer) =>
      invalidatingCaches(indexer, () =>
        indexer.verify({
          ...runOptions(indexer),
          from,
          to,
          repair,
          onDifference({ kind, eventId }) {
            differences++;
            print(`${kind} ${eventId}`);
          },
        }),
      ),
  );
  print(
    `Compared ${countOf(compared, 'event')}, and ${repair ? 'repaired' : 'found'} ${countOf(differences, 'difference')}.`,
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

export function addVerify(program: Command): void {
  const command = program
    .command('verify')
    .summary('compare the stored events with a source')
    .description(
      'Compares the stored events with the source. The exit code is 1 if they differ, or if some could not be compared.',
    )
    .option('--from <ledger>', 'the first ledger to compare (default: the first that is held)', parseLedger)
    .option('--to <ledger>', 'the last ledger to compare (default: the cursor)', parseLedger)
    .option('--repair', 'correct the log in place, and rebuild the plugins affected');
  withConfigFlags(command).action(verify);
}
