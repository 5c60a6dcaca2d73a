import { definePlugin } from '@starwake/core';
import { account, contract, generateChain } from '@starwake/testing';
import { testHarness } from '@starwake/testing/vitest';
import { expect, it } from 'vitest';
import { scenes } from '../../../packages/cli/dist/config/scenes.js';
import { builtInPlugins } from './support/built-ins.js';

const passes = definePlugin({
  name: 'passes',
  version: 1,
  setup: ({ routes }) =>
    routes.use(({ url, caller }) => {
      caller.admin = url.searchParams.get('pass') === 'open sesame';
      url.searchParams.delete('pass');
    }),
});

it('refuses an unknown parameter by name on every route but those that promise to ignore it', async () => {
  const chain = generateChain({ ledgers: 2, scenes });
  const api = await testHarness('sqlite', { chain, plugins: [...(await builtInPlugins(chain)), passes] });
  await api.sync();
  const samples = {
    contract: contract('a'),
    address: account('a'),
    account: account('a'),
    hash: 'f'.repeat(64),
  };
  const { paths } = await api.get('/openapi.json');
  const ignoring = [];
  for (const [path, { get }] of Object.entries(paths)) {
    if (!get || path.startsWith('/checkmate/')) continue;
    const filled = path.replace(/{(\w+)}/g, (_, name) => {
      const { format, pattern } = get.parameters.find((parameter) => parameter.name === name).schema;
      if (format === 'event-id') return `${'0'.repeat(19)}-${'0'.repeat(10)}`;
      return samples[format] ?? (name === 'name' ? 'events' : pattern?.includes('64') ? samples.hash : '1');
    });
    const response = await api.fetch(`${filled}?pass=open+sesame&colour=secret`);
    if (response.status === 400)
      expect((await response.json()).error, path).toMatch(/^invalid colour: (?!.*secret)/);
    else ignoring.push(path);
  }
  expect(ignoring.sort()).toEqual(['/health', '/iln/v1/health', '/livez', '/readyz']);

  for (const path of ['/checkmate/matches?colour=red', '/tables/events?pass=1', '/webhooks?pass=open+sesame'])
    expect((await api.fetch(path)).status, path).toBe(200);
});
