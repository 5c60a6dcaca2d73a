import { column, definePlugin, events, table } from '@starwake/core';
import { dialects, testHarness } from '@starwake/testing/vitest';
import { describe, expect, it } from 'vitest';
import { add, counter, stateOf, totals, totalsOf } from '../../support/counter.js';

describe.each(dialects)('a failing plugin on %s', (dialect) => {
  it('field case 15: a handler that throws once is retried, and each event counts once', async () => {
    let thrown = 0;
    const flaky = counter('counter', {
      after(event) {
        if (event.value === 20n && thrown++ === 0) throw new Error('once');
      },
    });
    const harness = await testHarness(dialect, { plugins: [flaky] });
    harness.chain.emit(add(1), add(20), add(300));
    await harness.sync();
    expect(thrown).toBe(2);
    expect(await harness.rows(totalsOf('counter'))).toMatchObject([{ total: 321n, adds: 3 }]);
    expect(await stateOf(harness)).toMatchObject({ state: 'live', error: null });
  });

  it('field case 15: one that always throws is parked at its ledger, visibly, and resumes once fixed', async () => {
    let isBroken = true;
    const broken = counter('counter', {
      after(event) {
        if (isBroken && event.value === 20n) throw new Error('no https://me:hunter2@example.org/key');
      },
    });
    const harness = await testHarness(dialect, {
      plugins: [broken, counter('sound'), counter('dependent', { requires: [broken] })],
    });
    harness.chain.emit(add(4000));
    const { ledger, events } = harness.chain.emit(add(1), add(20), add(300));
    harness.chain.emit(add(50_000));
    await expect(harness.sync()).rejects.toThrow(`counter failed in handlers at event ${events[1].id}`);

    expect(await totals(harness)).toEqual([4000n]);
    expect(await totals(harness, 'dependent')).toEqual([4000n]);
    expect(await totals(harness, 'sound')).toEqual([54_321n]);
    expect(await stateOf(harness)).toMatchObject({
      state: 'parked',
      cursor: ledger - 1,
      error: { ledger, eventId: events[1].id },
    });
    const health = await (await harness.fetch('/health')).text();
    expect(health).toContain('parked');
    expect(health).not.toContain('hunter2');
    expect(harness.logs.some(({ level, message }) => level === 'error' && message.includes('parked'))).toBe(
      true,
    );

    harness.start();
    isBroken = false;
    await expect.poll(() => totals(harness, 'dependent')).toEqual([54_321n]);
    expect(await stateOf(harness)).toMatchObject({ state: 'live', error: null });
  });

  it('parks a handler that hangs, and takes its handle away', async () => {
    let kept;
    const hanging = counter('counter', { after: (_, context) => new Promise(() => (kept = context)) });
    const harness = await testHarness(dialect, { plugins: [hanging], pluginTimeoutSeconds: 0.3 });
    harness.chain.emit(add(1));
    await expect(harness.sync()).rejects.toThrow('no answer after 0.3 s');
    expect(() => kept.db.totals.delete({ contract: 'x' })).toThrow('batch is over');
    expect(await totals(harness)).toEqual([]);
    expect(await harness.database.table(events).count()).toBe(1);
  });

  it('finds the ledger of an error that only the database reports', async () => {
    const seen = table('seen', { columns: { amount: column.amount() }, primaryKey: ['amount'] });
    const unique = definePlugin({
      name: 'unique',
      version: 1,
      tables: { seen },
      setup: ({ subscribe }) =>
        subscribe({}, (event, { db }) => db.seen.insert({ amount: event.value as bigint })),
    });
    const harness = await testHarness(dialect, { plugins: [unique, counter()] });
    harness.chain.emit(add(1));
    await harness.sync();
    const ledgers = [2, 3, 4, 5, 1, 6].map((amount) => harness.chain.emit(add(amount)).ledger);
    await expect(harness.sync()).rejects.toThrow('unique failed in writing its rows');
    expect(await stateOf(harness, 'unique')).toMatchObject({
      state: 'parked',
      cursor: ledgers[3],
      error: { ledger: ledgers[4] },
    });
    expect(await harness.rows(seen)).toHaveLength(5);
    expect(await totals(harness)).toEqual([22n]);
  });

  it.each([
    ['throws', ({ transaction }) => transaction.raw('select * from nowhere')],
    ['hangs', () => new Promise(() => {})],
  ])('undoes the rows of a plugin whose beforeCommit %s, and commits the rest', async (_, hook) => {
    const broken = counter('counter', {
      setup: ({ hooks }) =>
        hooks.beforeCommit.tapPromise(
          'test',
          async (context) => void (context.to > 1000 && (await hook(context))),
        ),
    });
    const harness = await testHarness(dialect, { plugins: [broken], pluginTimeoutSeconds: 0.3 });
    harness.chain.emit(add(1));
    await expect(harness.sync()).rejects.toThrow('counter failed in beforeCommit');
    expect(await totals(harness)).toEqual([]);
    expect(await harness.database.table(events).count()).toBe(1);
  });

  it.each([
    ['a notification', (_, { notify }) => notify(5, {}), 'notifications.name needs a string'],
    [
      'an index entry',
      (_, { db }) => db.wide.insert({ a: 'a'.repeat(1500), b: 'b'.repeat(1500) }),
      'at most 2600 bytes together',
    ],
  ])('parks only the plugin that writes %s that cannot be stored', async (_, handler, message) => {
    const wide = table('wide', {
      columns: { a: column.text(), b: column.text() },
      primaryKey: ['a'],
      indexes: [['a', 'b']],
    });
    const careless = definePlugin({
      name: 'careless',
      version: 1,
      tables: { wide },
      setup: ({ subscribe }) => subscribe({}, handler),
    });
    const harness = await testHarness(dialect, { plugins: [careless, counter()] });
    await harness.sync();
    harness.chain.emit(add(1));
    await expect(harness.sync()).rejects.toThrow(message);
    expect(await totals(harness)).toEqual([1n]);
  });

  it('only logs a failure in a hook that informs, and lets no hook alter an event', async () => {
    const meddler = counter('counter', {
      setup({ hooks }) {
        hooks.batch.tap('test', ({ events }) => void Object.assign(events[0], { txHash: 'altered' }));
        hooks.enrich.tap('test', () => ({ text: '\0' }));
        hooks.afterCommit.tap('test', () => JSON.parse('{'));
      },
    });
    const harness = await testHarness(dialect, { plugins: [meddler] });
    const [emitted] = harness.chain.emit(add(1)).events;
    await harness.sync();
    expect(await harness.rows(events)).toMatchObject([{ tx_hash: emitted.txHash, enriched: null }]);
    const steps = harness.logs
      .filter(({ level }) => level === 'error')
      .map(({ message }) => /failed in (\w+)/.exec(message)?.[1]);
    expect(steps).toEqual(['batch', 'enrich', 'afterCommit']);
  });

  it.each([
    [[counter('counter', { core: '>=99' })], 'needs @starwake/core >=99'],
    [
      [
        counter(),
        definePlugin({ name: 'copy', version: 1, tables: { totals: totalsOf('counter') }, setup() {} }),
      ],
      'declares the table counter_totals, as does the plugin counter',
    ],
    [[definePlugin({ name: 'copy', version: 1, tables: { events }, setup() {} })], 'as does Starwake itself'],
    [[counter('counter', { contracts: ['CBAD'] })], '"CBAD" is not a contract address'],
    [[definePlugin({ name: 'eager', version: 1, async setup() {} })], 'setup must not be async'],
  ])('refuses to start with plugins that cannot work (%#)', async (plugins, message) => {
    await expect(testHarness(dialect, { plugins })).rejects.toThrow(message);
  });
});
