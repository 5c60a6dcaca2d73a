import type { ChainTransport } from '../../chain/transport.js';
import type { ResolvedConfig } from '../../config/config.js';
import type { SourceEnvironment } from '../environment.js';

/** Null when the config names no RPC. */
export const createChainTransport: (
  config: ResolvedConfig['source'],
  environment: Pick<SourceEnvironment, 'log' | 'metrics'>,
) => ChainTransport | null = () => null;
