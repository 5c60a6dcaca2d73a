import type { ConfigOptions } from '../config/flags.js';
import { configFrom } from '../config/load.js';
import { runService, withIndexer } from '../process/indexer.js';
import { createLogger } from '../process/logger.js';

export async function serve(options: ConfigOptions): Promise<void> {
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
