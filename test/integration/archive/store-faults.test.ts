import { events } from '@starwake/core';
import { SimulatedChain } from '@starwake/testing';
import { testHarness } from '@starwake/testing/vitest';
import { afterAll, beforeAll, expect, it, onTestFinished, vi } from 'vitest';
import { allEvents } from '../../support/archive.js';
import { A, add, B, counter, totals } from '../../support/counter.js';
import { s3Environment } from '../../support/s3.js';
import { startSimulatedS3 } from '../../support/simulated-s3.js';

beforeAll(() => Object.entries(s3Environment).forEach(([name, value]) => vi.stubEnv(name, value)));
afterAll(() => void vi.unstubAllEnvs());

async function archiving(chain = new SimulatedChain()) {
  const store = await startSimulatedS3();
  onTestFinished(store.close);
  const archive = { ...store.archive, afterLedgers: 0 };
  return { store, chain, harness: await testHarness('sqlite', { chain, archive, plugins: [counter()] }) };
}

it.each(['full', 'corrupting'] as const)('keeps the rows while the store is %s', async (fault) => {
  const { store, chain, harness } = await archiving();
  chain.emit(add(1));
  store.faultOf = () => fault;
  await expect(harness.sync()).rejects.toThrow(fault === 'full' ? 'StorageFull' : 'does not read back');
  expect(await harness.rows(events)).toHaveLength(1);
  expect(await harness.get('/health')).toMatchObject({ status: 'degraded' });

  store.faultOf = () => undefined;
  await harness.sync();
  expect(await harness.rows(events)).toEqual([]);
  expect(await allEvents(harness.database)).toHaveLength(1);
  expect([...store.objects.keys()].filter((key) => key.endsWith('.parquet'))).toHaveLength(1);
  expect((await harness.status()).archive.error).toBeNull();
});

it('goes on ingesting and serving recent events while the store does not answer', async () => {
  const { store, chain, harness } = await archiving();
  chain.emit(add(1));
  await harness.sync();
  store.faultOf = () => 'hung';
  store.onFault = vi.fn();
  harness.start();
  await expect.poll(() => store.onFault).toHaveBeenCalled();
  chain.emit(add(2));
  chain.emit(add(3));
  await expect.poll(() => totals(harness)).toEqual([6n]);
  expect((await harness.get('/events?limit=1')).data).toMatchObject([{ ledger: 1003 }]);
  await harness.stop();

  store.faultOf = () => 'down';
  const response = await harness.fetch('/events');
  expect(response.status).toBe(503);
  expect(await response.text()).not.toContain('127.0.0.1');
});

it('reads no file that cannot match', async () => {
  const chain = new SimulatedChain({ firstLedger: 999_997 });
  chain.emit(add(1, A));
  chain.advanceTo(1_000_001);
  chain.emit(add(2, B));
  const { store, harness } = await archiving(chain);
  await harness.sync();
  const [older, newer] = chain.events();
  const bucketsRead = async (path: string) => {
    await harness.restart();
    store.reads.length = 0;
    await harness.get(path);
    return [...new Set(store.reads.map((key) => /=(\d+)/.exec(key)?.[1]))];
  };
  expect(await bucketsRead(`/contracts/${A}/events`)).toEqual(['0']);
  expect(await bucketsRead(`/transactions/${older.txHash}/events`)).toEqual(['0']);
  expect(await bucketsRead(`/events/${newer.id}`)).toEqual(['1000000']);
  expect(await bucketsRead(`/transactions/${'0'.repeat(64)}/events`)).toEqual([]);
  expect(await bucketsRead('/events?name=other')).toEqual([]);
});
