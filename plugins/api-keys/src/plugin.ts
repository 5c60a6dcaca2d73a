import { definePlugin } from '@starwake/core';
import { Counter } from './counter.js';
import { commands, KeyCache, keys } from './keys.js';
import { keyMiddleware } from './middleware.js';
import { optionsSchema, variables } from './options.js';

export const apiKeys = definePlugin({
  name: 'api-keys',
  version: 1,
  description: 'API keys and rate limits.',
  options: optionsSchema,
  env: variables,
  guardsApi: true,
  tables: { keys },
  commands,
  setup({ options, database, routes, hooks, log, redisUrl, redisPrefix }) {
    const keyCache = new KeyCache(database);
    const counter = new Counter();
    routes.use(keyMiddleware(options, keyCache, counter));

    hooks.start.tapPromise('open', async ({ roles }) => {
      if (!roles.includes('api')) return;
      keyCache.open();
      if (redisUrl) await counter.share(redisUrl, redisPrefix, options.redisTimeoutMs, log);
    });
    hooks.stop.tap('close', () => {
      keyCache.close();
      counter.close();
    });
  },
});
