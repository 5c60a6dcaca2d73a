import { contract, entry, event, sc } from '@starwake/testing';
import { dialects } from '@starwake/testing/vitest';
import { describe, expect, it } from 'vitest';
import { A, B, C, D, E, ILN, invoice, NOW, testIln, USDC, XLM } from '../../test/support.js';

const BIG = 10n ** 24n;
const OTHER = contract('second deployment');
const ids = (rows: { id: number }[]) => rows.map(({ id }) => id);

describe.each(dialects)('routes on %s', (dialect) => {
  async function market() {
    const test = await testIln(dialect, 'D', { iln: { contracts: [ILN, OTHER] } });
    const recently = Math.floor(Date.now() / 1000) - 10 * 86_400;
    const [one, two, three, four, five] = [
      invoice(1),
      invoice(2, { token: XLM, amount: BIG, rate: 50 }),
      invoice(3, { rate: 101 }),
      invoice(4, { freelancer: E }),
      invoice(10, { freelancer: E, payer: A }),
    ] as const;
    await test.step(
      ...[one, two, three, four, five, invoice(1, { amount: 7n }, OTHER)].map((each) => each.submit(NOW)),
      one.fund(C, 4_000_000n, recently),
      one.fund(D, 6_000_000n, recently),
      one.pay(10_000_000n, NOW),
      two.fund(C, BIG, NOW),
      two.pay(BIG, NOW),
      three.fund(D, 10_000_000n, NOW),
      three.claimDefault(D, NOW),
      four.fund(D, 5n, NOW),
      four.close('cancelled'),
    );
    return { ...test, five, get: (path: string) => test.harness.get(`/iln/v1${path}`) };
  }

  it('lists, filters and pages invoices and events', async () => {
    const { get } = await market();
    const first = await get('/invoices?limit=4');
    expect(first).toMatchObject({ hasMore: true, nextCursor: btoa('4') });
    expect(await get(`/invoices?cursor=${first.nextCursor}`)).toEqual({
      invoices: [expect.objectContaining({ id: 10 })],
      hasMore: false,
    });
    for (const [query, expected] of Object.entries({
      'status=Paid': [1, 2],
      [`status=paid&token=${XLM}`]: [2],
      [`freelancer=${E}&payer=${B}`]: [4],
      [`funder=${C}`]: [1, 2],
      'status=Nope': [],
      'payer=nobody': [],
      'limit=5000&status=': [1, 2, 3, 4, 10],
      'limit=0': [1],
    })) {
      expect(ids((await get(`/invoices?${query}`)).invoices), query).toEqual(expected);
    }
    expect((await get(`/invoice/1?contract=${OTHER}`)).invoice.amount).toBe('7');
    expect(ids(await get(`/history/${A}`))).toEqual([1, 2, 3]);
    expect(ids(await get(`/history/${A}?role=payer`))).toEqual([10]);
    expect(ids(await get(`/history/${D}?role=funder`))).toEqual([1, 3, 4]);

    const page = await get('/invoice/1/events?type=InvoiceFunded,InvoiceRepaid&limit=2');
    expect(page.events).toMatchObject([
      { status: 'PartiallyFunded', data: { fund_amount: '4000000' } },
      { status: 'Funded' },
    ]);
    const rest = await get(`/invoice/1/events?type=funded,paid&cursor=${page.nextCursor}`);
    expect(rest).toMatchObject({ events: [{ event_type: 'paid' }], hasMore: false });
    expect((await get('/invoice-events?event_type=InvoiceCreated')).events).toHaveLength(5);
    expect((await get('/invoice-events?type=InvoiceDefaulted')).events).toMatchObject([{ invoice_id: 3 }]);
  });

  it('totals exactly, for each token and by each share', async () => {
    const { get, step, five } = await market();
    const stats = await get('/stats');
    expect(stats).toMatchObject({
      totalInvoices: 5,
      totalVolume: null,
      totalYield: null,
      defaultRate: 1 / 3,
      statuses: { Paid: 2, Pending: 1, Expired: 0 },
    });
    expect(stats.tokens).toContainEqual({
      token: USDC,
      totalInvoices: 4,
      totalVolume: '40000000',
      totalYield: '300000',
      defaultRate: 0.5,
    });
    expect(await get(`/stats?token=${XLM}`)).toMatchObject({
      totalVolume: `${BIG}`,
      totalYield: `${BIG / 200n}`,
    });
    expect(await get(`/lps/${C}/stats`)).toMatchObject({ deployed: null, yield: null, invoiceCount: 2 });
    expect(await get(`/freelancers/${A}/stats?token=${USDC}`)).toMatchObject({ totalReceived: '19599000' });
    expect(
      (await get('/lps/top')).sort((a, b) => Number(a.address === D) - Number(b.address === D)),
    ).toMatchObject([
      { address: C, yield: null, invoiceCount: 2 },
      { address: D, yield: '180000', invoiceCount: 2 },
    ]);
    expect(await get('/lps/top?period=month')).toMatchObject([
      { address: D },
      { address: C, yield: '120000' },
    ]);
    expect(await get('/lps/top?period=week')).toEqual([]);
    expect(await get(`/lps/top?token=${USDC}&limit=1`)).toMatchObject([{ address: D }]);
    expect(await get(`/lps/${D}/stats`)).toMatchObject({
      deployed: '16000000',
      yield: '180000',
      invoiceCount: 2,
      defaultRate: 0.5,
    });
    expect(await get(`/freelancers/${A}/stats`)).toMatchObject({
      submitted: 3,
      funded: 3,
      totalReceived: null,
      avgDiscount: 150.33,
    });
    expect(await get(`/freelancers/${C}/stats`)).toEqual({
      submitted: 0,
      funded: 0,
      totalReceived: '0',
      avgDiscount: 0,
      tokens: [],
    });

    // Across tokens, the size of a yield says nothing, so the number of invoices decides.
    await step(five.fund(D, 1n, NOW));
    expect(await get('/lps/top')).toMatchObject([{ address: D, invoiceCount: 3 }, { address: C }]);
  });

  it('answers with and without /v1, and refuses bad input by name', async () => {
    const { harness, get } = await market();
    expect(await harness.get('/iln/invoices')).toEqual(await get('/invoices'));
    expect((await harness.fetch('/iln/v1/stats')).headers.get('API-Version')).toBe('1');
    expect(await get('/health')).toEqual({
      status: 'ok',
      db: 'ok',
      lastSync: expect.any(String),
      uptime: expect.any(Number),
    });
    for (const [path, status, error] of [
      ['/invoice/99', 404, 'Invoice #99 not found'],
      ['/invoice/99/events', 404, 'Invoice #99 not found'],
      ['/invoice/0', 400, 'invalid id'],
      ['/invoice/abc', 400, 'invalid id'],
      ['/invoices?cursor=junk', 400, 'invalid cursor'],
      ['/invoices?limit=many', 400, 'invalid limit'],
      [
        '/stats?status=Paid',
        400,
        'invalid status: is not a parameter of this route, which takes contract, token',
      ],
      ['/lps/top?period=year', 400, 'invalid period'],
      [`/history/${A}?role=judge`, 400, 'invalid role'],
      [`/invoices?contract=${USDC}`, 400, 'invalid contract'],
      ['/reputation/nobody', 400, 'invalid address'],
      ['/export/events?from=2026-02-30', 400, 'invalid from'],
      ['/export/invoices?to=soon', 400, 'invalid to'],
      ['/export/invoices?format=xml', 400, 'invalid format'],
    ] as const) {
      const response = await harness.fetch(`/iln${path}`);
      expect([response.status, await response.json()], path).toEqual([
        status,
        { error: expect.stringContaining(error) },
      ]);
    }
  });

  it('exports JSON, and CSV in which no cell is a formula', async () => {
    const { harness, get, step } = await market();
    expect(await get('/export/invoices?from=2026-01-01&to=2026-01-01')).toEqual(
      (await get('/invoices')).invoices,
    );
    expect(ids(await get('/export/invoices?to=2026-01-01T01:00:10+01:00'))).toEqual([1, 2]);
    expect(await get('/export/events?from=2026-01-02')).toEqual([]);
    expect(await get('/export/events?invoiceId=3&type=InvoiceDefaulted')).toMatchObject([
      { event_type: 'defaulted' },
    ]);

    const response = await harness.fetch(`/iln/export/invoices?format=csv&token=${XLM}`);
    expect(response.headers.get('Content-Disposition')).toBe('attachment; filename="invoices.csv"');
    const [header, row] = (await response.text()).split('\r\n');
    expect(header).toMatch(
      /^id,freelancer,payer,amount,due_date,discount_rate,status,funder,funded_at,created_at,updated_at,/,
    );
    expect(row).toMatch(`2,${A},${B},${BIG},1770000000,50,Paid,${C},${NOW},`);

    await step({ events: [event(ILN, [sc.string('=1+1')], sc.string('@SUM(1,"2")\nnext'))] });
    const csv = await (await harness.fetch('/iln/export/events?format=csv')).text();
    expect(csv).toMatch(/^event_id,event_type,invoice_id,ledger,ledger_closed_at,created_at,/);
    expect(csv).toContain(",'=1+1,,");
    expect(csv).toContain(`,"'@SUM(1,""2"")\nnext"\r\n`);
  });

  it('gives live scores apart from local counts', async () => {
    const { harness, get, step } = await market();
    const local = { submitted_count: 0, paid_count: 2, default_count: 1, total_as_payer: 4 };
    const unknown = { payerScore: null, lpScore: null, profile: null, bonusTier: null, effectiveRate: null };
    expect(await get(`/reputation/${B}?baseRate=300`)).toEqual({
      address: B,
      live: unknown,
      lastEvent: null,
      local,
    });

    const config = sc.map({
      high_rep_threshold: sc.u32(80),
      bonus_bps: sc.u32(100),
      min_discount_rate_bps: sc.u32(50),
    });
    const update = sc.map({ address: sc.address(B), new_score: sc.u32(90), invoices_paid: sc.u32(7) });
    await step({
      events: [event(ILN, ['reputation_updated', B], update)],
      set: [entry.instance(ILN, { storage: [[sc.variant('Config'), config]] })],
    });
    harness.chain.stubCall(ILN, 'get_reputation', sc.map({ score: sc.u32(120) }));
    expect(await get(`/reputation/${B}?baseRate=120`)).toMatchObject({
      live: { profile: { score: 120 }, effectiveRate: 50 },
      lastEvent: { score: 90, invoices_paid: 7 },
    });
    for (const [payerScore, effectiveRate] of [
      [80, 200],
      [79, 300],
    ] as const) {
      harness.chain.stubCall(ILN, 'payer_score', sc.u32(payerScore));
      expect((await get(`/reputation/${B}?baseRate=300`)).live).toMatchObject({ payerScore, effectiveRate });
    }
  });

  it('caches until a change drops that invoice and every list', async () => {
    const { harness, step, five } = await market();
    const cached = async () => {
      const answers = [];
      for (const path of ['invoice/2', 'invoice/10', 'invoices', 'invoices?status=Paid', 'stats']) {
        answers.push((await harness.fetch(`/iln/${path}`)).headers.get('X-Cache'));
      }
      return answers.join(' ');
    };
    expect(await cached()).toBe('miss miss miss miss miss');
    expect(await cached()).toBe('hit hit hit hit hit');
    expect((await harness.fetch('/iln/invoice/11')).status).toBe(404);
    await step(five.close('cancelled'), invoice(11).submit(NOW));
    expect(await cached()).toBe('hit miss miss miss miss');
    expect((await harness.get('/iln/invoice/10')).invoice.status).toBe('Cancelled');
    expect((await harness.fetch('/iln/invoice/11')).status).toBe(200);
  });

  it('lets an answer lapse after cacheSeconds', async () => {
    const { harness } = await testIln(dialect, 'D', { iln: { cacheSeconds: 0.05 } });
    await harness.get('/iln/invoices');
    const state = async () => (await harness.fetch('/iln/invoices')).headers.get('X-Cache');
    await expect.poll(state, { timeout: 20_000 }).toBe('miss');
  });
});
