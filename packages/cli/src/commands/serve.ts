import type { Command } from 'commander';
import { configFrom, type ConfigOptions, withConfigFlags } from '../config/flags.js';
import { createLogger } from '../process/logger.js';
import { runService } from '../process/run-service.js';
import { withIndexer } from '../process/with-indexer.js';

async function serve(options: ConfigOptions): Promise<void> {
  const log = createLogger();
  await withIndexer(await configFrom(options), { log, roles: ['api'], mustExist: true }, async (indexer) => {
    const { plugins } = await indexer.database.status();
    const unserved = plugins.filter(({ state }) => state === 'unconfigured').map(({ name }) => name);
    if (unserved.length > 0) {
      log.warn(
        `The database has plugins that are not served. To serve them, add --plugin ${unserved.join()}.`,
      );
    }
    await runService(indexer, ['api']);
  });
}

export function addServe(program: Command): void {
  const command = program
    .command('serve')
    .summary('serve an existing database')
    .description('Serves the API over an existing database. It indexes nothing, and needs no source.');
  withConfigFlags(command).action(serve);
}
