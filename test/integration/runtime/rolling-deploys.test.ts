import { column, definePlugin, table } from '@starwake/core';
import { prerequisites, testDatabase, testHarness } from '@starwake/testing/vitest';
import { describe, expect, it } from 'vitest';
import { A, add, B, counter, stateOf, totals, totalsOf } from '../../support/counter.js';

/** A leader with two ledgers of history, and a way to start other deployments beside it. */
async function deployed(plugins, options = {}) {
  const database = await testDatabase('postgres');
  const old = await testHarness('postgres', { database, plugins, ...options });
  const { chain } = old;
  chain.emit(add(1), add(100, B));
  chain.emit(add(2));
  old.start();
  await expect.poll(async () => (await old.status()).log?.indexed).toBe(true);
  async function deploy(next, more = {}) {
    const harness = await testHarness('postgres', { database, chain, plugins: next, ...options, ...more });
    harness.start();
    return harness;
  }
  return { old, chain, deploy };
}

const said = (harness, text) => harness.logs.some(({ message }) => message.includes(text));
const ready = async (harness) => (await harness.fetch('/readyz')).status === 200;
const complaints = (...all) =>
  all.flatMap(({ logs }) => logs.filter(({ level }) => level === 'warn' || level === 'error'));

/** Holds a handler up until it is opened. */
function gate() {
  let open;
  const opened = new Promise((resolve) => (open = resolve));
  const state = { open, isReached: false, wait: () => ((state.isReached = true), opened) };
  return state;
}

describe.runIf(prerequisites.postgres)('a rolling deploy', () => {
  it('builds a chain of plugins on input that the leader lacks, while their old tables stay live', async () => {
    const copies = table('copies', { columns: { total: column.amount() }, primaryKey: ['total'] });
    const copier = (version, owner, wait?) =>
      definePlugin({
        name: 'copier',
        version,
        requires: [owner],
        tables: { copies },
        setup: ({ subscribeToRows }) =>
          subscribeToRows(totalsOf('counter'), async ({ total }, { db }) => {
            await wait?.();
            db.copies.insert({ total: total * BigInt(version) });
          }),
      });
    const copied = async (harness) => (await harness.rows(copies)).map(({ total }) => Number(total));
    const { old, chain, deploy } = await deployed([copier(1, counter())], { contracts: [A] });
    const standby = await deploy([copier(1, counter())]);
    const held = gate();
    const next = await deploy(
      [copier(2, counter('counter', { version: 2, factor: 10n }), held.wait), counter('new')],
      {
        contracts: [A, B],
      },
    );

    await expect.poll(() => held.isReached).toBe(true);
    chain.emit(add(4), add(100, B));
    await expect.poll(() => copied(old)).toEqual([1, 3, 7]);
    expect([await ready(old), await ready(next)]).toEqual([true, false]);

    held.open();
    await expect.poll(() => ready(next)).toBe(true);
    chain.emit(add(8));
    await expect.poll(() => copied(old)).toEqual([20, 60, 140, 300, 2000, 4000]);
    expect(await totals(next, 'new')).toEqual([15n, 200n]);
    for (const name of ['counter', 'copier', 'new'])
      expect(await stateOf(next, name)).toMatchObject({
        state: 'live',
        generation: 2,
        stale: false,
        partial: false,
      });
    expect(await ready(old)).toBe(true);
    expect(complaints(old, standby, next)).toEqual([]);
    expect([old, standby].map((harness) => said(harness, 'Building what has changed'))).toEqual([
      false,
      false,
    ]);
  });

  it('never takes over with code that fails, and leaves nothing behind', async () => {
    const { old, chain, deploy } = await deployed([counter()]);
    const broken = await deploy([
      counter('counter', { version: 2, after: () => Promise.reject(new Error('bug')) }),
    ]);
    await expect.poll(() => said(broken, 'is parked')).toBe(true);
    chain.emit(add(4));
    await expect.poll(() => totals(old)).toEqual([7n, 100n]);
    expect(await ready(broken)).toBe(false);
    await broken.stop();
    await expect
      .poll(() => stateOf(old))
      .toMatchObject({ state: 'live', version: 1, generation: 1, error: null });
  });

  it('goes on by itself if the leader stops halfway, and can be rolled back the same way', async () => {
    const { old, chain, deploy } = await deployed([counter()]);
    const held = gate();
    const next = await deploy([counter('counter', { version: 2, factor: 10n, after: held.wait })]);
    await expect.poll(() => held.isReached).toBe(true);
    await old.stop();
    const { ledger } = chain.emit(add(4));
    await expect.poll(async () => (await next.status()).log?.cursor).toBe(ledger);
    held.open();
    await expect.poll(() => totals(next)).toEqual([70n, 1000n]);

    const back = await deploy([counter()]);
    await expect.poll(() => totals(back)).toEqual([7n, 100n]);
    expect(said(next, 'A newer deployment is ready')).toBe(true);
  });

  it('gives an unchanged plugin the history that a new one reads', async () => {
    const owner = counter();
    const seen = table('seen', {
      columns: { id: column.text(), adds: column.integer() },
      primaryKey: ['id'],
    });
    const reader = definePlugin({
      name: 'reader',
      version: 1,
      requires: [owner],
      tables: { seen },
      setup: ({ subscribe }) =>
        subscribe({ contracts: [A] }, async ({ id }, { db, read }) =>
          db.seen.insert({ id, adds: (await read(totalsOf('counter')).get({ contract: A }))?.adds ?? 0 }),
        ),
    });
    const { chain, deploy } = await deployed([owner]);
    const next = await deploy([reader]);
    await expect.poll(() => said(next, 'Rebuilt reader')).toBe(true);
    chain.emit(add(1));
    await expect.poll(async () => (await next.rows(seen)).map(({ adds }) => adds)).toEqual([1, 2, 3]);
    expect(complaints(next)).toEqual([]);
  });

  it('leaves writes to a durable table for after the takeover, and refuses what old code cannot answer', async () => {
    const tally = table('tally', {
      columns: { id: column.integer(), n: column.integer() },
      primaryKey: ['id'],
      durable: true,
    });
    const tallying = (version, key, contracts) => {
      const last = table('last', { columns: { [key]: column.address() }, primaryKey: [key] });
      return definePlugin({
        name: 'tally',
        version,
        tables: { tally, last },
        setup({ subscribe, routes }) {
          subscribe({ contracts }, async ({ contractId }, { db }) => {
            db.tally.upsert({ id: 1, n: ((await db.tally.get({ id: 1 }))?.n ?? 0) + 1 });
            db.last.upsert({ [key]: contractId });
          });
          routes.row(`/:${key}`, last, { summary: 'One' });
        },
      });
    };
    const { old, deploy } = await deployed([tallying(1, 'before', [A])]);
    const next = await deploy([tallying(2, 'after', [A, B])]);
    await expect.poll(() => ready(next)).toBe(true);
    expect(said(next, 'once this process leads, since it writes to the durable table tally')).toBe(true);
    expect(await next.rows(tally)).toEqual([{ id: 1, n: 3 }]);
    expect((await old.get('/tables/last')).data).toHaveLength(2);
    expect([(await old.fetch(`/tally/${A}`)).status, (await next.fetch(`/tally/${A}`)).status]).toEqual([
      503, 200,
    ]);
  });

  it('does not change the format under a leader of an older release', async () => {
    const { old, deploy } = await deployed([counter()]);
    await old.database.transaction((transaction) =>
      transaction('starwake_migrations').where('id', transaction('starwake_migrations').max('id')).delete(),
    );
    await expect(deploy([counter()])).rejects.toThrow('An older release is ingesting');
  });

  it('takes over at once on a pruned log, and keeps the rows', async () => {
    const { old, chain, deploy } = await deployed([counter()], { retentionLedgers: 1 });
    chain.emit(add(4));
    await old.stop();
    await old.sync();
    old.start();
    const { ledger } = chain.closeLedger();
    await expect.poll(async () => (await old.status()).log).toMatchObject({ cursor: ledger, pruned: true });
    const next = await deploy([counter('counter', { version: 2, factor: 10n })]);
    await expect.poll(() => ready(next)).toBe(true);
    chain.emit(add(8));
    await expect.poll(() => totals(next)).toEqual([87n, 100n]);
  });
});
