import { loadConfig } from '@starwake/core/internal';
import state from '@starwake/plugin-state';
import { expect, it } from 'vitest';

it("the state plugin takes Lumenqraph's environment variables", async () => {
  const env = {
    STATE_INDEXING: 'false',
    KEY_INDEXING: '1',
    KEY_TEMPLATES: '[{"symbol":"Stake","events":["stake"],"params":[1]}]',
  };
  const { plugins } = await loadConfig({ cwd: import.meta.dirname, env, defaults: { plugins: [state] } });
  expect(plugins[0]?.options).toMatchObject({
    instances: false,
    balances: true,
    templates: [{ symbol: 'Stake', durability: 'persistent' }],
  });
});
