import { column, definePlugin, events, StarwakeError, table } from '@starwake/core';
import { contract, entry, event, sc } from '@starwake/testing';
import { dialects, testHarness } from '@starwake/testing/vitest';
import { describe, expect, it } from 'vitest';
import { counter } from '../../support/counter.js';

const [factory, child, grandchild, stranger] = ['factory', 'child', 'grandchild', 'stranger'].map(contract);
const handled = table('handled', {
  columns: { id: column.text(), contract: column.address() },
  primaryKey: ['id'],
});

const family = definePlugin({
  name: 'family',
  version: 1,
  tables: { handled },
  setup({ subscribe }) {
    subscribe({ contracts: [factory], watched: true }, (event, { db, watch }) => {
      db.handled.insert({ id: event.id, contract: event.contractId });
      if (event.name === 'created') watch(event.value as string);
    });
  },
});

const created = (parent: string, address: string) => event(parent, ['created'], sc.address(address));
const ping = (from: string) => event(from, ['ping']);
const ledgers = [
  [ping(stranger)],
  [ping(child), created(factory, child), ping(child)],
  [ping(grandchild), created(child, grandchild), ping(stranger)],
  [ping(grandchild), ping(child)],
];

describe.each(dialects)('factories on %s', (dialect) => {
  async function expectWholeFamily(harness) {
    const expected = harness.chain
      .events()
      .filter(({ contractId }) => contractId !== stranger)
      .map(({ id }) => id);
    await expect.poll(async () => (await harness.rows(handled)).map(({ id }) => id)).toEqual(expected);
    expect((await harness.rows(events)).map(({ event_id }) => event_id)).toEqual(expected);
    expect((await harness.status()).gaps).toEqual([]);
  }

  it.each([1, 100])(
    'field case 20: handles every event once in a backfill of %i ledgers a batch',
    async (ledgersPerBatch) => {
      const harness = await testHarness(dialect, {
        contracts: undefined,
        plugins: [family],
        ledgersPerBatch,
      });
      for (const ledger of ledgers) harness.chain.emit(...ledger);
      await harness.sync();
      await expectWholeFamily(harness);
      await harness.rebuild('family');
      await expectWholeFamily(harness);
    },
  );

  it('field case 20: does the same live over the RPC, across restarts', async () => {
    const harness = await testHarness(dialect, { contracts: undefined, plugins: [family], rpc: true });
    for (const ledger of ledgers) {
      await harness.restart();
      harness.start();
      const closed = harness.chain.emit(...ledger);
      await expect.poll(async () => (await harness.status()).plugins[0]?.cursor).toBe(closed.ledger);
    }
    await expectWholeFamily(harness);
  });

  it('waits out an outage of the source, and does not pass a child that it lacks', async () => {
    let outages = 2;
    const flaky = counter('counter', {
      setup: ({ hooks }) =>
        hooks.source.tap('test', (source) => ({
          ...source,
          async *read(request) {
            const isHistory = request.to !== undefined;
            if (isHistory && outages-- > 0) throw new StarwakeError('down', 'Down.', { retryable: true });
            yield* source.read(request);
          },
        })),
    });
    const harness = await testHarness(dialect, { contracts: [factory] });
    for (const ledger of ledgers) harness.chain.emit(...ledger);
    await harness.sync();
    await harness.restart({ plugins: [flaky, family] });
    harness.start();
    await expectWholeFamily(harness);
    expect(outages).toBeLessThan(0);
    expect((await harness.status()).plugins[1]).toMatchObject({ generation: 1, partial: false });
  });

  it('gets the entry changes of a watched contract whose events were in scope already', async () => {
    const observer = definePlugin({
      name: 'observer',
      version: 1,
      tables: { handled },
      setup({ subscribe, subscribeToEntries }) {
        subscribe({ topics: ['created'] }, ({ value }, { watch }) => watch(value as string));
        subscribeToEntries({ contracts: [], watched: true, types: ['contractData'] }, (change, { db }) =>
          db.handled.insert({ id: change.raw.key, contract: change.contractId }),
        );
      },
    });
    const harness = await testHarness(dialect, { plugins: [observer] });
    harness.chain.closeLedger([
      { events: [created(factory, child)], set: [entry.instance(child), entry.instance(stranger)] },
    ]);
    await harness.sync();
    expect(await harness.rows(handled)).toMatchObject([{ contract: child }]);
  });

  it('fetches the children for a plugin that joins late', async () => {
    const harness = await testHarness(dialect, { contracts: [factory], plugins: [counter()] });
    for (const ledger of ledgers) harness.chain.emit(...ledger);
    await harness.sync();
    await harness.restart({ plugins: [counter(), family] });
    await harness.sync();
    await expectWholeFamily(harness);
    expect((await harness.status()).plugins).toMatchObject([
      { generation: 1 },
      { generation: 1, partial: false },
    ]);
  });
});
