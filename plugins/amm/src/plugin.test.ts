import type { Adapter } from '@starwake/plugin-pools';
import sep41 from '@starwake/plugin-sep41';
import { assetContract, contract, event, sc } from '@starwake/testing';
import { dialects, testHarness } from '@starwake/testing/vitest';
import { describe, expect, it } from 'vitest';
import {
  alice,
  amm,
  bob,
  candles,
  expectSameAfterOfflineRebuild,
  factories,
  liquidity,
  liquidityEvents,
  poolOf,
  pools,
  struct,
  swaps,
  tuple,
  venues,
  x,
  y,
  z,
} from '../test/support.js';

const plugins = [amm, liquidity];
const trade = (sold: bigint, bought: bigint, side: 0 | 1 = 0) => ({ user: alice, side, sold, bought });
const stake = { user: alice, amounts: [10n, 20n], shares: 7n } as const;

describe.each(dialects)('AMM plugins on %s', (dialect) => {
  it("keep an open candle whole when its pool's trades are pruned", async () => {
    const harness = await testHarness(dialect, { plugins, retentionLedgers: 5 });
    const { chain } = harness;
    const [venue, pool] = [venues.soroswap, poolOf('quiet')];
    chain.closeLedger([{ set: venue.storage(pool), events: venue.swap(pool, trade(5n, 9n)) }]);
    chain.advanceTo(chain.latestLedger + 20);
    await harness.sync();
    expect(await harness.rows(swaps)).toEqual([]);
    chain.emit(...venue.swap(pool, trade(8n, 4n)));
    await harness.sync();
    expect((await harness.rows(candles)).filter(({ seconds }) => seconds > 60)).toMatchObject([
      { trades: 2 },
      { trades: 2 },
    ]);
  });

  it.each([true, false])('prune the same candles, with a round between two trades: %s', async (between) => {
    const harness = await testHarness(dialect, { plugins, retentionLedgers: 3 });
    const { chain } = harness;
    const [venue, pool] = [venues.soroswap, poolOf('busy')];
    chain.closeLedger([{ set: venue.storage(pool), events: venue.swap(pool, trade(5n, 9n)) }]);
    await harness.sync();
    while (chain.closeTime(chain.latestLedger + 1) % 60 !== 0) chain.closeLedger([]);
    chain.emit(...venue.swap(pool, trade(8n, 4n)));
    chain.advanceTo(chain.latestLedger + 5);
    if (between) await harness.sync();
    chain.emit(...venue.swap(pool, trade(1n, 1n)));
    await harness.sync();
    const minutes = (await harness.rows(candles)).filter(({ seconds }) => seconds === 60);
    expect(minutes).toMatchObject([{ trades: 2 }]);
  });

  it('follow the pools of every factory, from their creating transaction on', async () => {
    const { soroswap, aquarius, phoenix, sushi, comet } = factories;
    const harness = await testHarness(dialect, {
      contracts: [soroswap, aquarius, phoenix, sushi],
      plugins: [pools({ factories: { comet: [comet] } }), ...plugins],
    });
    const all = Object.entries(venues).map(([protocol, venue]) => ({
      protocol,
      venue,
      pool: poolOf(protocol),
    }));
    const twice = <T>(items: T[]) => [...items, ...items];
    harness.chain.closeLedger(
      all.map(({ venue, pool }) => ({
        set: venue.storage(pool),
        events: [...twice(venue.deposit(pool, stake)), ...venue.create(pool)],
      })),
    );
    await harness.sync();
    await harness.restart();
    harness.chain.closeLedger(
      all.map(({ venue, pool }) => ({
        events: [
          ...venue.swap(pool, trade(5n, 9n)),
          ...venue.swap(pool, trade(8n, 4n, 1)),
          ...venue.withdraw(pool, stake),
        ],
      })),
    );
    await harness.sync();

    expect(await harness.rows(swaps)).toMatchObject(
      all.flatMap(({ protocol, pool }) => [
        {
          protocol,
          contract_id: pool.id,
          sender: alice,
          sell_token: x,
          sell_amount: 5n,
          buy_token: y,
          buy_amount: 9n,
        },
        {
          protocol,
          contract_id: pool.id,
          sender: alice,
          sell_token: y,
          sell_amount: 8n,
          buy_token: x,
          buy_amount: 4n,
        },
      ]),
    );
    const change = { role: 'pool', provider: alice, token_a: x, amount_a: 10n, token_b: y, amount_b: 20n };
    expect(await harness.rows(liquidityEvents)).toMatchObject([
      // Phoenix's share token is out of scope here, and Comet mints without an event.
      ...all.flatMap(({ protocol }) =>
        twice([
          {
            ...change,
            protocol,
            event_kind: 'deposit',
            shares: ['phoenix', 'comet'].includes(protocol) ? null : 7n,
          },
        ]),
      ),
      ...all.map(({ protocol }) => ({ ...change, protocol, event_kind: 'withdraw', shares: 7n })),
    ]);
    expect((await harness.get(`/pools?verified=true&token=${y}`)).data).toHaveLength(5);
    expect((await harness.get(`/pools?token=${z}`)).data).toEqual([]);
    expect((await harness.get(`/contracts/${all[0].pool.id}/liquidity?kind=remove`)).data).toMatchObject([
      { event_kind: 'withdraw', shares: '7' },
    ]);
  });

  it('fill in tokens and candles once the chain answers, and tell a real pool from an imitation', async () => {
    const [real, fake] = [poolOf('real'), poolOf('fake')];
    const harness = await testHarness(dialect, {
      plugins,
      chainReads: false,
    });
    const { chain } = harness;
    chain.setEntries(...venues.soroswap.storage(real), ...venues.soroswap.storage(fake));
    chain.stubCall(factories.soroswap, 'get_pair', sc.address(real.id));
    for (const token of [x, y]) chain.stubCall(token, 'decimals', sc.u32(7));
    const swap = (pool: typeof real, ...terms: Parameters<typeof trade>) =>
      venues.soroswap.swap(pool, trade(...terms))[0];
    const huge = 10n ** 30n;
    chain.emit(
      swap(real, 4n, 8n),
      swap(fake, 1n, 1000n),
      swap(real, huge, 3n * huge + 1n),
      venues.soroswap.deposit(real, stake)[0],
    );
    chain.emit({ ...venues.soroswap.create(fake)[0], contract: contract('false factory') });
    chain.advanceTo(1020);
    chain.emit(swap(real, 1n, 3n, 1));
    await harness.sync();
    expect((await harness.rows(swaps)).map(({ sell_token }) => sell_token)).toEqual([null, null, null, null]);
    expect(await harness.rows(candles)).toEqual([]);

    await harness.restart({ chainReads: true });
    await harness.sync();
    expect(await harness.rows(liquidityEvents)).toMatchObject([{ token_a: x, token_b: y }]);
    expect((await harness.get('/pools')).data).toMatchObject([
      { contract_id: real.id, factory: factories.soroswap },
    ]);
    expect((await harness.get('/swaps?verified=false')).data).toMatchObject(
      [real, real, fake, real].map(({ id }) => ({ contract_id: id, sell_token: expect.any(String) })),
    );
    expect((await harness.get(`/pairs/${x}/${y}/candles?interval=5m`)).data).toEqual([
      {
        time: '2026-01-01T00:00:00Z',
        open: '2',
        high: '3',
        low: '0.333333333333333333',
        close: '0.333333333333333333',
        base_volume: `${huge + 7n}`,
        quote_volume: `${3n * huge + 10n}`,
        trades: 3,
      },
    ]);
    const path = `/pairs/${y}/${x}/candles?interval=1m&limit=1&base_decimals=9`;
    const page = await harness.get(path);
    expect(page.data).toMatchObject([{ open: '300', trades: 1 }]);
    expect(await harness.get(`${path}&after=${page.next_cursor}`)).toMatchObject({
      data: [{ high: '50', low: '33.3333333333333333', trades: 2 }],
      next_cursor: null,
    });
    expect((await harness.fetch(`/pairs/${x}/${x}/candles`)).status).toBe(400);
    await expectSameAfterOfflineRebuild(harness);
  });

  it('store no trade unless one token came and another went', async () => {
    const harness = await testHarness(dialect, { plugins });
    const pool = poolOf('idle');
    const flashLoan = { to: alice, amount_0_in: 0n, amount_0_out: 0n, amount_1_in: 265n, amount_1_out: 70n };
    harness.chain.emit(
      event(pool.id, [sc.string('SoroswapPair'), 'swap'], struct(flashLoan)),
      ...Object.values(venues).flatMap((venue) => [
        ...venue.swap(pool, trade(5n, 0n)),
        ...venue.swap(pool, trade(0n, 5n)),
      ]),
      ...venues.comet.swap(poolOf('same', [x, x]), trade(5n, 9n)),
      ...venues.comet.swap(pool, trade(1n, 2n)),
    );
    await harness.sync();
    expect(await harness.rows(swaps)).toMatchObject([{ sell_amount: 1n, buy_amount: 2n }]);
  });

  it('scale prices by the real decimals, and give none while those are unknown', async () => {
    const xlm = assetContract('native');
    const harness = await testHarness(dialect, { plugins: [amm, sep41] });
    const { chain } = harness;
    chain.stubCall(x, 'decimals', sc.u32(2 ** 32 - 1));
    chain.emit(
      event(xlm, ['mint', bob, sc.string('native')], sc.i128(1)),
      ...venues.aquarius.swap(poolOf('priced', [x, xlm]), trade(100n, 25n)),
    );
    await harness.sync();
    const path = `/pairs/${x}/${xlm}/candles`;
    expect(await harness.get(path)).toMatchObject({
      base_decimals: null,
      quote_decimals: 7,
      data: [{ open: null, high: null, low: null, close: null, base_volume: '100' }],
    });
    chain.stubCall(x, 'decimals', sc.u32(8));
    await harness.sync();
    expect(await harness.get(path)).toMatchObject({ base_decimals: 8, data: [{ close: '2.5' }] });
    await expectSameAfterOfflineRebuild(harness, ['sep41']);
  });

  it("take a pool's tokens from its trades until the chain gives all of them, in order", async () => {
    const harness = await testHarness(dialect, { plugins });
    const pool = poolOf('stable');
    harness.chain.emit(...venues.aquarius.swap(pool, trade(5n, 9n)));
    await harness.sync();
    expect((await harness.get(`/pools?token=${x}`)).data).toMatchObject([
      { tokens: expect.arrayContaining([x, y]), tokens_partial: true },
    ]);
    harness.chain.stubCall(pool.id, 'get_tokens', tuple(z, y, x));
    await harness.sync();
    expect(await harness.get(`/pools/${pool.id}`)).toMatchObject({
      token_a: z,
      tokens: [z, y, x],
      tokens_partial: false,
    });
  });

  it('reach a real pool behind any number of imitations that never answer', async () => {
    const harness = await testHarness(dialect, { plugins, chainReads: false });
    const all = Array.from({ length: 50 }, (_, number) => poolOf(`pool ${number}`));
    const real = all.reduce((last, pool) => (pool.id > last.id ? pool : last));
    for (const pool of all)
      harness.chain.setEntries(...venues.soroswap.storage(pool).slice(0, pool === real ? 1 : 0));
    harness.chain.emit(...all.map((pool) => venues.soroswap.swap(pool, trade(5n, 9n))[0]));
    await harness.sync();
    harness.chain.stubCall(factories.soroswap, 'get_pair', sc.address(real.id));
    await harness.restart({ chainReads: true });
    await harness.sync();
    expect((await harness.get('/swaps')).data).toMatchObject([{ contract_id: real.id, sell_token: x }]);
  });
});

describe('AMM handlers', () => {
  it('let a router stand in only for the hops whose pools are out of scope', async () => {
    const [first, second] = [poolOf('first'), poolOf('second', [y, z])];
    const harness = await testHarness('sqlite', {
      plugins,
      contracts: [first.id, factories.soroswapRouter, factories.aquarius],
    });
    harness.chain.setEntries(...venues.soroswap.storage(first));
    harness.chain.emit(
      venues.soroswap.swap(first, { ...trade(5n, 9n), user: second.id })[0],
      venues.soroswap.swap(second, trade(9n, 3n))[0],
      event(
        factories.soroswapRouter,
        [sc.string('SoroswapRouter'), 'swap'],
        struct({ to: bob, path: tuple(x, y, z), amounts: tuple(5n, 9n, 3n) }),
      ),
      ...venues.aquarius.swap(second, trade(2n, 1n)),
    );
    await harness.sync();
    expect(await harness.rows(swaps)).toMatchObject([
      { role: 'pool', contract_id: first.id, sender: bob, sell_token: x, buy_amount: 9n },
      { role: 'router', hop: 1, pool: null, sender: bob, sell_token: y, buy_token: z, buy_amount: 3n },
      { role: 'router', pool: second.id, sender: alice, buy_amount: 1n },
    ]);
    expect((await harness.get('/swaps')).data).toHaveLength(3);
  });

  it("take a user's adapter", async () => {
    const adapter: Adapter = {
      protocol: 'mine',
      topics: ['traded'],
      decode: ({ contractId: pool, value }) =>
        typeof value === 'bigint'
          ? [
              {
                kind: 'trade',
                pool,
                user: null,
                sellToken: 1,
                buyToken: 0,
                sellAmount: value,
                buyAmount: value,
              },
            ]
          : [],
      readTokens: (pool, read) => read.call(pool, 'coins'),
    };
    const harness = await testHarness('sqlite', { plugins: [amm({ adapters: [adapter] })] });
    harness.chain.stubCall(z, 'coins', tuple(x, y));
    harness.chain.emit(event(z, ['traded'], sc.i128(5)));
    await harness.sync();
    expect(await harness.rows(swaps)).toMatchObject([
      { protocol: 'mine', sell_token: y, buy_token: x, sell_amount: 5n },
    ]);
    expect(await harness.get(`/pools/${z}`)).toMatchObject({ protocol: 'mine', tokens: [x, y] });

    await harness.restart({ plugins: [pools({ adapters: [adapter] }), amm({ adapters: [adapter] })] });
    const other = { ...adapter, topics: ['other'] };
    await expect(
      testHarness('sqlite', { plugins: [pools({ adapters: [adapter] }), amm({ adapters: [other] })] }),
    ).rejects.toThrow('pools and amm add different adapters for the protocol "mine"');
  });

  it("takes pools' contracts unless it has its own, which pools then follows too", async () => {
    const [first, second, unnamed] = ['first', 'second', 'unnamed'].map((label) => poolOf(label));
    const harness = await testHarness('sqlite', {
      plugins: [pools({ contracts: [first.id] }), amm, amm({ as: 'other', contracts: [second.id] })],
    });
    for (const pool of [first, second, unnamed])
      harness.chain.emit(venues.aquarius.swap(pool, { user: alice, side: 0, sold: 1n, bought: 2n })[0]);
    await harness.sync();
    expect((await harness.get('/tables/amm_swaps')).data).toMatchObject([{ pool: first.id }]);
    expect((await harness.get('/other/swaps')).data).toMatchObject([{ pool: second.id }]);
    const listed = (await harness.rows(pools.tables.pools)).map(({ contract_id }) => contract_id);
    expect(listed).toEqual([first.id, second.id].sort());
  });
});
