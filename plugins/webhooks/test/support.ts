import apiKeys from '@starwake/plugin-api-keys';
import webhooks from '@starwake/plugin-webhooks';
import { contract, event, type HarnessOptions, sc } from '@starwake/testing';
import { type Dialect, testHarness } from '@starwake/testing/vitest';

type Options = Parameters<typeof webhooks>[0];

export const token = contract('token');
export const range = (from: number, to: number) =>
  Array.from({ length: to - from + 1 }, (_, at) => from + at);
export const pings = (...values: number[]) => values.map((value) => event(token, ['ping'], sc.u32(value)));

/** Webhooks that may reach loopback, with an admin key, on a log whose history is one ping of value 0. */
export async function setUp(dialect: Dialect, options: Options = {}, more: HarnessOptions = {}) {
  const pluginsWith = (changes: Options) => [
    apiKeys,
    webhooks({ allowPrivateTargets: true, retrySeconds: 0.01, ...options, ...changes }),
    ...(more.plugins ?? []),
  ];
  const harness = await testHarness(dialect, { ...more, plugins: pluginsWith({}) });
  harness.chain.emit(...pings(0));
  await harness.sync();
  const [key] = await harness.command('keys create', { name: 'admin' }, { admin: true, limit: '0' });

  async function call(method: string, path: string, body?: object) {
    const headers = { 'x-api-key': key!, 'content-type': 'application/json' };
    const response = await harness.fetch(`/webhooks${path}`, { method, headers, body: JSON.stringify(body) });
    return { status: response.status, body: await response.json() };
  }
  return {
    harness,
    call,
    async subscribe(body: object) {
      const answer = await call('POST', '', body);
      if (answer.status !== 200) throw new Error(JSON.stringify(answer.body));
      return answer.body;
    },
    summary: async (id: string) => (await call('GET', `/${id}/deliveries`)).body.summary,
    restartWith: (changes: Options) => harness.restart({ plugins: pluginsWith(changes) }),
  };
}
