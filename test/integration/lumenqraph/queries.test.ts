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
import { prerequisites, startReceiver, testHarness } from '@starwake/testing/vitest';
import { describe, expect, it } from 'vitest';

const [token, other, alice, bob] = [contract('token'), contract('other'), account('alice'), account('bob')];
const [first, second] = [wasmWithSpec([spec.function('first')]), wasmWithSpec([spec.function('second')])];
const DAY = 17_280;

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

describe.runIf(prerequisites.postgres)("the questions that Lumenqraph's users ask in SQL", () => {
  it('get the right rows', async () => {
    const { url: receiver } = await startReceiver((response, { path }) =>
      response.writeHead(path.endsWith('/down') ? 500 : 200).end(),
    );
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

    const newest = (table: string, where = 'true', by = 'ledger') =>
      run(`select * from ${table} where contract_id = '${token}' and ${where} order by ${by} desc`);

    expect((await newest('events')).map(({ event_name }) => event_name)).toEqual([
      'executable_update',
      'burn',
      'transfer',
      'mint',
    ]);
    expect(await newest('token_transfers', `'${alice}' in (from_addr, to_addr)`)).toMatchObject([
      { kind: 'transfer', from_addr: alice, to_addr: bob, amount: '30' },
      { kind: 'mint', from_addr: null, to_addr: alice, amount: '100' },
    ]);
    const [balance] = await newest('contract_data', `key = 'Balance' and holder = '${alice}'`);
    expect(balance).toMatchObject({ value: '70' });
    const [version] = await newest(
      'contract_spec_versions',
      `observed_at <= timestamp '2025-01-15'`,
      'version',
    );
    expect(version).toMatchObject({ interface: { functions: [{ name: 'first' }] } });
    expect(await run('select * from webhook_subscriptions where auto_disabled_at is not null')).toMatchObject(
      [
        {
          id: expect.any(String),
          url: `${receiver}/down`,
          auto_disabled_reason: expect.stringContaining('Auto-disabled'),
          auto_disabled_at: expect.any(Date),
        },
      ],
    );

    const [{ ledger }] = await newest('contract_state');
    expect(await run(`select key, value from contract_state where ledger = ${ledger} order by key`)).toEqual([
      { key: 'Admin', value: bob },
      { key: 'Supply', value: '95' },
    ]);
  });
});
