import type { Role } from '@starwake/core';
import type { ResolvedConfig } from '@starwake/core/internal';
import { choosesNothing, startDemo } from '../config/demo.js';
import { type ConfigOptions, ROLES } from '../config/flags.js';
import { configFrom } from '../config/load.js';
import { runService, withIndexer } from '../process/indexer.js';
import { createLogger } from '../process/logger.js';
import { print } from '../terminal/status-line.js';

interface StartOptions extends ConfigOptions {
  role?: Role[];
}

function run(config: ResolvedConfig, roles: readonly Role[]): Promise<void> {
  const log = createLogger();
  return withIndexer(config, { log, roles }, (indexer) => {
    if (config.plugins.length === 0) {
      log.info('No plugin is enabled, so there are raw events only. Try --plugin sep41,specs,explorer.');
    }
    return runService(indexer, roles);
  });
}

export async function start({ role, ...options }: StartOptions): Promise<void> {
  const config = await configFrom(options);
  const api = options.port === undefined ? config.api : { ...config.api, probePort: config.api.port };
  if (role || !choosesNothing(options, config)) return run({ ...config, api }, role ?? ROLES);
  const demo = await startDemo(options);
  print(demo.notice);
  await run(demo.config, ROLES).finally(() => demo.close());
}
