import { Counter, Registry } from 'prom-client';
import { chainOver, noTransport } from '../chain/reader.js';
import type { ResolvedPlugin } from '../config/config.js';
import type { Logger } from '../logger.js';
import type { Database } from '../plugin/database.js';
import { HostedPlugin } from './hosted-plugin.js';

export type Declarations = Pick<HostedPlugin, 'routes' | 'subscriptions' | 'entrySubscriptions' | 'polls'>;

const ignore = (): void => undefined;
const silence: Logger = { debug: ignore, info: ignore, warn: ignore, error: ignore, child: () => silence };

function unavailable(): never {
  throw new Error('setup must not use the database or the network. Use them from the start hook on.');
}

/** What a plugin's `setup` declares. It opens no database and calls no hook. */
export function inspectPlugin(plugin: ResolvedPlugin): Declarations {
  return new HostedPlugin(plugin, {
    services: {
      log: silence,
      database: new Proxy({} as Database, { get: () => unavailable }),
      chain: chainOver(noTransport),
      network: unavailable,
      redisUrl: undefined,
    },
    metrics: new Registry(),
    seconds: new Counter({ name: 'unused', help: 'Nothing is called.', registers: [] }),
    timeoutSeconds: 0,
  });
}
