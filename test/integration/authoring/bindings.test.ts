import { type Chain, codec, defineContract, definePlugin, toValue } from '@starwake/core';
import { account, contract, createHarness, event, sc } from '@starwake/testing';
import { expect, it, onTestFinished } from 'vitest';

const [id, alice] = [contract('jar'), account('alice')];
const tip = (data: Record<string, typeof codec.i128 | typeof codec.string>) =>
  codec.layout({ prefix: ['tip'], topics: { from: codec.address }, format: 'map', data });
const Order = codec.union({
  Market: codec.tuple(),
  Limit: codec.tuple(codec.struct({ price: codec.u64, at: codec.option(codec.u32) })),
});
const jar = defineContract({
  events: { tip: codec.event(tip({ amount: codec.i128 }), tip({ amount: codec.i128, memo: codec.string })) },
  functions: {
    quote: [
      codec.signature(
        { order: Order, sizes: codec.map(codec.i32, codec.bool) },
        codec.enum({ Cheap: 0, Dear: 1 }),
      ),
      codec.signature({ who: codec.address }, codec.i128),
    ],
  },
});

async function start() {
  const seen: unknown[] = [];
  let chain!: Chain;
  const plugin = definePlugin({
    name: 'jar',
    version: 1,
    setup(context) {
      chain = context.chain;
      jar.events(context.subscribe).tip((params) => seen.push(params));
    },
  });
  const harness = await createHarness({ plugins: [plugin] });
  onTestFinished(() => harness.close());
  return { harness, seen, calls: jar.calls(chain, id) };
}

it('gives each event to its handler once, read by the version that fits best', async () => {
  const { harness, seen } = await start();
  const amount = sc.i128(5);
  harness.chain.emit(
    event(id, ['tip', alice], sc.map({ amount })),
    event(id, ['tip', alice], sc.map({ amount, memo: sc.string('hi') })),
    event(id, ['tip', alice, 'more'], sc.map({ amount, extra: amount })),
    event(id, ['tip', sc.string(alice)], sc.map({ amount })),
    event(id, ['tip', alice], sc.map({ amount: sc.u128(5) })),
    event(id, ['tip'], amount),
  );
  await harness.sync();
  expect(seen).toEqual([
    { from: alice, amount: 5n },
    { from: alice, amount: 5n, memo: 'hi' },
    { from: alice, amount: 5n },
  ]);
  expect(JSON.stringify(harness.logs).match(/Skipped/g)).toHaveLength(1);
});

it('writes arguments as the host wants them, and reads results by name', async () => {
  const { harness, calls } = await start();
  let given: unknown;
  harness.chain.stubCall(
    id,
    'quote',
    (args) => ((given = args.map(toValue)), args.length === 2 ? sc.u32(1) : sc.i128(9)),
  );
  const sizes = [
    { key: 2, val: true },
    { key: -1, val: false },
  ];
  expect(
    await calls.quote({ order: { tag: 'Limit', values: [{ price: 3n, at: null }] }, sizes }),
  ).toMatchObject({ ok: true, value: 'Dear' });
  expect(given).toEqual([['Limit', { at: null, price: 3n }], sizes.toReversed()]);
  expect(await calls.quote({ who: alice })).toMatchObject({ ok: true, value: 9n });
});

it('answers with a failure, and does not throw, for arguments or results that do not fit', async () => {
  const { harness, calls } = await start();
  harness.chain.stubCall(id, 'quote', sc.string('?'));
  expect(await calls.quote({ who: 'nobody' })).toEqual({
    ok: false,
    error: expect.stringContaining('do not fit'),
  });
  expect(await calls.quote({ who: alice })).toEqual({
    ok: false,
    error: expect.stringContaining('does not declare'),
  });
});
