import iln from '@starwake/plugin-iln';
import { contract, entry, sc, SimulatedChain } from '@starwake/testing';
import { dialects, testHarness } from '@starwake/testing/vitest';
import { describe, expect, it } from 'vitest';
import { A, C, D, ILN, inGeneration, invoice, NOW, testIln } from '../test/support.js';
import { invoices } from './tables.js';

const nextId = (id: bigint) => ({
  set: [entry.instance(ILN, { storage: [[sc.variant('NextInvoiceId'), sc.u64(id)]] })],
});
const count = (id: number) => ({ set: [entry.contractData(ILN, sc.variant('InvoiceCount'), sc.u64(id))] });

describe.each(dialects)('invoices from before the start ledger on %s', (dialect) => {
  it.each([
    ['D', nextId(244n)],
    ['B', count(243)],
  ] as const)(
    'are read from a contract of generation %s, and then follow their events',
    async (generation, counter) => {
      const chain = new SimulatedChain();
      const all = Array.from({ length: 243 }, (_, index) => invoice(index + 1));
      const submit = (some: typeof all) => some.map((each) => inGeneration(generation, each.submit(NOW)));
      chain.closeLedger(submit(all.slice(0, 240)));
      chain.closeLedger([inGeneration(generation, all[0]!.fund(C, 4_000_000n, NOW))]);
      chain.closeLedger([...submit(all.slice(240)), counter]);
      const { harness, step, notified } = await testIln(dialect, generation, {
        chain,
        startLedger: chain.latestLedger,
      });

      expect(await harness.get('/iln/stats')).toMatchObject({
        totalInvoices: 243,
        totalVolume: '2430000000',
      });
      expect((await harness.get('/iln/invoice/1')).invoice).toMatchObject({
        freelancer: A,
        status: 'PartiallyFunded',
        created_at: null,
        needs_read: false,
      });
      expect(await step(all[0]!.fund(D, 6_000_000n, NOW))).toMatchObject({
        status: 'Funded',
        created_at: expect.any(Number),
        funders: [
          { funder: C, amount: '4000000' },
          { funder: D, amount: '6000000' },
        ],
      });
      expect(notified).toEqual([...Array(3).fill('invoice_submitted'), 'invoice_funded']);

      const tables = await harness.snapshot();
      await harness.restart({ chainReads: false });
      await harness.rebuild('iln');
      expect(await harness.snapshot()).toEqual(tables);
    },
  );

  it("take nothing from a stranger's events, and end their search when the counter is wrong", async () => {
    const chain = new SimulatedChain();
    chain.closeLedger([invoice(1).submit(NOW), nextId(2n ** 50n)]);
    const forged = invoice(1, { amount: 1n }, contract('stranger'));
    chain.closeLedger([forged.submit(NOW), forged.close('cancelled')]);
    const plugins = [iln({ contracts: [ILN] })];
    const harness = await testHarness(dialect, {
      chain,
      plugins,
      contracts: 'all',
      startLedger: chain.latestLedger,
    });
    await harness.sync();
    expect(await harness.rows(invoices)).toMatchObject([{ id: 1, amount: 10_000_000n, status: 'Pending' }]);
  });
});
