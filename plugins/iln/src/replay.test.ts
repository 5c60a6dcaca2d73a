import iln from '@starwake/plugin-iln';
import { demoIlnContract, event, generateChain, sc, SimulatedChain } from '@starwake/testing';
import { dialects, testHarness } from '@starwake/testing/vitest';
import { describe, expect, it } from 'vitest';
import { A, C, D, fieldsOf, ILN, inGeneration, invoice, NOW, testIln } from '../test/support.js';
import { scene } from './scene.js';
import { invoiceEvents, invoices } from './tables.js';

function everyGeneration(): SimulatedChain {
  const chain = new SimulatedChain();
  const stories = (['model', 'A', 'B', 'C', 'D'] as const).flatMap((generation, index) => {
    const [paid, defaulted, expired, late] = [1, 2, 3, 4].map((id) => invoice(4 * index + id));
    late!.fund(C, 1n, NOW);
    return [
      [
        paid!.submit(NOW),
        paid!.fund(C, 1n, NOW),
        paid!.fund(D, 9_999_999n, NOW),
        paid!.pay(10_000_000n, NOW),
      ],
      [defaulted!.submit(NOW), defaulted!.fund(C, 10_000_000n, NOW), defaulted!.claimDefault(C, NOW)],
      [expired!.submit(NOW), expired!.close('expired')],
      [late!.fund(D, 2n, NOW), late!.fund(D, 9_999_997n, NOW)],
    ].map((steps) => steps.map((step) => inGeneration(generation, step)));
  });
  for (let turn = 0; turn < 4; turn++) chain.closeLedger(stories.flatMap((steps) => steps[turn] ?? []));
  return chain;
}

describe.each(dialects)('replay on %s', (dialect) => {
  it('stays live through look-alikes with any field of any wrong kind', async () => {
    const { harness, step } = await testIln(dialect, 'D', { rpc: false });
    const sound = await step(invoice(1).submit(NOW));
    const junk = [
      sc.void(),
      sc.i32(-1),
      sc.u32(2 ** 32 - 1),
      sc.u64(2n ** 64n - 1n),
      sc.i128(-(2n ** 127n)),
      sc.u256(2n ** 256n - 1n),
      sc.string('x'.repeat(3000)),
      sc.string(Uint8Array.of(0, 255)),
      sc.vec([]),
      sc.variant('constructor'),
      sc.map([[sc.symbol('__proto__'), sc.map({})]]),
    ];
    const two = invoice(2);
    const address = sc.address(A);
    const real = [
      two.submit(NOW),
      two.fund(C, 10_000_000n, NOW),
      two.act('lp_position_transferred', [], { old_lp: sc.address(C), new_lp: address }),
      two.act('transferred', [], { new_freelancer: address }),
      two.act('token_changed', [], { new_token: address }),
      two.act('dispute_resolved', [], { resolution: sc.u32(2) }),
      two.act('reputation_updated', [], { address, new_score: sc.u32(1), invoices_paid: sc.u32(1) }),
      two.pay(1n, NOW),
      two.pay(9_999_999n, NOW),
      two.claimDefault(C, NOW),
    ].map(({ events }) => events![0]!);
    const forged = real.flatMap(({ topics: [name], data }) =>
      junk.flatMap((value) => [
        event(ILN, [value], value),
        event(ILN, [name!], value),
        event(ILN, [name!, value], data),
        event(ILN, [name!, sc.u64(3)], value),
        event(ILN, [name!], sc.vec([sc.u64(4), value, value])),
        ...Object.keys(fieldsOf(data)).map((key) =>
          event(ILN, [name!, sc.u64(2)], sc.map({ ...fieldsOf(data), [key]: value })),
        ),
      ]),
    );
    harness.chain.emit(event(ILN, []), ...forged);

    expect(await step()).toEqual(sound);
    expect((await harness.status()).plugins).toContainEqual(
      expect.objectContaining({ name: 'iln', state: 'live' }),
    );
    expect(await harness.database.table(invoiceEvents).count()).toBe(forged.length + 2);
    expect((await harness.rows(invoices)).map(({ id }) => id)).toEqual([1, 2, 3, 4]);
    for (const path of ['stats', 'lps/top', `freelancers/${A}/stats`, 'export/events'])
      await harness.get(`/iln/${path}`);
  });
});

describe('replay', () => {
  it.each([
    ['every generation', ILN, everyGeneration],
    ['the demo network', demoIlnContract, () => generateChain({ ledgers: 120, scenes: [scene] })],
  ])(
    'gives the same tables for %s at any batch size and after an offline rebuild',
    async (_, contract, make) => {
      const options = { chain: make(), contracts: [contract], plugins: [iln({ contracts: [contract] })] };
      const whole = await testHarness('sqlite', options);
      const single = await testHarness('sqlite', { ...options, ledgersPerBatch: 1 });
      await whole.sync();
      await single.sync();
      const tables = await whole.snapshot();
      expect(tables.invoices!.length).toBeGreaterThan(10);
      expect(tables.invoices!.filter((row) => row.needs_read)).toEqual([]);
      expect(await single.snapshot()).toEqual(tables);

      for (const harness of [whole, single]) {
        await harness.restart({ chainReads: false });
        await harness.rebuild('iln');
        expect(await harness.snapshot()).toEqual(tables);
      }
    },
  );
});
