import { StarwakeError } from '@starwake/core';
import type { Command } from 'commander';
import { configFrom, type ConfigOptions, withConfigFlags } from '../config/flags.js';
import { createLogger } from '../process/logger.js';
import { withIndexer } from '../process/with-indexer.js';
import { confirm } from '../terminal/confirm.js';
import { print } from '../terminal/status-line.js';

async function requireConsent(what: string): Promise<void> {
  if (!process.stdin.isTTY) {
    throw new StarwakeError('not_confirmed', `This would remove ${what}. Add --yes to confirm.`);
  }
  if (!(await confirm(`Remove ${what}?`))) throw new StarwakeError('not_confirmed', 'Nothing was removed.');
}

async function drop(plugin: string, { yes, ...options }: ConfigOptions & { yes?: boolean }): Promise<void> {
  const config = await configFrom(options);
  await withIndexer(config, { log: createLogger(), roles: [], mustExist: true }, async (indexer) => {
    const tables = await indexer.tablesToDrop(plugin);
    const what = `the cursor of ${plugin}${tables.length > 0 ? ` and its tables (${tables.join(', ')})` : ''}`;
    if (!yes) await requireConsent(what);
    await indexer.drop(plugin);
    print(`Removed ${what}.`);
  });
}

export function addDrop(program: Command): void {
  const command = program
    .command('drop')
    .summary('remove the tables of a plugin that is no longer configured')
    .description(
      'Removes the tables and cursor of a plugin that is no longer configured, durable tables included. ' +
        'The stored events stay.',
    )
    .argument('<plugin>', 'its name, as "starwake status" shows it')
    .option('-y, --yes', 'do not ask for confirmation');
  withConfigFlags(command).action(drop);
}
