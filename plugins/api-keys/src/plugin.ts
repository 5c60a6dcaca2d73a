import { definePlugin } from '@starwake/core';
import { commands } from './commands.js';
import { Counter, WINDOW_MS } from './counter.js';
import { gate } from './gate.js';
import { Keyring } from './keyring.js';
import { optionsSchema, variables } from './options.js';
import { keys } from './tables.js';

export const apiKeys = definePlugin({
  name: 'api-keys',
  version: 1,
  description: 'API keys and rate limits.',
  options: optionsSchema,
  env: variables,
  tables: { keys },
  commands,
  setup({ options, database, routes, hooks, log, redisUrl }) {
    const keyring = new Keyring(database);
    const counter = new Counter();
    routes.use(gate(options, keyring, counter));

    hooks.start.tapPromise('open', async ({ roles }) => {
      if (!roles.includes('api')) return;
      keyring.open();
      if (!redisUrl) return;
      const { SharedCounts } = await import('./shared-counts.js');
      counter.shared = new SharedCounts(redisUrl, WINDOW_MS, options.redisTimeoutMs, log);
      await counter.shared.open();
    });
    hooks.stop.tap('close', () => {
      keyring.close();
      counter.shared?.close();
    });
  },
});
