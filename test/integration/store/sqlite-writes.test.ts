import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { testFolder } from '@starwake/testing/vitest';
import { expect, it, onTestFinished } from 'vitest';
import { SqliteDriver } from '../../../packages/core/dist/db/sqlite/driver.js';
import { Sqlite } from '../../support/sqlite.js';

const ROW_BYTES = 200;

async function open() {
  const file = join(testFolder(), 'test.db');
  const driver = new SqliteDriver(file, {});
  onTestFinished(() => driver.close());
  await driver.transaction((transaction) => transaction.raw('create table notes (text text)'));
  const write = (count: number) =>
    driver.transaction((transaction) =>
      driver.insert(transaction, {
        table: 'notes',
        columns: [{ name: 'text', type: 'text' }],
        rows: Array.from({ length: count }, (_, number) => [String(number).padEnd(ROW_BYTES)]),
      }),
    );
  return { file, driver, write };
}

it("copies a backfill's rows into the file before a commit has to, and closes with all of them there", async () => {
  const { file, driver, write } = await open();
  await write(1000);
  expect(statSync(file).size).toBeLessThan(1000 * ROW_BYTES);
  await write(30_000);
  await expect.poll(() => statSync(file).size).toBeGreaterThan(31_000 * ROW_BYTES);

  for (let batch = 0; batch < 4; batch++) await write(30_000);
  await driver.close();
  expect(existsSync(`${file}-wal`)).toBe(false);
  const closed = new Sqlite(file);
  onTestFinished(() => void closed.close());
  expect(closed.pragma('integrity_check', { simple: true })).toBe('ok');
  expect(closed.prepare('select count(*) from notes').pluck().get()).toBe(151_000);
});

it('gives the writer its cache back after an index, built or not', async () => {
  const { driver, write } = await open();
  const cache = () => driver.writer.raw('pragma cache_size');
  const usual = await cache();
  await write(10);
  await write(10);
  await driver.runLong('create index by_text on notes (text)');
  expect(await cache()).toEqual(usual);
  await expect(driver.runLong('create unique index once on notes (text)')).rejects.toThrow('UNIQUE');
  expect(await cache()).toEqual(usual);
});
