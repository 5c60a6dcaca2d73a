import type { Status } from '@starwake/core';
import { SimulatedChain } from '@starwake/testing';
import { type Dialect, dialects, testDatabase, testFolder } from '@starwake/testing/vitest';
import { describe, expect, it } from 'vitest';
import { cliOutput, runCli, startCli } from '../../support/cli.js';
import { commandOutput, runCommand } from '../../support/in-process.js';
import {
  alice,
  bob,
  cursorOf,
  jar,
  query,
  testRpc,
  tip,
  tippedChain,
  tipsExample,
} from '../../support/tips.js';

async function setUp(dialect: Dialect, chain = tippedChain()) {
  const [rpc, database] = [await testRpc(chain), await testDatabase(dialect)];
  const env = {
    CONTRACT_IDS: jar,
    DATABASE_URL: database,
    PLUGINS: tipsExample,
    API_BIND_ADDR: '127.0.0.1:0',
  };
  const online = { env: { ...env, RPC_URL: rpc.url, START_LEDGER: 'oldest', POLL_INTERVAL_SECS: '0.05' } };
  const tipsOf = async (address: string) =>
    Number((await query(database, `select tips from tippers where address = '${address}'`))[0]?.tips ?? 0);
  return { chain, rpc, database, offline: { env }, online, tipsOf };
}

it('syncs from the oldest ledger that the source holds', async () => {
  const { rpc, offline, tipsOf } = await setUp('sqlite');
  await commandOutput(['sync', '--rpc', rpc.url, '--from', 'oldest'], offline);
  expect(await tipsOf(alice)).toBe(2);
});

describe.each(dialects)('the starwake process on %s', (dialect) => {
  it.each([250, 100])('stores a ledger of %i events once, though killed between its pages', async (count) => {
    const chain = new SimulatedChain();
    chain.emit(...Array.from({ length: count }, () => tip(alice, 1n)));
    const { rpc, database, online, tipsOf } = await setUp(dialect, chain);
    const options = { env: { ...online.env, PAGE_SIZE: '100', START_LEDGER: '1001' } };
    let pages = 0;
    const lastPage = rpc.hold(({ method }) => method === 'getEvents' && ++pages > Math.floor(count / 100));

    const killed = startCli(['sync'], options);
    await Promise.race([lastPage.arrived, killed.exited]);
    expect((await killed.stop('SIGKILL')).code).toBeNull();
    lastPage.release();
    expect(await cursorOf(database)).toBe(1000);

    await cliOutput(['sync'], options);
    expect(await query(database, 'select event_id from events')).toHaveLength(count);
    expect([await cursorOf(database), await tipsOf(alice)]).toEqual([1001, count]);
  });

  it('refuses a second sync, and has a second start wait and take over', async () => {
    const { chain, online, tipsOf } = await setUp(dialect);
    const first = startCli(['start'], online);
    await first.url();
    await first.until(async () => (await tipsOf(bob)) === 1);

    const second = startCli(['start', '--role', 'ingest'], online);
    const refused = await runCli(['sync'], online);
    expect(refused.code).toBe(1);
    expect(refused.stderr).toMatch(/^Error: Another process is ingesting.*Stop it first/m);
    await second.printed(/Waiting to take over/);

    await first.stop('SIGKILL');
    chain.emit(tip(bob, 1n));
    await second.until(async () => (await tipsOf(bob)) === 2);
    expect(await second.stop('SIGINT')).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/^Probes: \S+\n$/),
    });
    expect(await tipsOf(alice)).toBe(2);
  });

  it('hands a rebuild to a running start, which then stops cleanly', async () => {
    const { database, online, offline, tipsOf } = await setUp(dialect);
    const running = startCli(['start'], online);
    await running.url();
    await running.until(async () => (await tipsOf(alice)) === 2);
    await query(database, 'update tippers set tips = 99');

    expect(await commandOutput(['rebuild', 'tips'], offline)).toContain(
      'The running indexer will rebuild tips',
    );
    await running.until(async () => (await tipsOf(alice)) === 2);

    const metrics = await (await fetch(`${await running.url()}/metrics`)).text();
    expect(metrics).toMatch(/^process_resident_memory_bytes [1-9]/m);
    expect((await running.stop('SIGTERM')).code).toBe(0);
    expect(running.logs).toHaveLength(running.stderr.trim().split('\n').length);
    expect(running.logs.filter(({ level }) => level === 'error')).toEqual([]);
  });

  it('shows, rebuilds, serves and drops with no source', async () => {
    const { database, online, offline, tipsOf } = await setUp(dialect);
    await commandOutput(['sync'], online);
    expect(await commandOutput(['status'], offline)).toMatch(
      /Cursor +1002, level[^]*Gaps +none[^]*tips +1 +live +1002/,
    );

    await query(database, 'delete from tippers');
    expect(await commandOutput(['rebuild', 'tips'], offline)).toBe('Rebuilt tips from the log.\n');
    const server = startCli(['serve'], offline);
    expect((await server.get('/tables/tippers')).data).toContainEqual({
      address: alice,
      total: String(2n ** 100n + 1n),
      tips: 2,
    });
    expect((await server.stop()).code).toBe(0);

    expect((await runCommand(['drop', 'tips', '--yes'], offline)).stderr).toContain('still configured');
    const drop = ['drop', 'tips', '--database', database];
    expect(await runCli(drop)).toMatchObject({ code: 1, stderr: expect.stringContaining('Add --yes') });
    expect(await tipsOf(alice)).toBe(2);
    expect(await commandOutput([...drop, '--yes'])).toContain('tippers');
    const status: Status = JSON.parse(await commandOutput(['status', '--json', '--database', database]));
    expect(status).toMatchObject({ plugins: [], log: { cursor: 1002, eventsIngested: 3 } });
  });
});

it('exits with 1 from a sync that is stopped, or that cannot reach --to', async () => {
  const { rpc, online } = await setUp('sqlite');
  const page = rpc.hold('getEvents');
  const stopped = startCli(['sync'], online);
  await Promise.race([page.arrived, stopped.exited]);
  expect(await stopped.stop('SIGINT')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('stopped before the end'),
  });

  const short = await runCli(['sync', '--to', '1,500'], online);
  expect(short).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('ends at ledger 1002, before 1500'),
  });
});

it('keeps a worker with nothing to do running until it is told to stop', async () => {
  const { offline } = await setUp('sqlite');
  const worker = startCli(['start', '--role', 'worker'], offline);
  await worker.printed(/Started/);
  expect(await worker.stop()).toMatchObject({
    code: 0,
    stderr: expect.stringContaining('Stopping on SIGTERM'),
  });
});

it("keeps an RPC's key out of the log, the status and the health report", async () => {
  const rpc = await testRpc(tippedChain());
  const cwd = testFolder();
  const flags = ['--rpc', `${rpc.url}/v1/hunter2?key=hunter2`, '--contract', jar, '--port', 0];
  const running = startCli(['start', ...flags], { cwd, env: { LOG_LEVEL: 'debug' } });
  await running.until(() => rpc.requests.some(({ method }) => method === 'getEvents'));
  rpc.injectWhen(() => ({ type: 'reset' }));
  await running.until(() => running.logs.some(({ level }) => level === 'warn'));
  const said = [
    JSON.stringify(await running.get('/health')),
    await commandOutput(['status', '--json'], { cwd }),
  ];
  const { stdout, stderr } = await running.stop();
  expect([...said, stdout, stderr].join()).not.toContain('hunter2');
});

it('prints its version without loading the core', async () => {
  const hook = `export const resolve = (name, context, next) =>
    name.startsWith('@st') ? Promise.reject(new Error(name)) : next(name, context);`;
  const asUrl = (code: string) => `data:text/javascript,${encodeURIComponent(code)}`;
  const preload = `import { register } from 'node:module'; register(${JSON.stringify(asUrl(hook))});`;
  const env = { NODE_OPTIONS: `--import=${asUrl(preload)}` };
  expect(await cliOutput(['--version'], { env })).toMatch(/^\d+\.\d+\.\d+/);
  expect((await runCli(['status'], { env })).stderr).toContain('Error: @st');
});
