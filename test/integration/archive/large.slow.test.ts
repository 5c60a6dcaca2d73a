import { events } from '@starwake/core';
import { event, sc, SimulatedChain } from '@starwake/testing';
import { testFolder, testHarness } from '@starwake/testing/vitest';
import { expect, it } from 'vitest';
import { parquetFiles } from '../../support/archive.js';
import { A, add, B, counter, totals } from '../../support/counter.js';

const LEDGERS = 40;

it('splits a file that history has filled, and searches its row groups a bounded number at a time', async () => {
  const chain = new SimulatedChain();
  // Each ledger's events fill a row group.
  const large = event(B, ['large'], sc.string('x'.repeat(100_000)));
  for (let count = 0; count < LEDGERS; count++) chain.emit(add(1), ...Array(40).fill(large));
  const location = testFolder();
  const archive = { location, afterLedgers: 0 };
  const harness = await testHarness('sqlite', {
    chain,
    archive,
    contracts: [A],
    plugins: [counter()],
    ledgersPerBatch: 4,
  });
  await harness.sync();
  await harness.restart({ contracts: [A, B] });
  await harness.sync();
  expect(parquetFiles(location)).toHaveLength(2);
  expect(await harness.database.table(events).count()).toBe(0);
  expect((await harness.status()).archive).toMatchObject({ events: LEDGERS * 41, error: null });
  await harness.rebuild('counter');
  expect(await totals(harness)).toEqual([BigInt(LEDGERS)]);

  const pages: number[][] = [];
  for (let after = ''; after !== null;) {
    const page = await harness.get(`/contracts/${A}/events?limit=1000${after && `&after=${after}`}`);
    pages.push(page.data.map(({ ledger }) => ledger));
    after = page.next_cursor;
  }
  expect(pages.map(({ length }) => length)).toEqual([16, 16, 8]);
  expect(pages.flat()).toEqual(Array.from({ length: LEDGERS }, (_, at) => 1040 - at));
});
