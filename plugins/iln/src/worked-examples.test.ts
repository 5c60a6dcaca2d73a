import { SimulatedChain } from '@starwake/testing';
import { describe, expect, it } from 'vitest';
import { A, B, C, D, DUE, invoice, NOW, testIln } from '../test/support.js';

describe("the data model's worked examples", () => {
  async function setUp() {
    const test = await testIln('sqlite', 'model', { chain: new SimulatedChain({ firstLedger: 90 }) });
    const at: (ledger: number, ...steps: Parameters<typeof test.step>) => ReturnType<typeof test.step> = (
      ledger,
      step,
    ) => {
      test.harness.chain.advanceTo(ledger - 1);
      return test.step(step!);
    };
    const events = async () =>
      (await test.harness.get('/iln/invoice/1/events')).events.map((row) => [row.event_type, row.ledger]);
    return { ...test, at, events };
  }

  it('1: pending, funded, paid', async () => {
    const { harness, at, events, notified } = await setUp();
    const one = invoice(1);
    expect(await at(100, one.submit(NOW))).toMatchObject({
      id: 1,
      freelancer: A,
      payer: B,
      amount: '10000000',
      due_date: DUE,
      discount_rate: 300,
      status: 'Pending',
      funder: null,
      funded_at: null,
      created_at: harness.chain.closeTime(100) * 1000,
    });
    expect(await at(150, one.fund(C, 10_000_000n, NOW))).toMatchObject({
      status: 'Funded',
      funder: C,
      funded_at: 1_740_000_900,
    });
    expect(await at(800, one.pay(10_000_000n, NOW))).toMatchObject({
      status: 'Paid',
      yield: '300000',
      freelancer_payout: '9700000',
      updated_at: harness.chain.closeTime(800) * 1000,
    });
    expect(await events()).toEqual([
      ['submitted', 100],
      ['funded', 150],
      ['paid', 800],
    ]);
    expect(await harness.get(`/iln/lps/${C}/stats`)).toMatchObject({ deployed: '10000000', yield: '300000' });
    expect(notified).toEqual(['invoice_submitted', 'invoice_funded', 'invoice_paid']);
  });

  it('2: a default earns no yield', async () => {
    const { harness, at, notified } = await setUp();
    const one = invoice(1, { dueDate: 1000 });
    await at(100, one.submit(NOW));
    expect(await at(110, one.fund(C, 10_000_000n, NOW))).toMatchObject({ status: 'Funded' });
    expect(await at(1200, one.claimDefault(C, NOW))).toMatchObject({ status: 'Defaulted' });
    expect(await harness.get(`/iln/lps/${C}/stats`)).toMatchObject({ yield: '0', defaultRate: 1 });
    expect(notified.at(-1)).toBe('invoice_defaulted');
  });

  it('3: a silent partial funding, then the rest', async () => {
    const { harness, at, events, notified } = await setUp();
    const one = invoice(1, { amount: 20_000_000n });
    await at(100, one.submit(NOW));
    expect(await at(120, one.fund(C, 10_000_000n, NOW))).toMatchObject({
      status: 'PartiallyFunded',
      amount_funded: '10000000',
    });
    one.fund(D, 10_000_000n, NOW);
    // In the data model, the contract names the first funder.
    one.funder = C;
    expect(await at(140, one.act('funded', [], {}, 'Funded'))).toMatchObject({ status: 'Funded', funder: C });
    expect(await at(400, one.pay(20_000_000n, NOW))).toMatchObject({ status: 'Paid', yield: '600000' });
    expect(await events()).toEqual([
      ['submitted', 100],
      ['funded', 140],
      ['paid', 400],
    ]);
    for (const lp of [C, D])
      expect(await harness.get(`/iln/lps/${lp}/stats`)).toMatchObject({ yield: '300000' });
    expect(notified).toEqual([
      'invoice_submitted',
      'invoice_partially_funded',
      'invoice_funded',
      'invoice_paid',
    ]);
  });

  it('4: a silent cancellation, after which polling stops', async () => {
    const { harness, at, events, asked, notified } = await setUp();
    const one = invoice(1);
    await at(100, one.submit(NOW));
    expect(await at(105, one.close('cancelled'))).toMatchObject({ status: 'Cancelled' });
    expect(await events()).toEqual([['submitted', 100]]);
    expect(notified).toEqual(['invoice_submitted', 'invoice_cancelled']);
    const before = asked('getLedgerEntries');
    await harness.sync();
    expect(asked('getLedgerEntries')).toBe(before);
  });
});
