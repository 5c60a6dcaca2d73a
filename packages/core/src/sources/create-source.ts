import type { ResolvedConfig } from '../config/config.js';
import type { SourceEnvironment } from './environment.js';
import { RpcSource } from './rpc/rpc-source.js';
import type { Source } from './source.js';

/** Null when the config names no source. */
export function createSource(
  config: ResolvedConfig['source'],
  environment: SourceEnvironment,
): Source | null {
  return config.rpc.length > 0 ? new RpcSource(config, environment) : null;
}
