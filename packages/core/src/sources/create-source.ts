import type { ResolvedConfig } from '../config/config.js';
import type { SourceEnvironment } from './environment.js';
import type { Source } from './source.js';

/** Null when the config names no source. */
export const createSource: (
  config: ResolvedConfig['source'],
  environment: SourceEnvironment,
) => Source | null = () => null;
