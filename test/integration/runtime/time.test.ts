import { column, definePlugin, ledgerKey, table, toValue } from '@starwake/core';
import { entry, sc } from '@starwake/testing';
import { dialects, testHarness } from '@starwake/testing/vitest';
import { describe, expect, it } from 'vitest';
import { A, add, B, counter, stateOf, totals, totalsOf } from '../../support/counter.js';

const seen = table('seen', {
  columns: { id: column.text(), value: column.json().nullable() },
  primaryKey: ['id'],
});

/** A plugin that stores what `look` gives at each `add` event. */
const observer = (look, { setup, ...rest } = {}) =>
  definePlugin({
    name: 'observer',
    version: 1,
    tables: { seen },
    ...rest,
    setup(context) {
      context.subscribe({ topics: ['add'] }, async (event, handler) =>
        handler.db.seen.insert({ id: event.id, value: await look(handler, event) }),
      );
      setup?.(context);
    },
  });

const observed = async (harness) => (await harness.rows(seen)).map(({ value }) => value);

const key = ledgerKey.data(A, sc.symbol('price'));
const price = (value) => entry.contractData(A, sc.symbol('price'), sc.u32(value));
const readPrice = async (chain, options) => {
  const [read] = await chain.entries([key], options);
  return read && (read.entry ? toValue(read.entry.data.contractData.val) : 'absent');
};

describe.each(dialects)('reading the chain as of an event, on %s', (dialect) => {
  it('gives only what is known to have held then, and replays it offline', async () => {
    const look = async ({ chain }) => [
      await readPrice(chain),
      await readPrice(chain, { at: 'latest' }),
      (await chain.call({ contract: A, function: 'price' }))?.value ?? null,
      (await chain.call({ contract: A, function: 'price' }, { at: 'latest' })).value,
    ];
    const harness = await testHarness(dialect, { plugins: [observer(look)], rpc: true });
    harness.chain.closeLedger([{ events: [add(1)], set: [price(1)] }]);
    harness.chain.closeLedger([{ events: [add(1)], set: [price(2)] }]);
    harness.chain.emit(add(1));
    harness.chain.closeLedger();
    harness.chain.stubCall(A, 'price', sc.u32(2), [key]);
    await harness.sync();
    const expected = [
      [null, 2, null, 2],
      [2, 2, 2, 2],
      [2, 2, 2, 2],
    ];
    expect(await observed(harness)).toEqual(expected);
    await harness.restart({ chainReads: false });
    await harness.rebuild('observer');
    expect(await observed(harness)).toEqual(expected);
  });

  it('calls an entry absent only at the ledger of the read', async () => {
    const harness = await testHarness(dialect, { plugins: [observer(({ chain }) => readPrice(chain))] });
    harness.chain.closeLedger([{ events: [add(1)], set: [price(1)] }]);
    harness.chain.closeLedger([{ events: [add(1)], remove: [key] }]);
    await harness.sync();
    expect(await observed(harness)).toEqual([null, 'absent']);
  });

  it.each([1, 2, 100])('answers from held entry changes, in batches of %i', async (ledgersPerBatch) => {
    const setup = ({ subscribeToEntries }) =>
      subscribeToEntries({ types: ['contractData'] }, () => undefined);
    const plugins = [observer(({ chain }) => readPrice(chain), { setup })];
    const harness = await testHarness(dialect, { plugins, ledgersPerBatch, chainReads: false });
    harness.chain.emit(add(1));
    harness.chain.closeLedger([{ events: [add(1)], set: [price(1)] }]);
    harness.chain.emit(add(1));
    harness.chain.closeLedger([{ events: [add(1)], remove: [key] }]);
    harness.chain.closeLedger([{ events: [add(1)], set: [price(3)] }]);
    await harness.sync();
    expect(await observed(harness)).toEqual([null, 1, 1, 'absent', 3]);
    await harness.rebuild('observer');
    expect(await observed(harness)).toEqual([null, 1, 1, 'absent', 3]);
  });

  it("takes a node's own error for a failed read", async () => {
    const errors = ['database is locked', 'HostError: Error(Storage, InternalError)', 3];
    const look = ({ chain }) =>
      Promise.all(
        errors.map(async (_, at) => (await chain.call({ contract: A, function: `f${at}` }))?.error ?? null),
      );
    const harness = await testHarness(dialect, { plugins: [observer(look)], rpc: true });
    errors.forEach((fails, at) => harness.chain.stubCall(A, `f${at}`, { fails }));
    harness.chain.emit(add(1));
    await harness.sync();
    expect(await observed(harness)).toEqual([[null, null, 'HostError: Error(Contract, #3)']]);
  });
});

describe.each(dialects)("reading a required plugin's table, on %s", (dialect) => {
  const counts = totalsOf('counter');
  // The fourth event deletes the row.
  const owner = counter('counter', {
    after: (event, { db }) => void (event.value === 0n && db.totals.delete({ contract: event.contractId })),
  });
  const look = async ({ read }) => [
    (await read(counts).get({ contract: A }))?.adds ?? null,
    (await read(counts).find({ adds: 2 })).length,
  ];
  const expected = [
    [1, 0],
    [2, 1],
    [3, 0],
    [null, 0],
    [1, 0],
  ];
  const emit = ({ chain }) => {
    chain.emit(add(1), add(1));
    for (const amount of [1, 0, 1]) chain.emit(add(amount));
  };

  it.each([1, 100])('gives the same rows in batches of %i and on a rebuild', async (ledgersPerBatch) => {
    const harness = await testHarness(dialect, {
      plugins: [observer(look, { requires: [owner] })],
      ledgersPerBatch,
    });
    emit(harness);
    await harness.sync();
    expect(await observed(harness)).toEqual(expected);
    await harness.rebuild('observer');
    expect(await observed(harness)).toEqual(expected);
    expect(await stateOf(harness)).toMatchObject({ generation: 1 });
    await harness.rebuild('counter');
    expect(await observed(harness)).toEqual(expected);
    expect(await stateOf(harness)).toMatchObject({ generation: 2 });
  });

  it('gives them to a plugin that joins late, and to one that was parked', async () => {
    const harness = await testHarness(dialect, { plugins: [owner] });
    emit(harness);
    await harness.sync();
    const failing = (context, event) =>
      event.value === 0n ? Promise.reject(new Error('no')) : look(context);
    await harness.restart({ plugins: [observer(failing, { requires: [owner] })] });
    await expect(harness.sync()).rejects.toThrow('no');
    await harness.restart({ plugins: [observer(look, { requires: [owner] })] });
    await harness.sync();
    expect(await observed(harness)).toEqual(expected);
  });

  it('gives them over a pruned log to a plugin that had fallen behind before its first read', async () => {
    const failing = () => Promise.reject(new Error('no'));
    const harness = await testHarness(dialect, {
      plugins: [observer(failing, { requires: [owner] })],
      retentionLedgers: 2,
    });
    harness.chain.advanceTo(1010);
    await harness.sync();
    emit(harness);
    await expect(harness.sync()).rejects.toThrow('no');
    await harness.restart({ plugins: [observer(look, { requires: [owner] })] });
    await harness.sync();
    expect(await observed(harness)).toEqual(expected);
  });

  it('refuses SQL unless it asks for the present', async () => {
    const count =
      (options) =>
      async ({ read }) =>
        (await read(counts, options).query()).length;
    const harness = await testHarness(dialect, { plugins: [observer(count(), { requires: [owner] })] });
    harness.chain.emit(add(1));
    await expect(harness.sync()).rejects.toThrow("read(table, { at: 'latest' })");
    await harness.restart({ plugins: [observer(count({ at: 'latest' }), { requires: [owner] })] });
    await harness.sync();
    expect(await observed(harness)).toEqual([1]);
  });
});

describe.each(dialects)('durable tables on %s', (dialect) => {
  const tally = table('tally', {
    columns: { name: column.text(), count: column.integer() },
    primaryKey: ['name'],
    durable: true,
  });
  const raise = async ({ db }, name) =>
    db.tally.upsert({ name, count: ((await db.tally.get({ name }))?.count ?? 0) + 1 });
  const tallier = (version) =>
    definePlugin({
      name: 'tallier',
      version,
      tables: { tally },
      setup({ subscribe, hooks, poll }) {
        subscribe({ topics: ['add'] }, (_, context) => raise(context, 'events'));
        hooks.ledgerEnd.tapPromise('tally', (_, context) => raise(context, 'ledgers'));
        poll({
          name: 'once',
          everySeconds: 60,
          read: async () => [1],
          apply: (_, context) => raise(context, 'polls'),
        });
      },
    });

  it('take the writes of each input once, through rebuilds and added history', async () => {
    const harness = await testHarness(dialect, { plugins: [tallier(1)], contracts: [A] });
    const counts = async () => (await harness.rows(tally)).map(({ count }) => count);
    harness.chain.emit(add(1), add(1), add(1, B));
    harness.chain.emit(add(1));
    await harness.sync();
    await harness.rebuild('tallier');
    expect(await counts()).toEqual([3, 2, 1]);

    harness.chain.emit(add(1));
    await harness.restart({ plugins: [tallier(2)], contracts: [A, B] });
    await harness.sync();
    await harness.rebuild('tallier');
    expect(await counts()).toEqual([5, 3, 2]);
  });
});

describe.each(dialects)('entry changes on %s', (dialect) => {
  const changes = table('changes', { columns: { ledger: column.integer() }, primaryKey: ['ledger'] });
  const late = (isBlind) =>
    definePlugin({
      name: 'late',
      version: 1,
      tables: { changes },
      setup({ subscribeToEntries, hooks }) {
        subscribeToEntries({ types: ['contractData'] }, ({ ledger }, { db }) =>
          db.changes.insert({ ledger }),
        );
        if (!isBlind) return;
        hooks.source.tap('blind', (source) => ({
          ...source,
          async *read(request) {
            for await (const batch of source.read(request)) yield { ...batch, changes: undefined };
          },
        }));
      },
    });

  async function indexed() {
    const harness = await testHarness(dialect, { plugins: [counter()] });
    for (const value of [1, 2, 3]) harness.chain.closeLedger([{ events: [add(1)], set: [price(value)] }]);
    await harness.sync();
    return harness;
  }

  it('cause no rebuild in a new database', async () => {
    const harness = await testHarness(dialect, { plugins: [late()] });
    await harness.sync();
    expect(await stateOf(harness, 'late')).toMatchObject({ generation: 1, partial: false });
  });

  it('are fetched for a plugin that asks late, and rebuild no other', async () => {
    const harness = await indexed();
    await harness.restart({ plugins: [counter(), late()] });
    await harness.sync();
    expect(await harness.rows(changes)).toHaveLength(3);
    expect(await stateOf(harness, 'late')).toMatchObject({ state: 'live', partial: false });
    expect(await stateOf(harness)).toMatchObject({ generation: 1, stale: false });
    expect(await totals(harness)).toEqual([3n]);
  });

  it('leave the plugin partial until a source has them', async () => {
    const harness = await indexed();
    await harness.restart({ plugins: [counter(), late(true)] });
    harness.chain.closeLedger([{ set: [price(4)] }]);
    await harness.sync();
    expect(await stateOf(harness, 'late')).toMatchObject({ state: 'live', partial: true, generation: 1 });
    expect((await harness.status()).entryGaps).toEqual([
      { type: 'contractData', contracts: 'all', from: 1000, to: 1004 },
    ]);

    await harness.restart({ plugins: [counter(), late()] });
    await harness.sync();
    expect(await harness.rows(changes)).toHaveLength(4);
    expect(await stateOf(harness, 'late')).toMatchObject({ state: 'live', partial: false });
  });
});
