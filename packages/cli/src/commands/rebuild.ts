import type { ConfigOptions } from '../config/flags.js';
import { configFrom } from '../config/load.js';
import { invalidatingCaches, runOptions, withIndexer } from '../process/indexer.js';
import { createLogger } from '../process/logger.js';
import { print } from '../terminal/status-line.js';

interface RebuildOptions extends ConfigOptions {
  partial?: boolean;
}

export async function rebuild(
  plugin: string,
  { partial = false, ...options }: RebuildOptions,
): Promise<void> {
  const outcome = await withIndexer(
    await configFrom(options),
    { log: createLogger(), roles: [], mustExist: true },
    (indexer) =>
      invalidatingCaches(indexer, () => indexer.rebuild(plugin, { ...runOptions(indexer), partial })),
  );
  print(
    outcome === 'rebuilt'
      ? `Rebuilt ${plugin} from the log.`
      : `The running indexer will rebuild ${plugin}. Follow it with "starwake status".`,
  );
}
