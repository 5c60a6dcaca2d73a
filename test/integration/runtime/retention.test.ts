import { column, definePlugin, events, table } from '@starwake/core';
import { describe, expect, it } from 'vitest';
import { A, add, B, counter, stateOf, totals } from '../../support/counter.js';
import { dialects } from '../../support/databases.js';
import { testHarness } from '../../support/harness.js';

const columns = { contract: column.address(), ledger: column.integer() };
const adds = table('adds', { columns, primaryKey: ['contract', 'ledger'], retention: { ledger: 'ledger' } });
const snapshots = table('snapshots', {
  columns,
  primaryKey: ['contract', 'ledger'],
  retention: { ledger: 'ledger', keepLatest: ['contract'] },
});
const history = definePlugin({
  name: 'history',
  version: 1,
  tables: { adds, snapshots },
  setup({ subscribe }) {
    subscribe({}, ({ contractId: contract, ledger }, { db }) => {
      db.adds.upsert({ contract, ledger });
      db.snapshots.upsert({ contract, ledger });
    });
  },
});

const ledgersOf = async (harness, table) => (await harness.rows(table)).map(({ ledger }) => ledger).sort();

function emitHistory(chain) {
  chain.emit(add(1), add(1, B));
  chain.emit(add(1));
  chain.advanceTo(1099);
  chain.emit(add(1));
}

describe.each(dialects)('retention on %s', (dialect) => {
  it('prunes events and the rows that opt in, and keeps entities and the snapshots in force', async () => {
    const harness = await testHarness(dialect, { plugins: [history, counter()], retentionLedgers: 10 });
    emitHistory(harness.chain);
    await harness.sync();
    expect(await ledgersOf(harness, events)).toEqual([1100]);
    expect(await ledgersOf(harness, adds)).toEqual([1100]);
    expect(await ledgersOf(harness, snapshots)).toEqual([1001, 1002, 1100]);
    expect(await totals(harness)).toEqual([1n, 3n]);
    expect(await harness.status()).toMatchObject({ held: [{ from: 1090, to: 1100 }], gaps: [] });
    expect(await harness.database.knex('contract_activity')).toEqual([
      { contract_id: A, event_count: 1, first_seen_ledger: 1100, last_seen_ledger: 1100 },
    ]);

    await expect(harness.rebuild('counter')).rejects.toThrow('ledgers before 1090 have been pruned');
    await harness.rebuild('counter', { partial: true });
    expect(await totals(harness)).toEqual([1n]);
    await harness.sync();
    expect(await stateOf(harness)).toMatchObject({ partial: true, generation: 2 });
  });

  it('waits for a plugin that lags and names it, but not once it is out of the config', async () => {
    const stuck = counter('stuck', {
      after: ({ ledger }) => ledger === 1002 && Promise.reject(new Error('stuck')),
    });
    const harness = await testHarness(dialect, { plugins: [stuck], retentionLedgers: 10 });
    emitHistory(harness.chain);
    await expect(harness.sync()).rejects.toThrow('stuck');
    expect(await ledgersOf(harness, events)).toEqual([1002, 1100]);
    expect(await stateOf(harness, 'stuck')).toMatchObject({ holdsPruning: true });

    await harness.restart({ plugins: [] });
    await harness.sync();
    expect(await ledgersOf(harness, events)).toEqual([1100]);
    await harness.restart({ plugins: [counter('stuck')] });
    await harness.sync();
    expect(await stateOf(harness, 'stuck')).toMatchObject({ state: 'live', partial: true });
  });

  it('spares pinned events, and those that a sink has yet to take', async () => {
    let isDown = true;
    const keeper = counter('keeper', {
      setup({ hooks, sink, database }) {
        sink({ name: 'out', write: () => isDown && Promise.reject(new Error('down')) });
        hooks.prune.tap('test', ({ keepEvents }) =>
          keepEvents(database.knex('events').where({ contract_id: B }).select('event_id')),
        );
      },
    });
    const harness = await testHarness(dialect, { plugins: [keeper], retentionLedgers: 10 });
    emitHistory(harness.chain);
    await expect(harness.sync()).rejects.toThrow('down');
    expect(await ledgersOf(harness, events)).toHaveLength(4);
    isDown = false;
    await harness.sync();
    expect(await ledgersOf(harness, events)).toEqual([1001, 1100]);
  });
});
