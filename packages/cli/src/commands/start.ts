import type { Role } from '@starwake/core';
import type { ResolvedConfig } from '@starwake/core/internal';
import { type Command, InvalidArgumentError } from 'commander';
import { choosesNothing, startDemo } from '../config/demo.js';
import { configFrom, type ConfigOptions, withConfigFlags } from '../config/flags.js';
import { createLogger } from '../process/logger.js';
import { runService } from '../process/run-service.js';
import { withIndexer } from '../process/with-indexer.js';
import { print } from '../terminal/status-line.js';

const ROLES: readonly Role[] = ['ingest', 'api', 'worker'];

interface StartOptions extends ConfigOptions {
  role?: Role[];
}

function parseRoles(text: string, earlier: readonly Role[] = []): Role[] {
  const names: string[] = text.toLowerCase().match(/[^\s,]+/g) ?? [];
  const roles = ROLES.filter((role) => names.includes(role));
  if (roles.length === 0 || roles.length < new Set(names).size) {
    throw new InvalidArgumentError('Give ingest, api or worker, or several with commas.');
  }
  return [...new Set([...earlier, ...roles])];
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

async function start({ role, ...options }: StartOptions): Promise<void> {
  const config = await configFrom(options);
  if (role || !choosesNothing(options, config)) return run(config, role ?? ROLES);
  const demo = await startDemo(options);
  print(demo.notice);
  await run(demo.config, ROLES).finally(() => demo.close());
}

export function addStart(program: Command): void {
  const command = program
    .command('start')
    .summary('follow the chain and serve the API')
    .description(
      'Follows the chain and serves the API. With nothing configured, it follows a simulated network.',
    )
    .option('--role <role>', 'run one part: ingest, api or worker; repeatable (default: all)', parseRoles);
  withConfigFlags(command).action(start);
}
