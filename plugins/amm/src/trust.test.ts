import { contract, event, sc } from '@starwake/testing';
import { dialects, testHarness } from '@starwake/testing/vitest';
import { describe, expect, it } from 'vitest';
import {
  alice,
  amm,
  bob,
  expectSameAfterOfflineRebuild,
  factories,
  liquidity,
  liquidityEvents,
  poolOf,
  pools,
  swaps,
  tuple,
  venues,
  x,
  y,
} from '../test/support.js';

const plugins = [amm, liquidity];
const { aquarius, soroswap } = venues;
const stranger = contract('stranger');
const trade = (sold: bigint, bought: bigint, user = alice) => ({ user, side: 0, sold, bought }) as const;
const stake = { user: alice, amounts: [10n, 20n], shares: 7n } as const;
const viaStranger = ([own, router]) => [own, { ...router, contract: stranger }];

describe.each(dialects)('trust among AMM contracts on %s', (dialect) => {
  it('lets a stranger change only rows about itself, which answers across pools leave out', async () => {
    const [real, fake] = [poolOf('real'), poolOf('fake')];
    const harness = await testHarness(dialect, { plugins });
    const { chain } = harness;
    for (const token of [x, y]) chain.stubCall(token, 'decimals', sc.u32(7));
    chain.emit(...aquarius.create(real), ...aquarius.swap(real, trade(100n, 25n)));
    for (const venue of [aquarius, soroswap])
      chain.emit(
        viaStranger(venue.swap(real, trade(1n, 10n ** 30n)))[1],
        viaStranger(venue.deposit(real, stake))[1],
      );
    // The pool's event names no provider. The share token's mint does, and the stranger disputes it.
    const mint = (id: string, to: string) => event(id, ['mint', to], sc.i128(7));
    chain.emit(
      mint(contract('shares'), bob),
      mint(stranger, alice),
      ...viaStranger(aquarius.deposit(real, stake)),
    );
    chain.emit(aquarius.swap(fake, trade(1n, 1000n))[0], aquarius.deposit(fake, stake)[0]);
    await harness.sync();

    const emitters = async (path: string) => (await harness.get(path)).data.map((row) => row.contract_id);
    for (const path of ['/swaps', '/pools', '/liquidity']) {
      expect(await emitters(path)).toEqual([real.id]);
      expect(await emitters(`${path}?verified=false`)).toEqual([fake.id, real.id]);
    }
    expect((await harness.get('/liquidity')).data).toMatchObject([{ provider: null }]);
    const high = async (query: string) =>
      (await harness.get(`/pairs/${x}/${y}/candles?${query}`)).data[0].high;
    expect(await Promise.all(['', 'verified=false', `pool=${fake.id}`].map(high))).toEqual([
      '0.25',
      '1000',
      '1000',
    ]);

    for (const list of ['swaps', 'liquidity']) {
      const path = `/contracts/${fake.id}/${list}`;
      const [{ ledger }] = (await harness.get(path)).data;
      for (const query of [
        'verified=true',
        `from_ledger=${ledger + 1}`,
        'since=2030-01-01T00:00:00Z',
        'until=2020-01-01T00:00:00Z',
      ])
        expect(await emitters(`${path}?${query}`)).toEqual([]);
      expect(await emitters(`/${list}?verified=false&to_ledger=${ledger - 1}`)).toEqual([real.id]);
    }

    await harness.restart({ plugins: [amm({ verifiedOnly: false })] });
    expect(await emitters('/swaps')).toEqual([fake.id, real.id]);
  });

  it.each([
    ['in the top-level contracts', (ids) => ({ plugins, contracts: ids })],
    [
      'for the pools plugin',
      ([id]) => ({ plugins: [pools({ contracts: [id], factories: { aquarius: [stranger] } }), ...plugins] }),
    ],
  ])('believes a pool and a router that are named %s', async (_, configOf) => {
    const [direct, routed] = [poolOf('direct'), poolOf('routed')];
    const harness = await testHarness(dialect, configOf([direct.id, stranger]));
    harness.chain.emit(aquarius.swap(direct, trade(1n, 2n))[0]);
    const [own, router] = viaStranger(aquarius.swap(routed, trade(3n, 4n, bob)));
    harness.chain.emit({ ...own, topics: own.topics.with(-1, stranger) }, router);
    await harness.sync();
    expect((await harness.get('/swaps')).data).toMatchObject([
      { pool: routed.id, sender: bob },
      { pool: direct.id },
    ]);
    expect((await harness.get('/pools')).data.at(-1)).toMatchObject({ contract_id: direct.id, named: true });
  });

  it.each([
    ['in the top-level contracts', (contracts) => ({ plugins, contracts })],
    [
      'for a plugin alone',
      (contracts) => ({ plugins: [amm({ contracts }), liquidity], contracts: undefined }),
    ],
  ])('follows the older pools of factories that are named %s', async (_, configOf) => {
    const harness = await testHarness(
      dialect,
      configOf([factories.soroswap, factories.aquarius, factories.phoenix]),
    );
    const { chain } = harness;
    const older = (protocol: string, length: number) =>
      Array.from({ length }, (_, number) => poolOf(`${protocol} ${number}`));
    const [pairs, sets, listed] = [older('soroswap', 25), older('aquarius', 12), older('phoenix', 2)];
    const ranges: string[] = [];
    chain.stubCall(factories.soroswap, 'all_pairs_length', sc.u32(pairs.length));
    chain.stubCall(factories.soroswap, 'all_pairs', ([position]) => sc.address(pairs[position.value].id));
    chain.stubCall(factories.phoenix, 'query_pools', tuple(...listed.map(({ id }) => id)));
    chain.stubCall(factories.aquarius, 'get_tokens_sets_count', sc.u128(sets.length));
    chain.stubCall(factories.aquarius, 'get_pools_for_tokens_range', (bounds) => {
      const [from, to] = bounds.map(({ value }) => Number(value.lo));
      ranges.push(`${from}-${to}`);
      const byIndex = (id: string) => sc.map([[sc.bytes(new Uint8Array(32)), sc.address(id)]]);
      return sc.vec(sets.slice(from, to).map(({ id }) => tuple(tuple(x, y), byIndex(id))));
    });
    chain.setEntries(...pairs.flatMap(soroswap.storage));
    chain.emit(soroswap.swap(pairs[3], trade(1n, 2n))[0]);
    chain.closeLedger([]);
    await harness.sync();
    expect(await harness.rows(swaps)).toMatchObject([{ contract_id: pairs[3].id }]);
    await harness.restart();
    chain.emit(
      soroswap.swap(pairs[24], trade(1n, 2n))[0],
      soroswap.swap(poolOf('unlisted'), trade(1n, 2n))[0],
      aquarius.swap(sets[11], trade(1n, 2n))[0],
      ...venues.phoenix.deposit(listed[1], stake),
    );
    await harness.sync();

    expect(ranges).toEqual(['0-10', '10-12']);
    expect((await harness.get('/pools')).data).toHaveLength(39);
    expect(await harness.rows(swaps)).toMatchObject(
      [pairs[3], pairs[24], sets[11]].map(({ id }) => ({ contract_id: id, sell_token: x })),
    );
    expect(await harness.rows(liquidityEvents)).toMatchObject([{ contract_id: listed[1].id }]);
    await expectSameAfterOfflineRebuild(harness);
  });
});
