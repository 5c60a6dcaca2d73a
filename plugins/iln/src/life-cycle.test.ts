import { event, sc } from '@starwake/testing';
import { dialects } from '@starwake/testing/vitest';
import { describe, expect, it } from 'vitest';
import { A, B, C, D, E, ILN, invoice, NOW, testIln, USDC, XLM } from '../test/support.js';
import { invoiceFundings } from './tables.js';

describe.each(dialects)('life cycles on %s', (dialect) => {
  it('folds changes of terms, a moved position and instalments, with no read but the counter', async () => {
    const { harness, step, asked } = await testIln(dialect);
    const one = invoice(1);
    const amount = 2n ** 100n + 1n;
    await step(one.submit(NOW), one.update({ amount, rate: 50, dueDate: 2_000_000_000 }));
    one.terms.token = XLM;
    expect(
      await step(one.act('token_changed', [], { old_token: sc.address(USDC), new_token: sc.address(XLM) })),
    ).toMatchObject({
      amount: `${amount}`,
      due_date: 2_000_000_000,
      token: XLM,
      yield: `${amount / 200n}`,
    });
    await step(one.fund(C, 1n, NOW), one.fund(D, amount - 1n, NOW));
    const move = { old_lp: sc.address(D), new_lp: sc.address(E) };
    expect(
      await step(one.act('lp_position_transferred', [], move, 'Funded'), one.pay(5n, NOW)),
    ).toMatchObject({
      status: 'Funded',
      amount_paid: '5',
      funder: E,
      funders: [
        { funder: C, amount: '1' },
        { funder: E, amount: `${amount - 1n}` },
      ],
    });
    expect(await step(one.pay(amount - 5n, NOW))).toMatchObject({
      amount_paid: `${amount}`,
      paid_on_time: true,
      funder: E,
    });
    expect(await harness.get(`/iln/lps/${D}/stats`)).toMatchObject({ invoiceCount: 0 });
    expect(await harness.get(`/iln/lps/${E}/stats`)).toMatchObject({ yield: `${(amount - 1n) / 200n}` });
    expect(asked('getLedgerEntries') + asked('simulateTransaction')).toBe(1);
  });
});

describe('life cycles', () => {
  it('follows generation A, which funds all or nothing', async () => {
    const { step } = await testIln('sqlite', 'A');
    const one = invoice(1);
    expect(await step(one.submit(NOW))).toMatchObject({ status: 'Pending', token: null, amount: '10000000' });
    expect(await step(one.fund(C, 10_000_000n, NOW))).toMatchObject({
      status: 'Funded',
      funded_at: NOW,
      funders: [{ funder: C, amount: '10000000' }],
    });
    expect(await step(one.pay(10_000_000n, NOW))).toMatchObject({ status: 'Paid', amount_paid: '10000000' });
  });

  it.each(['B', 'C', 'D'] as const)(
    'follows generation %s to payment, default and cancellation',
    async (generation) => {
      const { harness, step, notified } = await testIln('sqlite', generation);
      const [one, two, three] = [invoice(1), invoice(2), invoice(3)];
      expect(await step(one.submit(NOW))).toMatchObject({
        status: 'Pending',
        freelancer: A,
        payer: B,
        token: USDC,
      });
      one.terms.freelancer = E;
      const parties = { old_freelancer: sc.address(A), new_freelancer: sc.address(E) };
      expect(await step(one.act('transferred', [], parties, 'Pending'))).toMatchObject({ freelancer: E });
      expect(await step(one.fund(C, 1_000_000n, NOW), one.fund(C, 3_000_000n, NOW))).toMatchObject({
        status: 'PartiallyFunded',
        amount_funded: '4000000',
        funder: null,
        funded_at: null,
      });
      expect(await step(one.fund(D, 6_000_000n, NOW))).toMatchObject({
        status: 'Funded',
        funder: D,
        funded_at: NOW,
      });
      expect(await step(one.pay(10_000_000n, NOW))).toMatchObject({
        status: 'Paid',
        funder: D,
        needs_read: false,
      });
      expect(await harness.rows(invoiceFundings)).toEqual(
        expect.arrayContaining([
          expect.objectContaining({ funder: C, position: 0, amount: 4_000_000n, earned: 120_000n }),
          expect.objectContaining({ funder: D, position: 1, amount: 6_000_000n, earned: 180_000n }),
        ]),
      );

      notified.length = 0;
      await step(two.submit(NOW), two.fund(C, 10_000_000n, NOW), two.claimDefault(C, NOW));
      await step(three.submit(NOW), three.close('cancelled'));
      const { invoices } = await harness.get('/iln/invoices');
      expect(invoices.map(({ status }) => status)).toEqual(['Paid', 'Defaulted', 'Cancelled']);
      expect(notified.join(' ').replaceAll('invoice_', '')).toBe(
        'submitted funded defaulted submitted cancelled',
      );
    },
  );

  it.each(['model', 'C', 'D'] as const)(
    'expires an invoice of generation %s when the contract does',
    async (generation) => {
      const { step, notified } = await testIln('sqlite', generation);
      const overdue = invoice(1, { dueDate: 1000 });
      expect(await step(overdue.submit(NOW))).toMatchObject({ status: 'Pending' });
      expect(await step(overdue.close('expired'))).toMatchObject({ status: 'Expired' });
      expect(notified).toEqual(['invoice_submitted', 'invoice_expired']);
    },
  );

  it('follows disputes and appeals', async () => {
    const { harness, step } = await testIln('sqlite');
    const [one, two] = [invoice(1), invoice(2)];
    const dispute = (which: typeof one, resolution: number) => [
      which.contest('disputed', NOW),
      which.act('dispute_upheld_payer_refund', [B], { payer: sc.address(B), amount: sc.i128(7) }),
      which.act('dispute_resolved', [sc.bytes('cd'.repeat(32))], { resolution: sc.u32(resolution) }),
    ];
    expect(await step(one.submit(NOW), one.contest('disputed', NOW))).toMatchObject({ status: 'Disputed' });
    expect(await step(...dispute(one, 2))).toMatchObject({ status: 'Pending', amount: '10000000' });
    expect(await step(one.fund(C, 1n, NOW), ...dispute(one, 2))).toMatchObject({ status: 'PartiallyFunded' });
    expect(await step(one.fund(D, 9_999_999n, NOW), ...dispute(one, 2))).toMatchObject({ status: 'Funded' });
    expect(await step(one.claimDefault(C, NOW), one.contest('default_appealed', NOW))).toMatchObject({
      status: 'Appealed',
      funder: D,
    });
    const resolved = one.act('appeal_resolved', [B], { upheld: sc.bool(true) });
    expect(await step(resolved, two.submit(NOW), ...dispute(two, 1))).toMatchObject({ status: 'Defaulted' });
    expect((await harness.get('/iln/invoice/2')).invoice.status).toBe('Cancelled');
  });

  it('keeps events that name no invoice, and takes no id from them', async () => {
    const { harness } = await testIln('sqlite');
    harness.chain.emit(event(ILN, ['fee_tiers_updated', A], sc.u32(3)), event(ILN, ['brand_new'], sc.u64(9)));
    await harness.sync();
    expect((await harness.get('/iln/invoice-events')).events).toMatchObject([
      { event_type: 'fee_tiers_updated', invoice_id: null, topics: ['fee_tiers_updated', A], data: 3 },
      { event_type: 'brand_new', invoice_id: null, data: '9' },
    ]);
    expect((await harness.get('/iln/invoices')).invoices).toEqual([]);
  });
});
