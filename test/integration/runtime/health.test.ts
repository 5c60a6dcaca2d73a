import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { SimulatedChain, writeLake } from '@starwake/testing';
import { dialects, testFolder, testHarness } from '@starwake/testing/vitest';
import { describe, expect, it } from 'vitest';
import { add, counter, stateOf, totals } from '../../support/counter.js';

const refuseCommits = {
  sqlite: `create trigger "full" before update on indexer_cursor begin select raise(abort, 'disk is full'); end`,
  postgres: `create function full_disk() returns trigger language plpgsql as $$ begin raise 'disk is full'; end $$;
    create trigger "full" before update on indexer_cursor for each row execute function full_disk()`,
};

describe.each(dialects)('health on %s', (dialect) => {
  it('reports commits that fail, though the failure cannot be stored either', async () => {
    const harness = await testHarness(dialect, { plugins: [counter()] });
    const run = (sql) => harness.database.transaction((transaction) => transaction.raw(sql));
    harness.start();
    await expect.poll(() => harness.get('/health')).toMatchObject({ status: 'ok' });
    await run(refuseCommits[dialect]);
    harness.chain.emit(add(1));
    await expect
      .poll(() => harness.get('/health'))
      .toMatchObject({ status: 'degraded', problems: [expect.stringContaining('disk is full')] });
    expect((await harness.get('/health')).errors_total).toBeGreaterThan(0);

    await run(`drop trigger "full" ${dialect === 'postgres' ? 'on indexer_cursor' : ''}`);
    await expect.poll(() => totals(harness)).toEqual([1n]);
    await expect.poll(() => harness.get('/health')).toMatchObject({ status: 'ok', last_error: null });
  });
});

describe('health', () => {
  it('loses nothing when SQLite runs out of room in the middle of a batch', async () => {
    const harness = await testHarness('sqlite', { plugins: [counter()] });
    const run = (sql) => harness.database.transaction((transaction) => transaction.raw(sql));
    harness.chain.emit(add(1));
    harness.start();
    await expect.poll(() => totals(harness)).toEqual([1n]);
    const [{ page_count }] = await run('pragma page_count');
    await run(`pragma max_page_count = ${page_count + 50}`);
    harness.chain.emit(...Array.from({ length: 1500 }, () => add(1)));
    await expect
      .poll(() => harness.get('/health'))
      .toMatchObject({ status: 'degraded', problems: [expect.stringContaining('disk is full')] });
    expect(await harness.database.knex('events').pluck('seq')).toEqual([1]);

    await run('pragma max_page_count = 1000000');
    await expect.poll(() => totals(harness)).toEqual([1501n]);
    expect(await harness.database.knex('events').pluck('seq')).toHaveLength(1501);
  });

  it('names a source that is down at the first start', async () => {
    const setup = ({ hooks }) =>
      hooks.source.tap('down', (source) => ({
        ...source,
        extent: () =>
          Promise.reject(Object.assign(new Error('It is down.'), { name: 'StarwakeError', retryable: true })),
      }));
    const harness = await testHarness('sqlite', { plugins: [counter('counter', { setup })] });
    harness.start();
    await expect
      .poll(() => harness.get('/health'))
      .toMatchObject({ status: 'degraded', problems: ['ingestion is stalled: It is down.'] });
  });

  it('calls a programming error one, with its stack, and gives up', async () => {
    const setup = ({ hooks }) =>
      hooks.source.tap('broken', (source) => ({ ...source, extent: async () => ({ passphrase: 'a b' }) }));
    const harness = await testHarness('sqlite', { plugins: [counter('counter', { setup })] });
    await expect(harness.sync()).rejects.toThrow('keeps meeting an internal error');
    expect(harness.logs.find(({ level }) => level === 'error').fields.err.stack).toContain('TypeError');
  });

  it('logs the error of a commit listener', async () => {
    const harness = await testHarness('sqlite');
    harness.database.onCommit(() => Promise.reject(new Error('oops')));
    await harness.sync();
    expect(harness.logs).toContainEqual(
      expect.objectContaining({ message: 'A commit listener failed: oops' }),
    );
  });

  it('does not hand the rebuild of a parked plugin to the process that has its old code', async () => {
    const after = () => Promise.reject(new Error('no'));
    const harness = await testHarness('sqlite', { plugins: [counter('counter', { after })] });
    harness.chain.emit(add(1));
    harness.start();
    await expect.poll(() => stateOf(harness)).toMatchObject({ state: 'parked' });
    await expect(harness.rebuild('counter')).rejects.toThrow('Restart it with the new code');
  });

  it("takes a damaged lake file's ledger from the RPC", async () => {
    const chain = new SimulatedChain();
    for (const amount of [1, 20, 300]) chain.emit(add(amount));
    const lake = testFolder();
    await writeLake(chain, lake);
    const damaged = readdirSync(lake, { recursive: true, encoding: 'utf8' }).find((name) =>
      name.includes('--1002.'),
    );
    writeFileSync(join(lake, damaged), 'not a ledger');
    const harness = await testHarness('sqlite', { chain, rpc: true, source: { lake }, plugins: [counter()] });
    await harness.sync();
    expect(await totals(harness)).toEqual([321n]);
    expect(harness.logs.map(({ message }) => message)).toContainEqual(
      expect.stringContaining('Ledger 1002 is taken from the RPC'),
    );
  });
});
