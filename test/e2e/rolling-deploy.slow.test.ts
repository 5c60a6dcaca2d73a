import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { SimulatedChain, startSimulatedRpc } from '@starwake/testing';
import {
  prerequisites,
  startReceiver,
  testDatabase,
  testFolder,
  testHarness,
} from '@starwake/testing/vitest';
import { describe, expect, it, onTestFinished } from 'vitest';
import { startCli } from '../support/cli.js';
import { A, add, counter, totals } from '../support/counter.js';

/** Version 2 trades a column for another, and its rebuild waits for a file to appear. */
const pluginCode = (version: number, gate: string) => `
import { existsSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { column, definePlugin, table } from ${JSON.stringify(import.meta.resolve('@starwake/core'))};

const extra = ${version === 1 ? '{ note: column.text().nullable() }' : '{ doubled: column.amount() }'};
const totals = table('totals', {
  columns: { contract: column.address(), total: column.amount(), ...extra },
  primaryKey: ['contract'],
});

export default definePlugin({
  name: 'totals',
  version: ${version},
  tables: { totals },
  setup({ subscribe, routes, database }) {
    subscribe({ topics: ['add'] }, async ({ contractId: contract, value }, { db, notify }) => {
      if (extra.doubled) writeFileSync(${JSON.stringify(`${gate}.reached`)}, '');
      while (extra.doubled && !existsSync(${JSON.stringify(gate)})) await sleep(20);
      const total = ((await db.totals.get({ contract }))?.total ?? 0n) + value;
      db.totals.upsert({ contract, total, ...(extra.doubled && { doubled: total * 2n }) });
      notify('total', { total: String(total) });
    });
    routes.get('/', { summary: 'The totals' }, () => database.table(totals).list());
  },
});`;

describe.runIf(prerequisites.postgres)('a rolling deploy across processes', () => {
  it('fails no request, freezes no table, and sends each webhook once', async () => {
    const chain = new SimulatedChain();
    let emitted = 0;
    const emit = () => (emitted++, chain.emit(add(1)));
    while (emitted < 50) emit();
    const history = emitted;
    const rpc = await startSimulatedRpc(chain);
    onTestFinished(() => rpc.close());
    const [database, receiver] = [await testDatabase('postgres'), await startReceiver()];
    const gate = join(testFolder(), 'gate');

    function start(version: number, ...flags: string[]) {
      const cwd = testFolder();
      const subscriptions = ['event', 'notification'].map((kind) => ({
        name: kind,
        kind,
        url: receiver.url,
        secret: 'sixteen characters or more',
      }));
      const config = {
        database,
        contracts: [A],
        startLedger: 'oldest',
        source: { rpc: rpc.url, pollSeconds: 0.1 },
        plugins: ['./totals.mjs', ['webhooks', { allowPrivateTargets: true, subscriptions }]],
      };
      writeFileSync(join(cwd, 'totals.mjs'), pluginCode(version, gate));
      writeFileSync(join(cwd, 'indexer.config.json'), JSON.stringify(config));
      return startCli(['start', '--port', 0, ...flags], { cwd });
    }
    const isReady = async (process) => (await fetch(`${await process.url()}/readyz`)).ok;
    const rowOf = async (process) => (await process.get('/totals')).data[0];
    const keepsUp = async (process) => {
      const goal = emitted + 3;
      await process.until(async () => Number((await rowOf(process)).total) >= goal);
    };

    const old = start(1);
    await old.until(() => isReady(old));
    // The load balancer.
    const serving = new Set([old]);
    const failures: string[] = [];
    let [requests, isOver] = [0, false];
    onTestFinished(() => void (isOver = true));
    const repeat = async (work: () => unknown, pauseMs: number) => {
      for (; !isOver; await sleep(pauseMs)) await work();
    };
    let round: Promise<unknown> = Promise.resolve();
    const highest = new Map<string, number>();
    async function ask(): Promise<void> {
      for (const process of [...serving]) {
        for (const path of ['/totals', '/tables/totals', '/readyz']) {
          const url = (await process.url()) + path;
          const response = await fetch(url);
          const text = await response.text();
          requests++;
          if (!response.ok) failures.push(`${path}: ${response.status} ${text}`);
          if (!response.ok || path === '/readyz') continue;
          const total = Number(JSON.parse(text).data[0]?.total);
          if (!(total >= (highest.get(url) ?? history))) failures.push(`${path} went back to ${total}`);
          highest.set(url, total);
        }
      }
    }
    const load = Promise.all([repeat(emit, 100), repeat(() => (round = ask()), 5)]);

    const [next, replica] = [start(2), start(2, '--role', 'api')];
    await next.until(() => existsSync(`${gate}.reached`));
    await keepsUp(old);
    expect([await isReady(next), await isReady(replica)]).toEqual([false, false]);
    writeFileSync(gate, '');
    for (const process of [replica, next]) {
      await process.until(() => isReady(process));
      serving.add(process);
    }
    await keepsUp(old);
    serving.delete(old);
    await round;
    expect((await old.stop()).code).toBe(0);
    await keepsUp(next);
    isOver = true;
    await load;

    await expect.poll(() => rowOf(next)).toMatchObject({ total: `${emitted}`, doubled: `${emitted * 2}` });
    expect(failures).toEqual([]);
    expect(requests).toBeGreaterThan(50);
    await expect.poll(() => receiver.requests.length).toBeGreaterThanOrEqual(2 * (emitted - history));
    await next.stop();
    const bodies = receiver.requests.map(({ body }) => body);
    const live = chain.events().slice(history);
    expect(bodies.flatMap(({ event_id }) => event_id ?? []).sort()).toEqual(live.map(({ id }) => id));
    expect(bodies.flatMap(({ data }) => (data ? Number(data.total) : [])).sort((a, b) => a - b)).toEqual(
      live.map((_, at) => history + at + 1),
    );
    expect(
      [...old.logs, ...next.logs].filter(({ level }) => ['warn', 'error', 40, 50].includes(level)),
    ).toEqual([]);
  });
});

describe.runIf(prerequisites.postgres)('a deployment that has been replaced', () => {
  it('ingests again as a last resort, when its successor has gone', async () => {
    const database = await testDatabase('postgres');
    const old = await testHarness('postgres', { database, plugins: [counter()] });
    const { chain } = old;
    chain.emit(add(1));
    old.start();
    await expect.poll(() => totals(old)).toEqual([1n]);
    const plugins = [counter('counter', { version: 2, factor: 10n })];
    const next = await testHarness('postgres', { database, chain, plugins });
    next.start();
    await expect.poll(() => totals(old)).toEqual([10n]);
    await next.stop();
    chain.emit(add(2));
    await expect.poll(() => totals(old)).toEqual([3n]);
  });
});
