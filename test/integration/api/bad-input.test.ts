import { definePlugin } from '@starwake/core';
import { account, generateChain } from '@starwake/testing';
import { dialects, testHarness } from '@starwake/testing/vitest';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { scenes } from '../../../packages/cli/dist/config/scenes.js';
import { badRequests, type Operation } from './support/bad-requests.js';
import { builtInPlugins } from './support/built-ins.js';

const seed = Number(process.env.TEST_SEED ?? 1);
const numRuns = Number(process.env.TEST_RUNS ?? 8);

/** Stack frames, source paths, SQL, and where the database is. */
const leak =
  /\n\s+at |\\n\s+at |node_modules|\/dist\/|SQLITE_|select .{1,200} from [`"\\]|postgres:\/\/|test\.db/;

const everyoneIsAdmin = definePlugin({
  name: 'everyone-is-admin',
  version: 1,
  setup: ({ routes }) => routes.use(({ caller }) => void (caller.admin = true)),
});

describe.each(dialects)('generated bad requests on %s', (dialect) => {
  it('get no 500, hang or leak from any route of any built-in plugin', { timeout: 900_000 }, async () => {
    const chain = generateChain({ ledgers: 40, scenes });
    const api = await testHarness(dialect, {
      chain,
      plugins: [...(await builtInPlugins(chain)), everyoneIsAdmin],
    });
    await api.sync();
    const events = chain.events();
    const contracts = [...new Set(events.map(({ contractId }) => contractId))];
    const samples = {
      contract: contracts,
      account: [account('demo 0'), account('demo 1')],
      address: [account('demo 0'), account('demo 1'), contracts[0]],
      amount: ['0', '-1', '9'.repeat(78)],
      hash: [events[0].txHash, 'f'.repeat(64)],
      uuid: ['00000000-0000-4000-8000-000000000000'],
      url: [await api.url()],
      'event-id': [events[0].id],
      'date-time': ['2026-01-01T00:01:00Z', '0001-01-01T00:00:00Z', '9999-12-31T23:59:59.999Z'],
      name: api.database.publicTables.map(({ table }) => table.name),
      order: ['ledger', '-seq', '-contract_id', 'amount'],
      query: ['{ events { nodes { ledger } } }', 'query ($a: String) { events(after: $a) { __typename } }'],
    };

    const { paths } = await api.get<{ paths: Record<string, Record<string, Operation>> }>('/openapi.json');
    const failures: string[] = [];
    const statuses: number[] = [];
    for (const [path, operations] of Object.entries(paths)) {
      for (const [method, operation] of Object.entries(operations)) {
        const requests = fc.sample(badRequests(path, operation, samples), {
          seed: seed + statuses.length,
          numRuns,
        });
        for (const { url, body } of requests) {
          const signal = AbortSignal.timeout(60_000);
          const response = await api.fetch(url, { method: method.toUpperCase(), body, signal });
          const isStream = response.headers.get('content-type')?.startsWith('text/event-stream');
          const text = isStream ? String(await response.body!.cancel()) : await response.text();
          statuses.push(response.status);
          if (response.status >= 500 || leak.test(text))
            failures.push(
              `${response.status} ${method} ${url.slice(0, 300)} ${body} gave ${text.slice(0, 300)}`,
            );
        }
      }
    }
    const errors = api.logs
      .filter(({ level }) => level === 'error')
      .map(({ message }) => message.slice(-300));
    expect({ failures, errors }, `TEST_SEED=${seed}`).toEqual({ failures: [], errors: [] });
    // Or the requests would have tested only the first line of defence.
    expect(statuses.filter((status) => status === 200).length).toBeGreaterThan(statuses.length / 10);
    expect(statuses).toContain(400);
    expect(statuses).not.toContain(429);
    await expect.poll(async () => (await api.fetch('/metrics')).text()).toContain('starwake_open_streams 0');
  });
});
