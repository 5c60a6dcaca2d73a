import { column, definePlugin, events, table } from '@starwake/core';
import { dialects, testHarness } from '@starwake/testing/vitest';
import { describe, expect, it } from 'vitest';
import { A, add, B, counter, stateOf, totals } from '../../support/counter.js';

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

  it('prunes more rows than one step takes, behind more than a step of rows that stay', async () => {
    // A step of pruning deletes at most 2,000 rows.
    const [pinned, unpinned] = [2100, 4100];
    const slots = table('slots', {
      columns: { ...columns, slot: column.integer() },
      primaryKey: ['contract', 'slot', 'ledger'],
      retention: { ledger: 'ledger', keepLatest: ['contract', 'slot'] },
    });
    const copies = table('copies', {
      columns: { id: column.text(), ledger: column.integer() },
      primaryKey: ['id'],
      retention: { ledger: 'ledger' },
    });
    const bulk = definePlugin({
      name: 'bulk',
      version: 1,
      tables: { slots, copies },
      setup({ subscribe, hooks, database }) {
        subscribe({}, ({ id, contractId: contract, ledger, value }, { db }) => {
          db.slots.insert({ contract, ledger, slot: Number(value) });
          db.copies.insert({ id, ledger });
        });
        hooks.prune.tap('test', ({ keepEvents }) =>
          keepEvents(database.knex('events').where({ contract_id: B }).select('event_id')),
        );
      },
    });
    const harness = await testHarness(dialect, { plugins: [bulk], retentionLedgers: 10 });
    const emitMany = (length: number, to: string) =>
      harness.chain.emit(...Array.from({ length }, (_, slot) => add(slot, to)));
    emitMany(pinned, B);
    for (let round = 0; round < 2; round++) emitMany(unpinned / 2, A);
    harness.chain.advanceTo(1099);
    harness.chain.emit(add(0));
    await harness.sync();

    const countsOf = async (name: string) => {
      const rows = await harness.database.knex(name).groupBy('ledger').select('ledger').count({ rows: '*' });
      return Object.fromEntries(rows.map(({ ledger, rows }) => [ledger, Number(rows)]));
    };
    expect(await countsOf('events')).toEqual({ 1001: pinned, 1100: 1 });
    expect(await countsOf('copies')).toEqual({ 1100: 1 });
    expect(await countsOf('slots')).toEqual({ 1001: pinned, 1003: unpinned / 2, 1100: 1 });
    expect(await harness.database.knex('contract_activity').orderBy('first_seen_ledger')).toEqual([
      { contract_id: B, event_count: pinned, first_seen_ledger: 1001, last_seen_ledger: 1001 },
      { contract_id: A, event_count: 1, first_seen_ledger: 1100, last_seen_ledger: 1100 },
    ]);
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
