import { column, definePlugin, ledgerKey, table } from '@starwake/core';
import { entry, event, sc } from '@starwake/testing';
import { testHarness } from '@starwake/testing/vitest';
import { describe, expect, it } from 'vitest';
import { A, stateOf } from '../../support/counter.js';

// Two of these ledgers fill a short step, and four a usual one.
const PER_LEDGER = 5001;
const LEDGERS = [1001, 1002, 1003, 1004, 1005, 1006, 1007];
const KEYS = 1500;
const height = sc.symbol('Height');

const tallies = table('tallies', {
  columns: { key: column.integer(), count: column.integer() },
  primaryKey: ['key'],
});
const heights = table('heights', {
  columns: { ledger: column.integer(), saw: column.integer().nullable() },
  primaryKey: ['ledger'],
});

async function tally({ value }, { db }) {
  const key = value % KEYS;
  db.tallies.upsert({ key, count: ((await db.tallies.get({ key }))?.count ?? 0) + 1 });
}

/** Indexes the ledgers one at a time, while each is the latest. `rebuild` gives the last ledger of each batch. */
async function indexed(
  handler,
  { ledgers = LEDGERS, tickOf = (_ledger, n) => n, filter = {}, setup = undefined, ...options } = {},
) {
  let ends: number[] = [];
  const plugin = definePlugin({
    name: 'tally',
    version: 1,
    tables: { tallies, heights },
    setup(context) {
      context.subscribe(filter, handler);
      context.hooks.beforeWrite.tap('tally', ({ to }) => void ends.push(to));
      setup?.(context);
    },
  });
  const harness = await testHarness('postgres', { plugins: [plugin], ...options });
  for (const ledger of ledgers) {
    const events = Array.from({ length: PER_LEDGER }, (_, n) =>
      event(A, ['tick'], sc.u32(tickOf(ledger, n))),
    );
    harness.chain.closeLedger([{ set: [entry.contractData(A, height, sc.u32(ledger))], events }]);
    await harness.sync();
  }
  const rebuild = async () => {
    ends = [];
    await harness.rebuild('tally');
    return ends;
  };
  return { harness, rebuild };
}

const countsIn = async (harness) => (await harness.rows(tallies)).map(({ count }) => count);
const countsOf = (ledgers) => Array.from({ length: KEYS }, (_, key) => ledgers.length * (key <= 500 ? 4 : 3));

describe('a rebuild on Postgres', () => {
  it('commits busy rows once for several steps, with the chain reads of each', async () => {
    const { harness, rebuild } = await indexed(tally, {
      setup: ({ hooks }) =>
        hooks.ledgerEnd.tapPromise('tally', async ({ ledger }, { chain, db }) => {
          const [read] = await chain.entries([ledgerKey.data(A, height)]);
          db.heights.insert({ ledger, saw: read?.entry?.lastModifiedLedger });
        }),
    });
    expect((await rebuild())[0]).toBeGreaterThan(1004);
    expect(await countsIn(harness)).toEqual(countsOf(LEDGERS));
    expect((await harness.rows(heights)).map(({ saw }) => saw)).toEqual(LEDGERS);
  });

  it('ends a batch once its upserts are too few or the cache is full, and the next sees its rows', async () => {
    const ledgers = [...LEDGERS, 1008, 1009, 1010, 1011];
    const { harness, rebuild } = await indexed(
      async (tick, context) => {
        await tally(tick, context);
        context.db.heights.insert({ ledger: tick.ledger * PER_LEDGER + tick.value });
      },
      { ledgers, rowCacheMegabytes: 0 },
    );
    expect(await rebuild()).toEqual([1006, 1010, 1011]);
    expect(await countsIn(harness)).toEqual(countsOf(ledgers));
  });

  it('does not hold back rows that are only inserted', async () => {
    const { rebuild } = await indexed(({ ledger, value }, { db }) =>
      db.tallies.insert({ key: ledger * PER_LEDGER + value, count: 1 }),
    );
    expect(await rebuild()).toEqual([1004, 1007]);
  });

  it('loads the keys of each step together', async () => {
    const { harness, rebuild } = await indexed(
      async ({ value: key }, { db }) => {
        if (!(await db.tallies.get({ key }))) db.tallies.insert({ key, count: 1 });
      },
      { rowCacheMegabytes: 0, tickOf: (ledger, n) => (ledger % 4) * PER_LEDGER + n },
    );
    let reads = 0;
    harness.database.knex.on('query', ({ sql }) => (reads += Number(/^select .*tallies__rebuild/.test(sql))));
    expect(await rebuild()).toEqual([1004, 1007]);
    // One look at the table's size. Then the two steps of the second batch ask for 5,000 keys at a time.
    expect(reads).toBe(1 + 3 + 2);
  });

  it('gives a preload all the events of its batch at once', async () => {
    let preloads = 0;
    const { rebuild } = await indexed(() => undefined, { filter: { preload: () => void preloads++ } });
    preloads = 0;
    expect(await rebuild()).toEqual([1004, 1007]);
    expect(preloads).toBe(2);
  });

  it('keeps nothing of a batch that fails in a later step, and goes on from the failing ledger', async () => {
    let isBroken = false;
    const { harness, rebuild } = await indexed(async (tick, context) => {
      await tally(tick, context);
      if (isBroken && tick.ledger === 1004 && tick.value === 7) throw new Error('broken');
    });
    isBroken = true;
    await expect(rebuild()).rejects.toThrow('of ledger 1004: broken');
    expect((await stateOf(harness, 'tally')).rebuildCursor).toBe(1003);
    isBroken = false;
    await harness.restart();
    await harness.sync();
    expect((await stateOf(harness, 'tally')).rebuildCursor).toBeNull();
    expect(await countsIn(harness)).toEqual(countsOf(LEDGERS));
  });
});
