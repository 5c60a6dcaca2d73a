import { readFileSync } from 'node:fs';
import sep41 from '@starwake/plugin-sep41';
import specs from '@starwake/plugin-specs';
import state from '@starwake/plugin-state';
import webhooks from '@starwake/plugin-webhooks';
import {
  account,
  contract,
  entry,
  event,
  sc,
  SimulatedChain,
  spec,
  upgradeEvent,
  wasmHash,
  wasmWithSpec,
} from '@starwake/testing';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect, it, onTestFinished } from 'vitest';
import { dialects } from '../../support/databases.js';
import { testHarness } from '../../support/harness.js';
import { describeRecorded, recordedPath } from '../../support/recorded.js';

const [token, other, alice, bob] = [contract('token'), contract('other'), account('alice'), account('bob')];
const [first, second] = [wasmWithSpec([spec.function('first')]), wasmWithSpec([spec.function('second')])];
const DAY = 17_280;

function schema() {
  return readFileSync(recordedPath('..', 'spec', 'lumenqraph-schema.txt'), 'utf8');
}

/** By heading. Only the shortened addresses are filled in. */
function queryingPatterns() {
  const section = schema().split('\nQuerying Patterns\n')[1]!.split('\nMaintenance\n')[0]!;
  const queries = [...section.matchAll(/^(.+)\n\n(SELECT[^;]+;)/gm)];
  expect(queries).toHaveLength(section.split('SELECT').length - 1);
  return queries.map(
    ([, title, sql]) => [title!, sql!.replaceAll('CADQZ...', token).replaceAll('GBVFX...', alice)] as const,
  );
}

/** The token is deployed on 12 January 2025, and upgraded five days later. */
function scriptedChain() {
  const chain = new SimulatedChain({ startTime: new Date('2025-01-12T00:00:00Z') });
  const balance = (holder: string, amount: number) =>
    entry.contractData(token, sc.variant('Balance', sc.address(holder)), sc.i128(amount));
  const instance = (executable: Uint8Array, supply: number) =>
    entry.instance(token, { executable, storage: { Admin: sc.address(bob), Supply: sc.i128(supply) } });
  chain.closeLedger([
    {
      events: [event(token, ['mint', alice], sc.i128(100))],
      set: [entry.code(first), instance(first, 100), balance(alice, 100)],
    },
  ]);
  chain.closeLedger([
    {
      events: [event(token, ['transfer', alice, bob], sc.i128(30))],
      set: [balance(alice, 70), balance(bob, 30)],
    },
  ]);
  chain.closeLedger([
    { events: [event(token, ['burn', bob], sc.i128(5))], set: [balance(bob, 25), instance(first, 95)] },
  ]);
  chain.emit(event(other, ['mint', alice], sc.i128(1)));
  chain.closeLedger(
    [
      {
        events: [upgradeEvent(token, wasmHash(first), wasmHash(second))],
        set: [entry.code(second), instance(second, 95)],
      },
    ],
    { at: 5 * DAY },
  );
  return chain;
}

async function failingReceiver() {
  const server = createServer((request, response) =>
    response.writeHead(request.url === '/down' ? 500 : 200).end(),
  );
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => void server.close().closeAllConnections());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

describeRecorded("the queries of Lumenqraph's schema", () => {
  it.skipIf(!dialects.includes('postgres'))(
    'run as written on Postgres, and give the right rows',
    async () => {
      const receiver = await failingReceiver();
      const subscriptions = ['/up', '/down'].map((path) => ({
        url: receiver + path,
        secret: 'a secret for this test',
      }));
      const harness = await testHarness('postgres', {
        chain: scriptedChain(),
        plugins: [
          sep41,
          specs,
          state,
          webhooks({ subscriptions, allowPrivateTargets: true, maxAttempts: 1, failureThreshold: 1 }),
        ],
      });
      await harness.sync();
      harness.start();
      harness.chain.emit(event(other, ['ping']));
      const run = async (sql: string) => (await harness.database.knex.raw(sql)).rows;
      await expect
        .poll(() => run('select id from webhook_subscriptions where not active'), { timeout: 30_000 })
        .toHaveLength(1);

      const results: Record<string, unknown> = {};
      for (const [title, sql] of queryingPatterns()) results[title] = await run(sql);
      const expected = {
        'Recent Events for a Contract': ['executable_update', 'burn', 'transfer', 'mint'].map(
          (event_name) => ({ event_name }),
        ),
        'Token Transfer History': [
          { kind: 'transfer', from_addr: alice, to_addr: bob, amount: '30' },
          { kind: 'mint', from_addr: null, to_addr: alice, amount: '100' },
        ],
        'Current Balance for a Holder': [{ value: '70' }],
        'Contract Interface at a Point in Time': [{ interface: { functions: [{ name: 'first' }] } }],
        'All Auto-Disabled Webhooks': [
          {
            url: `${receiver}/down`,
            auto_disabled_reason: expect.stringContaining('Auto-disabled'),
            auto_disabled_at: expect.any(Date),
          },
        ],
      };
      expect(Object.keys(results)).toEqual(Object.keys(expected));
      expect(results).toMatchObject(expected);

      const latest = /Query latest state: (.+)/.exec(schema())![1]!.replace('$1', `'${token}'`);
      expect(await run(`SELECT key, value FROM contract_state ${latest} ORDER BY key`)).toEqual([
        { key: 'Admin', value: bob },
        { key: 'Supply', value: '95' },
      ]);
    },
    90_000,
  );
});
