import { column, definePlugin, table } from '@starwake/core';
import { dialects, testHarness } from '@starwake/testing/vitest';
import { describe, expect, it } from 'vitest';
import { A, add, B, counter, stateOf, totalsOf } from '../../support/counter.js';

const counts = totalsOf('counter');
const notesOf = (name) =>
  table(`${name}_notes`, { columns: { n: column.integer(), note: column.text() }, primaryKey: ['n'] });

/** A plugin that numbers what it is told, so that its rows show the order too. */
const diary = (name, requires, setup) =>
  definePlugin({
    name,
    version: 1,
    requires: [requires],
    tables: { notes: notesOf(name), last: totalsOf(name) },
    setup: (context) =>
      setup(context, async ({ db }, note) => {
        const n = ((await db.last.get({ contract: A }))?.adds ?? 0) + 1;
        db.last.upsert({ contract: A, total: 0n, adds: n });
        db.notes.insert({ n, note });
      }),
  });
const notes = async (harness, name = 'watcher') =>
  (await harness.rows(notesOf(name))).map(({ note }) => note);

const watcher = (owner, more?) =>
  diary('watcher', owner, (context, note) => {
    context.subscribeToRows(
      counts,
      async (row, handler) => {
        const seen = await handler.read(counts).get(row);
        await note(handler, `${handler.previous?.total ?? 'new'} to ${row.total}, reads ${seen?.total}`);
        handler.notify('total', { total: String(row.total) });
      },
      { onDelete: (row, handler) => note(handler, `${row.total} deleted`) },
    );
    more?.(context, note);
  });

describe.each(dialects)('subscribeToRows on %s', (dialect) => {
  const owner = counter('counter', {
    after: (event, { db }) => void (event.value === 0n && db.totals.delete({ contract: event.contractId })),
  });
  const busy = watcher(owner, ({ subscribe, hooks }, note) => {
    subscribe({ contracts: [B] }, (_, handler) => note(handler, 'event'));
    hooks.ledgerEnd.tapPromise('note', ({ closedAt }, handler) =>
      note(handler, `end ${closedAt > new Date(0)}`),
    );
  });
  const emit = ({ chain }) => {
    chain.emit(add(1), add(5, B), add(2));
    chain.emit(add(0));
    chain.emit(add(0), add(4));
    chain.emit(add(3));
  };
  const expected = [
    ...['new to 1, reads 1', 'event', 'new to 5, reads 5', '1 to 3, reads 3', 'end true'],
    ...['3 deleted', 'end true'],
    ...['new to 4, reads 4', 'end true'],
    ...['4 to 7, reads 7', 'end true'],
  ];

  it.each([1, 100])('gives the same rows in batches of %i and on a rebuild', async (ledgersPerBatch) => {
    const harness = await testHarness(dialect, { plugins: [busy], ledgersPerBatch });
    emit(harness);
    await harness.sync();
    expect(await notes(harness)).toEqual(expected);
    await harness.rebuild('watcher');
    expect(await notes(harness)).toEqual(expected);
    expect(await stateOf(harness)).toMatchObject({ generation: 1 });
    await harness.rebuild('counter');
    expect(await notes(harness)).toEqual(expected);
  });

  it('gives them to a plugin that joins late, and in steps to one that was parked', async () => {
    const harness = await testHarness(dialect, { plugins: [owner] });
    emit(harness);
    await harness.sync();
    const failing = watcher(owner, ({ subscribeToRows }) =>
      subscribeToRows(counts, ({ total }) => (total === 4n ? Promise.reject(new Error('no')) : undefined)),
    );
    await harness.restart({ plugins: [failing] });
    await expect(harness.sync()).rejects.toThrow('no');
    const all = expected.filter((note) => /\d/.test(note));
    expect(await notes(harness)).toEqual(all.slice(0, 4));
    await harness.restart({ plugins: [watcher(owner)] });
    await harness.sync();
    expect(await notes(harness)).toEqual(all);
  });

  it('gives a row again when a poll completes it, at once or with the next ledger', async () => {
    const waiting = [];
    const polling = counter('counter', {
      setup: ({ poll }) =>
        poll({
          name: 'set',
          everySeconds: 1000,
          read: async () => waiting.splice(0),
          apply: (total, { db }) => db.totals.update({ contract: A }, { total }),
        }),
    });
    const first = watcher(polling);
    const second = diary('echo', first, ({ subscribeToRows }, note) =>
      subscribeToRows(notesOf('watcher'), (row, handler) => note(handler, row.note)),
    );
    const harness = await testHarness(dialect, { plugins: [second] });
    harness.chain.emit(add(1));
    waiting.push(10n, 20n);
    await harness.sync();
    waiting.push(30n);
    await harness.sync();
    const early = ['new to 1, reads 1', '1 to 10, reads 20', '10 to 20, reads 20', '20 to 30, reads 30'];
    expect(await notes(harness, 'echo')).toEqual(early);

    // A subscriber that polls nothing before the next ledger closes.
    waiting.push(40n);
    harness.start();
    await expect.poll(() => waiting).toEqual([]);
    await expect.poll(async () => (await harness.rows(counts))[0].total).toBe(40n);
    await harness.stop();
    harness.chain.emit(add(1));
    await harness.sync();
    const all = [...early, '30 to 40, reads 40', '40 to 41, reads 41'];
    expect(await notes(harness, 'echo')).toEqual(all);
    for (const name of ['echo', 'watcher', 'counter']) {
      await harness.rebuild(name);
      expect(await notes(harness, 'echo')).toEqual(all);
    }
  });

  it('follows a renamed table, and reads many rows in a few queries', async () => {
    const ids = table('ids', {
      columns: { id: column.text(), at: column.timestamp() },
      primaryKey: ['id', 'at'],
    });
    const source = definePlugin({
      name: 'source',
      version: 1,
      tables: { ids },
      setup: ({ subscribe }) =>
        subscribe({}, ({ id, closedAt }, { db }) => db.ids.insert({ id, at: closedAt })),
    });
    const copier = diary('copier', source, ({ subscribeToRows }, note) =>
      subscribeToRows(ids, ({ id }, handler) => note(handler, id)),
    );
    const harness = await testHarness(dialect, { plugins: [source({ tablePrefix: 'x_' }), copier] });
    for (let ledger = 0; ledger < 20; ledger++) harness.chain.emit(...Array(50).fill(add(1)));
    await harness.sync();
    let queries = 0;
    harness.database.knex.on('query', () => queries++);
    await harness.rebuild('copier');
    expect(queries).toBeGreaterThan(0);
    expect(queries).toBeLessThan(200);
    expect(await notes(harness, 'copier')).toEqual(harness.chain.events().map(({ id }) => id));
  });
});

describe('subscribeToRows', () => {
  it('keeps its rows through an upgrade on a pruned log, and calls a late subscriber partial', async () => {
    const owner = counter();
    const harness = await testHarness('sqlite', { plugins: [watcher(owner)], retentionLedgers: 2 });
    for (let ledger = 0; ledger < 6; ledger++) harness.chain.emit(add(1));
    await harness.sync();
    const late = diary('late', owner, ({ subscribeToRows }, note) =>
      subscribeToRows(counts, ({ total }, handler) => note(handler, String(total))),
    );
    await harness.restart({ plugins: [definePlugin({ ...watcher(owner).definition, version: 2 }), late] });
    await harness.sync();
    expect(await notes(harness)).toHaveLength(6);
    expect(await notes(harness, 'late')).toEqual(['4', '5', '6']);
    expect(await stateOf(harness, 'late')).toMatchObject({ partial: true });
  });

  it('refuses a table of a plugin that is not required', async () => {
    await expect(testHarness('sqlite', { plugins: [counter(), watcher(counter('other'))] })).rejects.toThrow(
      'it can subscribe to counter_totals only if it requires the plugin that declares it',
    );
  });
});
