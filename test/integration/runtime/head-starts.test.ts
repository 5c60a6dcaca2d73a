import { setTimeout as sleep } from 'node:timers/promises';
import { column, definePlugin, ledgerKey, table } from '@starwake/core';
import { entry, sc, SimulatedChain } from '@starwake/testing';
import { dialects, testDatabase, testHarness } from '@starwake/testing/vitest';
import { describe, expect, it } from 'vitest';
import { A, add } from '../../support/counter.js';
import { query } from '../../support/tips.js';

const LEDGERS = [1001, 1002, 1003, 1004, 1005, 1006];
const height = sc.symbol('Height');
const notes = table('notes', {
  columns: { ledger: column.integer(), kind: column.text(), saw: column.integer() },
  primaryKey: ['ledger'],
});

/**
 * A ledger a batch, in each of which a plugin notes what `read` gives. Another keeps each transaction open until
 * the next ledger's handler has begun, or for a moment if it does not.
 */
async function noting(dialect, read, { rowCacheMegabytes = 32, setup = undefined } = {}) {
  const chain = new SimulatedChain();
  for (const ledger of LEDGERS)
    chain.closeLedger([
      { set: ledger % 2 ? [entry.contractData(A, height, sc.u32(ledger))] : [], events: [add(1)] },
    ]);
  const runs: { ledger: number; isEarly: boolean }[] = [];
  let isCommitting = false;
  const noter = definePlugin({
    name: 'noter',
    version: 1,
    tables: { notes },
    setup(context) {
      setup?.(context);
      context.subscribe({}, async ({ ledger }, handler) => {
        runs.push({ ledger, isEarly: isCommitting });
        handler.db.notes.insert({ ledger, kind: 'note', saw: await read(handler, ledger) });
      });
    },
  });
  const slow = definePlugin({
    name: 'slow',
    version: 1,
    setup({ hooks, subscribe }) {
      subscribe({}, () => undefined);
      hooks.beforeWrite.tap('slow', () => void (isCommitting = true));
      hooks.beforeCommit.tapPromise('slow', async ({ to }) => {
        for (let left = 30; left > 0 && !runs.some(({ ledger }) => ledger > to); left--) await sleep(10);
        await sleep(20);
        isCommitting = false;
      });
    },
  });
  const database = await testDatabase(dialect);
  const options = { chain, database, plugins: [noter, slow], ledgersPerBatch: 1, rowCacheMegabytes };
  const harness = await testHarness(dialect, options);
  const seen = async () => (await harness.rows(notes)).map(({ saw }) => saw);
  return { harness, database, runs, seen };
}

const byKey = async ({ db }, ledger) => ((await db.notes.get({ ledger: ledger - 1 }))?.saw ?? -1) + 1;
const bySearch = async ({ db }) => (await db.notes.find({ kind: 'note' })).length;
const EARLIER_NOTES = [0, 1, 2, 3, 4, 5];

describe.each(dialects)('handlers that run while the batch before is committed, on %s', (dialect) => {
  it.each([
    ['get', 32, byKey],
    ['get', 0, byKey],
    ['find', 32, bySearch],
    ['find', 0, bySearch],
  ])('see its rows by %s, with a cache of %i MB, and run once', async (_, rowCacheMegabytes, read) => {
    const { harness, runs, seen } = await noting(dialect, read, { rowCacheMegabytes });
    await harness.sync();
    expect(await seen()).toEqual(EARLIER_NOTES);
    expect(runs.map(({ ledger }) => ledger)).toEqual(LEDGERS);
    expect(runs.some(({ isEarly }) => isEarly)).toBe(true);
  });

  it('see its rows in SQL, even if they swallow errors', async () => {
    const counts: number[] = [];
    const { harness, seen } = await noting(dialect, async ({ db }, ledger) => {
      try {
        if (ledger > 1003) counts.push((await db.notes.query()).length);
      } catch {
        return -1;
      }
      return ledger > 1003 ? counts.at(-1) : 0;
    });
    await harness.sync();
    expect(counts).toEqual([3, 4, 5]);
    expect(await seen()).toEqual([0, 0, 0, 3, 4, 5]);
  });

  it('see its entry changes', async () => {
    const { harness, seen } = await noting(
      dialect,
      async ({ chain }) =>
        (await chain.entries([ledgerKey.data(A, height)]))[0]?.entry?.lastModifiedLedger ?? 0,
      { setup: ({ subscribeToEntries }) => subscribeToEntries({ types: ['contractData'] }, () => undefined) },
    );
    await harness.sync();
    expect(await seen()).toEqual([1001, 1001, 1003, 1003, 1005, 1005]);
  });

  it('leave nothing behind if that commit fails', async () => {
    const { harness, database, seen } = await noting(dialect, byKey);
    await harness.sync({ to: 1002 });
    const refuse =
      dialect === 'postgres'
        ? 'alter table notes add constraint refusal check (ledger <> 1004)'
        : 'create unique index refusal on notes (kind) where ledger in (1003, 1004)';
    await query(database, refuse);
    await expect(harness.sync()).rejects.toThrow('noter');
    expect(await seen()).toEqual([0, 1, 2]);
    await query(
      database,
      dialect === 'postgres' ? 'alter table notes drop constraint refusal' : 'drop index refusal',
    );
    await harness.sync();
    expect(await seen()).toEqual(EARLIER_NOTES);
  });
});
