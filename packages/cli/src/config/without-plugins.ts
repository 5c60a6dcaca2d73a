import type { ResolvedConfig } from '@starwake/core/internal';
import { configFrom, type ConfigOptions } from './flags.js';

/** For commands that write a plugin's files, and so must work while it does not load. */
export function configWithoutPlugins(options: ConfigOptions): Promise<ResolvedConfig> {
  return configFrom(options, { withoutPlugins: true });
}
