import { entry, event, sc } from '@starwake/testing';
import { dialects } from '@starwake/testing/vitest';
import { describe, expect, it } from 'vitest';
import { A, C, D, ILN, inGeneration, invoice, NOW, testIln } from '../test/support.js';
import { invoiceEvents, invoices } from './tables.js';

const refusal = { type: 'rpcError', code: -32602, message: 'not served here' } as const;

describe.each(dialects)('reads of the contract on %s', (dialect) => {
  it('keeps an event whose read fails, completes it later, and rebuilds the same offline', async () => {
    const { harness, step } = await testIln(dialect, 'model');
    const one = invoice(1);
    harness.rpc.injectWhen(({ method }) => (/Entries|simulate/.test(method) ? refusal : undefined));
    expect(
      await step(one.submit(NOW), one.fund(C, 10_000_000n, NOW), one.pay(10_000_000n, NOW)),
    ).toMatchObject({
      status: 'Paid',
      amount: null,
      needs_read: true,
    });
    expect(await harness.rows(invoiceEvents)).toHaveLength(3);
    expect(await harness.get('/iln/stats')).toMatchObject({ totalInvoices: 1, totalVolume: '0' });

    harness.rpc.clearFaults();
    await expect.poll(() => step()).toMatchObject({ amount: '10000000', funder: C, needs_read: false });
    const tables = await harness.snapshot();
    await harness.restart({ chainReads: false });
    await harness.rebuild('iln');
    expect(await harness.snapshot()).toEqual(tables);
  });

  it('completes an invoice submitted before indexing began, and counts no funding twice', async () => {
    const { step } = await testIln(dialect);
    const one = invoice(1);
    one.fund(C, 1_000_000n, NOW);
    expect(await step(one.fund(D, 2_000_000n, NOW), one.fund(D, 3_000_000n, NOW))).toMatchObject({
      funders: [
        { funder: C, amount: '1000000' },
        { funder: D, amount: '5000000' },
      ],
    });
    expect(await step(one.fund(C, 4_000_000n, NOW))).toMatchObject({
      status: 'Funded',
      funders: [
        { funder: C, amount: '5000000' },
        { funder: D, amount: '5000000' },
      ],
    });
  });
});

describe('reads of the contract', () => {
  it('reads storage in batches, archived entries included, and makes no call', async () => {
    const { harness, asked } = await testIln('sqlite', 'model');
    const all = Array.from({ length: 250 }, (_, index) => invoice(index + 1));
    const submissions = all.map((each) => inGeneration('model', each.submit(NOW)));
    harness.chain.closeLedger(submissions);
    harness.chain.archiveEntries(entry.key(submissions[0]!.set![0]!));
    await harness.sync();
    expect(await harness.database.table(invoices).count({ where: { freelancer: A } })).toBe(250);
    harness.chain.closeLedger(all.map((each) => inGeneration('model', each.close('expired'))));
    await harness.sync();
    expect(await harness.database.table(invoices).count({ where: { status: 'Expired' } })).toBe(250);
    // Three requests for the submissions, and three for each round of the poll.
    expect(asked('getLedgerEntries')).toBeLessThanOrEqual(12);
    expect(asked('simulateTransaction')).toBe(0);
  });

  it('calls get_invoice when storage lacks the invoice, and gives up only on error 1', async () => {
    const { harness } = await testIln('sqlite');
    const one = invoice(1);
    one.fund(C, 10_000_000n, NOW);
    harness.chain.stubCall(ILN, 'get_invoice', ([id]) => {
      if (id!.equals(sc.u64(1))) return sc.map(one.stored());
      return { fails: id!.equals(sc.u64(2)) ? 1 : 12 };
    });
    harness.chain.emit(...[1, 2, 3].map((id) => event(ILN, ['funded'], sc.u64(id))));
    await harness.sync();
    expect(await harness.rows(invoices)).toMatchObject([
      { amount: 10_000_000n, funders: [{ funder: C, amount: '10000000' }], needs_read: false },
      { amount: null, polled: false },
      { amount: null, polled: true },
    ]);
  });

  it('builds such an invoice from the payload when nothing can be read', async () => {
    const { step, notified } = await testIln('sqlite', 'D', { chainReads: false });
    const one = invoice(1);
    one.fund(C, 10_000_000n, NOW);
    expect(await step(one.pay(10_000_000n, NOW))).toMatchObject({
      freelancer: A,
      amount: '10000000',
      needs_read: true,
    });
    expect(notified).toEqual(['invoice_paid']);
  });

  it('takes nothing from a node that is behind the event', async () => {
    const { harness, step } = await testIln('sqlite', 'model');
    const one = invoice(1);
    await step(one.submit(NOW));
    const tip = harness.chain.latestLedger;
    harness.rpc.injectWhen(({ method }) =>
      method === 'getLedgerEntries' ? { type: 'lag', tip } : undefined,
    );
    // The event without its write stands for the state that such a node would show.
    harness.chain.emit(event(ILN, ['funded'], sc.u64(1)));
    expect(await step()).toMatchObject({ status: 'Funded', needs_read: true });
  });
});
