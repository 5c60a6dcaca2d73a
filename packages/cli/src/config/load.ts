import { StarwakeError } from '@starwake/core';
import { loadConfig, type LoadOptions, type ResolvedConfig } from '@starwake/core/internal';
import { builtIns } from './built-ins.js';
import type { ConfigOptions } from './flags.js';

/** The config of this process: its flags, over its environment, over the file. */
export function configFrom(options: ConfigOptions, more: Partial<LoadOptions> = {}): Promise<ResolvedConfig> {
  const { config: file, ...flags } = options;
  return loadConfig({ file, flags, env: process.env, cwd: process.cwd(), builtIns, ...more });
}

export function checkRange(from = 0, to = Infinity): void {
  if (from > to)
    throw new StarwakeError('empty_range', `--from ${from} is after --to ${to}. Swap them, or correct one.`);
}

/** For commands that write a plugin's files, and so must work while it does not load. */
export function configWithoutPlugins(options: ConfigOptions): Promise<ResolvedConfig> {
  return configFrom(options, { withoutPlugins: true });
}

/** For a command that needs the plugins set up, and none of their rows. */
export function inMemory(config: ResolvedConfig): ResolvedConfig {
  return { ...config, database: ':memory:', schema: undefined, archive: undefined };
}
