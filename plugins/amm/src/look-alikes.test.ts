import { event, sc, type ScriptedEvent } from '@starwake/testing';
import { dialects, testHarness } from '@starwake/testing/vitest';
import { xdr } from '@stellar/stellar-sdk';
import { describe, expect, it } from 'vitest';
import {
  alice,
  bob,
  liquidityEvents,
  nftEvents,
  plugins,
  poolOf,
  swaps,
  tuple,
  venues,
  x,
} from '../test/support.js';

const pool = poolOf('look-alike');
const stake = { user: alice, amounts: [10n, 20n], shares: 7n } as const;
const operations: ScriptedEvent[][] = [
  ...Object.values(venues).flatMap((venue) => [
    venue.create(pool),
    venue.swap(pool, { user: alice, side: 0, sold: 5n, bought: 9n }),
    venue.deposit(pool, stake),
    venue.withdraw(pool, stake),
  ]),
  [event(x, ['transfer', alice, bob], sc.map({ token_id: sc.u32(1) }))],
  [event(x, ['consecutive_mint', alice], tuple(sc.u32(1), sc.u32(2)))],
  [event(x, ['approve', alice, sc.u32(1)], tuple(bob, sc.u32(2)))],
];

/** The value with each of its parts, and then the whole, replaced in turn. */
function mutations(value: xdr.ScVal, junk: xdr.ScVal): xdr.ScVal[] {
  if (value.type === 'scvVec') return [...value.vec!.map((_, at) => sc.vec(value.vec!.with(at, junk))), junk];
  if (value.type !== 'scvMap') return [junk];
  return [
    ...value.map!.map((_, at) =>
      sc.map(value.map!.map(({ key, val }, other) => [key, other === at ? junk : val] as const)),
    ),
    junk,
  ];
}

describe.each(dialects)('malformed look-alike events on %s', (dialect) => {
  it('make no row when their data is wrong, and park no plugin whatever they hold', async () => {
    const harness = await testHarness(dialect, { plugins });
    // Text that spells an address is no address.
    harness.chain.closeLedger(
      operations.map((events) => ({ events: events.map((one) => ({ ...one, data: sc.string(alice) })) })),
    );
    await harness.sync();
    for (const table of [swaps, liquidityEvents, nftEvents])
      expect(await harness.database.table(table).count()).toBe(0);

    const junk = [
      sc.string('\0'.repeat(2100)),
      sc.address(alice),
      sc.i128(2n ** 127n - 1n),
      sc.i128(-1),
      sc.u32(2 ** 32 - 1),
      sc.vec([]),
    ];
    const forged = operations.flatMap((events) =>
      events.flatMap((one, at) =>
        junk.flatMap((value) => [
          ...mutations(one.data as xdr.ScVal, value).map((data) => events.with(at, { ...one, data })),
          events.with(at, { ...one, topics: one.topics.with(-1, value) }),
        ]),
      ),
    );
    harness.chain.closeLedger(forged.map((events) => ({ events })));
    await harness.sync();
    expect((await harness.status()).plugins.map(({ state }) => state)).toEqual([
      'live',
      'live',
      'live',
      'live',
    ]);
    const rows = await harness.rows(swaps);
    expect(rows.some(({ sell_amount }) => sell_amount === 2n ** 127n - 1n)).toBe(true);
    expect(rows.filter((row) => row.sell_amount < 0n || row.buy_amount < 0n)).toEqual([]);
  });
});
