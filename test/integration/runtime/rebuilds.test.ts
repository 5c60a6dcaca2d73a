import { column, definePlugin, events, ledgerKey, table } from '@starwake/core';
import { entry, sc, SimulatedChain } from '@starwake/testing';
import { dialects, testHarness } from '@starwake/testing/vitest';
import { describe, expect, it } from 'vitest';
import { A, add, B, counter, stateOf, totals } from '../../support/counter.js';

describe.each(dialects)('catching up and rebuilding on %s', (dialect) => {
  it('gives a plugin that is added later the whole log, with no refetch', async () => {
    const harness = await testHarness(dialect, { plugins: [counter()] });
    harness.chain.emit(add(1));
    harness.chain.emit(add(2));
    await harness.sync();
    harness.chain.emit(add(4));
    harness.chain.retention = 1;
    await harness.restart({ plugins: [counter(), counter('late')] });
    await harness.sync();
    expect(await totals(harness, 'late')).toEqual([7n]);
  });

  it('serves the old rows while a raised version rebuilds, and keeps the others live', async () => {
    const harness = await testHarness(dialect, { plugins: [counter(), counter('other')] });
    harness.chain.emit(add(1));
    await harness.sync();
    let open;
    const gate = new Promise((resolve) => (open = resolve));
    await harness.restart({
      plugins: [counter('counter', { version: 2, factor: 10n, after: () => gate }), counter('other')],
    });
    harness.start();
    harness.chain.emit(add(2));
    await expect.poll(() => totals(harness, 'other')).toEqual([3n]);
    expect(await totals(harness)).toEqual([1n]);
    expect(await stateOf(harness)).toMatchObject({ state: 'rebuilding', version: 1 });

    open();
    await expect.poll(() => stateOf(harness)).toMatchObject({ state: 'live', version: 2, generation: 2 });
    harness.chain.emit(add(4));
    await expect.poll(() => totals(harness)).toEqual([70n]);
  });

  it('rebuilds for a changed table or option, unless the option does not affect rows', async () => {
    const plugin = (columns = {}) =>
      definePlugin({
        name: 'shaped',
        version: 1,
        options: {
          type: 'object',
          properties: { rows: { type: 'integer' }, looks: { type: 'integer', affectsRows: false } },
        },
        tables: { seen: table('seen', { columns: { id: column.text(), ...columns }, primaryKey: ['id'] }) },
        setup: ({ subscribe }) => subscribe({}, ({ id }, { db }) => db.seen.insert({ id })),
      });
    const harness = await testHarness(dialect, { plugins: [plugin()({ rows: 1, looks: 1 })] });
    harness.chain.emit(add(1));
    const generationWith = async (configured) => {
      await harness.restart({ plugins: [configured] });
      await harness.get('/tables/seen');
      await harness.sync();
      return (await stateOf(harness, 'shaped'))?.generation;
    };
    await harness.sync();
    expect(await generationWith(plugin()({ looks: 2, rows: 1 }))).toBe(1);
    expect(await generationWith(plugin()({ rows: 2 }))).toBe(2);
    expect(await generationWith(plugin({ extra: column.integer().default(5) })({ rows: 2 }))).toBe(2);
    expect((await harness.get('/tables/seen')).data).toMatchObject([{ extra: 5 }]);
    expect(await generationWith(plugin({ extra: column.text().default('x') })({ rows: 2 }))).toBe(3);
    expect((await harness.get('/tables/seen')).data).toMatchObject([{ extra: 'x' }]);
  });

  it('rebuilds a plugin with the one that it requires, and hands the request to a running process', async () => {
    const base = counter();
    const harness = await testHarness(dialect, { plugins: [counter('dependent', { requires: [base] })] });
    harness.chain.emit(add(1));
    harness.start();
    await expect.poll(() => totals(harness, 'dependent')).toEqual([1n]);
    await harness.rebuild('counter');
    await expect
      .poll(() => stateOf(harness, 'dependent'))
      .toMatchObject({ state: 'live', generation: 2, stale: false });
    expect(await totals(harness, 'dependent')).toEqual([1n]);
  });

  it("fetches only an added contract's past, and rebuilds only the plugins that it concerns", async () => {
    const harness = await testHarness(dialect, {
      contracts: [A],
      plugins: [counter(), counter('fixed', { contracts: [A] })],
    });
    harness.chain.emit(add(1), add(20, B));
    await harness.sync();
    harness.chain.emit(add(300, B));
    await harness.restart({ contracts: [A, B] });
    await harness.sync();
    expect(await totals(harness)).toEqual([1n, 320n]);
    expect(await stateOf(harness, 'fixed')).toMatchObject({ generation: 1 });
    expect((await harness.rows(events)).map(({ backfilled }) => backfilled)).toEqual([true, true, false]);
    expect(await harness.status()).toMatchObject({ gaps: [], held: [{ from: 1000, to: 1002 }] });
    expect(harness.logs.filter(({ message }) => message.startsWith('Fetching'))).toMatchObject([
      { message: `Fetching ledgers 1000 to 1001 of ${B}.` },
    ]);
  });

  it('backfills when the start is moved back', async () => {
    const chain = new SimulatedChain();
    chain.emit(add(1));
    chain.emit(add(2));
    const harness = await testHarness(dialect, { chain, startLedger: 1002, plugins: [counter()] });
    await harness.sync();
    expect(await totals(harness)).toEqual([2n]);
    await harness.sync({ from: 1000 });
    expect(await totals(harness)).toEqual([3n]);
  });

  it('refuses a rebuild over a gap, accepts --partial, and heals once the source has the ledgers', async () => {
    const harness = await testHarness(dialect, { plugins: [counter()], source: { skipGaps: true } });
    const { chain } = harness;
    chain.emit(add(1));
    await harness.sync();
    chain.emit(add(20));
    chain.emit(add(300));
    chain.retention = 1;
    await harness.sync();
    expect((await harness.status()).gaps).toEqual([{ from: 1002, to: 1002, contracts: 'all' }]);
    await expect(harness.rebuild('counter')).rejects.toThrow('the log lacks ledger 1002');

    await harness.restart({ plugins: [counter('counter', { version: 2, factor: 2n })] });
    await harness.sync();
    expect(await stateOf(harness)).toMatchObject({ state: 'live', version: 2, versionFrom: 1004 });
    expect(await totals(harness)).toEqual([301n]);

    await harness.rebuild('counter', { partial: true });
    expect(await totals(harness)).toEqual([602n]);
    expect(await stateOf(harness)).toMatchObject({ state: 'live', partial: true });

    chain.retention = 100;
    await harness.sync();
    expect(await totals(harness)).toEqual([642n]);
    expect(await stateOf(harness)).toMatchObject({ state: 'live', partial: false });
  });

  it('replays chain reads and poll findings in order, offline', async () => {
    const notes = table('notes', {
      columns: { id: column.integer(), note: column.json() },
      primaryKey: ['id'],
    });
    let finding;
    const reader = definePlugin({
      name: 'reader',
      version: 1,
      tables: { notes },
      setup({ subscribe, poll }) {
        const write = async ({ db }, note) => db.notes.insert({ id: (await db.notes.find({})).length, note });
        subscribe({}, async (_, context) => {
          const [read] = await context.chain.entries([ledgerKey.instance(A)]);
          const call = await context.chain.call({ contract: A, function: 'count' });
          await write(context, [read && read.entry !== null, call?.ok ? call.value : null]);
        });
        poll({
          name: 'news',
          everySeconds: 1,
          read: async () => [finding],
          apply: ({ big, text, at }, context) => write(context, [big + 1n, text, at.getTime()]),
        });
      },
    });
    const harness = await testHarness(dialect, { plugins: [reader] });
    for (const round of [1, 2]) {
      finding = { big: BigInt(round), text: 'n5', at: new Date(round) };
      harness.chain.stubCall(A, 'count', sc.u32(round));
      harness.chain.emit(add(round));
      await harness.sync();
      harness.chain.setEntries(entry.instance(A));
    }
    const expected = [
      [false, 1],
      ['2', 'n5', 1],
      [true, 2],
      ['3', 'n5', 2],
    ];
    expect((await harness.rows(notes)).map(({ note }) => note)).toEqual(expected);
    await harness.restart({ chainReads: false });
    await harness.rebuild('reader');
    expect((await harness.rows(notes)).map(({ note }) => note)).toEqual(expected);
  });
});
