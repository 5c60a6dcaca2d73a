import { StarwakeError } from '@starwake/core';
import type { ConfigOptions } from '../config/flags.js';
import { configFrom } from '../config/load.js';
import { withIndexer } from '../process/indexer.js';
import { createLogger } from '../process/logger.js';
import { confirm } from '../terminal/prompt.js';
import { print } from '../terminal/status-line.js';

async function requireConsent(what: string): Promise<void> {
  if (!process.stdin.isTTY) {
    throw new StarwakeError('not_confirmed', `This would remove ${what}. Add --yes to confirm.`);
  }
  if (!(await confirm(`Remove ${what}?`))) throw new StarwakeError('not_confirmed', 'Nothing was removed.');
}

export async function drop(
  plugin: string,
  { yes, ...options }: ConfigOptions & { yes?: boolean },
): Promise<void> {
  const config = await configFrom(options);
  await withIndexer(config, { log: createLogger(), roles: [], mustExist: true }, async (indexer) => {
    const tables = await indexer.tablesToDrop(plugin);
    const what = `the cursor of ${plugin}${tables.length > 0 ? ` and its tables (${tables.join(', ')})` : ''}`;
    if (!yes) await requireConsent(what);
    await indexer.drop(plugin);
    print(`Removed ${what}.`);
  });
}
