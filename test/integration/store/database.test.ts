import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { column, definePlugin, events, table } from '@starwake/core';
import { createHarness, SimulatedChain } from '@starwake/testing';
import { dialects, testDatabase, testFolder, testHarness } from '@starwake/testing/vitest';
import { describe, expect, it } from 'vitest';
import { add, counter, totals } from '../../support/counter.js';

describe.each(dialects)('a database on %s', (dialect) => {
  it('is bound to its network', async () => {
    const database = await testDatabase(dialect);
    const harness = await testHarness(dialect, { database });
    harness.chain.emit(add(1));
    await harness.sync();
    await expect(createHarness({ database, network: 'testnet' })).rejects.toThrow(
      'the database is for the simulated network, and the config for testnet',
    );
    const other = await testHarness(dialect, {
      database,
      chain: new SimulatedChain({ passphrase: 'Other' }),
    });
    await expect(other.sync()).rejects.toThrow('the source for the network "Other"');
  });

  it.each([1000, 5000])(
    'stops at a reset, with the new chain at ledger %i, and mixes nothing',
    async (tip) => {
      const harness = await testHarness(dialect);
      harness.chain.advanceTo(1100);
      harness.chain.emit(add(1));
      await harness.sync();
      harness.chain.reset();
      harness.chain.advanceTo(tip);
      harness.chain.emit(add(2));
      await expect(harness.sync()).rejects.toThrow('seems to have been reset');
      expect(await harness.rows(events)).toHaveLength(1);
    },
  );

  it('does not remember a start that the source cannot serve', async () => {
    const harness = await testHarness(dialect, { startLedger: 5 });
    await expect(harness.sync()).rejects.toThrow('does not hold ledgers 5 to 999');
    await harness.restart({ startLedger: 1000 });
    await harness.sync();
    expect((await harness.status()).log).toMatchObject({ floor: 1000, cursor: 1000, indexed: true });
  });

  it('takes one ingester at a time: a sync is refused, and a start takes over', async () => {
    const shared = {
      database: await testDatabase(dialect),
      chain: new SimulatedChain(),
      plugins: [counter()],
    };
    const [first, second] = [await testHarness(dialect, shared), await testHarness(dialect, shared)];
    first.start();
    shared.chain.emit(add(1));
    await expect.poll(() => totals(second)).toEqual([1n]);
    await expect(second.sync()).rejects.toThrow('Another process is ingesting');
    second.start();
    await first.stop();
    shared.chain.emit(add(2));
    await expect.poll(() => totals(first)).toEqual([3n]);
  });

  it('from a newer release is refused untouched', async () => {
    const database = await testDatabase(dialect);
    const harness = await testHarness(dialect, { database });
    await harness.database.transaction((transaction) =>
      transaction('starwake_migrations').insert({ name: '999-future', batch: 2 }),
    );
    await harness.close();
    const bytes = () => dialect === 'sqlite' && readFileSync(database).toString('hex');
    const before = bytes();
    await expect(createHarness({ database, plugins: [counter()] })).rejects.toThrow(
      'newer release of Starwake (format 999-future)',
    );
    expect(bytes()).toBe(before);
  });

  it("migrates a plugin's durable tables, and keeps them through a rebuild", async () => {
    const notesWith = (columns) =>
      table('notes', {
        columns: { id: column.serial(), text: column.text().default("what's this?"), ...columns },
        primaryKey: ['id'],
        durable: true,
      });
    const [before, after] = [notesWith({}), notesWith({ stars: column.integer() })];
    const keeper = (notes, migrations = []) =>
      definePlugin({ name: 'keeper', version: 1, tables: { notes }, migrations, setup() {} });
    const harness = await testHarness(dialect, { plugins: [keeper(before)] });
    await harness.database.transaction((transaction) => transaction('notes').insert({ id: 1 }));

    await expect(harness.restart({ plugins: [keeper(after)] })).rejects.toThrow('needs a migration');
    const up = (transaction) =>
      transaction.schema.alterTable('notes', (notes) => notes.integer('stars').notNullable().defaultTo(0));
    await harness.restart({ plugins: [keeper(after, [{ name: 'stars', up }])] });
    await harness.sync();
    await harness.rebuild('keeper');
    expect(await harness.rows(after)).toEqual([{ id: 1, text: "what's this?", stars: 0 }]);
    await expect(harness.restart({ plugins: [keeper(before)] })).rejects.toThrow(
      'come from a newer release of it',
    );
  });
});

it('names the cause when a file is not a database', async () => {
  const database = join(testFolder(), 'notes.txt');
  writeFileSync(database, 'This is no database, but it is long enough to have a header of one.');
  await expect(createHarness({ database })).rejects.toThrow(
    /notes.txt cannot be opened: file is not a database/,
  );
});
