import { definePlugin } from '@starwake/core';
import apiKeys from '@starwake/plugin-api-keys';
import type { Harness, HarnessOptions } from '@starwake/testing';
import { type Dialect, testHarness } from '@starwake/testing/vitest';

const probes = definePlugin({
  name: 'probes',
  version: 1,
  mount: '/',
  setup({ routes }) {
    routes.get('/plain', { summary: 'Cheap' }, () => ({}));
    routes.get('/bulk', { summary: 'Heavy', cost: 'bulk' }, () => ({}));
    routes.get('/rpc', { summary: 'Calls the RPC', cost: 'rpc' }, () => ({}));
  },
});

export async function withKeys(
  dialect: Dialect,
  options: Parameters<typeof apiKeys>[0],
  more: HarnessOptions = {},
) {
  const harness = await testHarness(dialect, { plugins: [apiKeys(options), probes], ...more });
  const create = async (name: string, flags = {}) =>
    (await harness.command('keys create', { name }, flags))[0]!;
  return { harness, create };
}

export async function ask(harness: Harness, path: string, headers: Record<string, string> = {}) {
  const response = await harness.fetch(path, { headers });
  return { status: response.status, headers: response.headers, error: (await response.json()).error };
}

/** The statuses of the same request, made several times in turn. */
export async function statuses(
  harness: Harness,
  times: number,
  path: string,
  headers?: Record<string, string>,
) {
  const seen: number[] = [];
  while (seen.length < times) seen.push((await ask(harness, path, headers)).status);
  return seen;
}
