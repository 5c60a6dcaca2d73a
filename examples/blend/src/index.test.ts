import { definePlugin, toSymbol } from '@starwake/core';
import { account, checkPlugin, contract, entry, event, sc, SimulatedChain } from '@starwake/testing';
import {
  describeRecorded,
  dialects,
  recordedLines,
  recordedPath,
  testHarness,
} from '@starwake/testing/vitest';
import { describe, expect, test } from 'vitest';
import blend from './index.js';
import { accrue } from './interest.js';
import { actions, positions, reserves } from './tables.js';

const each = (build, fields) =>
  Object.fromEntries(Object.entries(fields).map(([name, value]) => [name, build(value)]));
const numbers = (...values) => sc.vec(values.map((value) => sc.i128(value)));
const instanceOf = (pool, bstop_rate) =>
  entry.instance(pool, {
    storage: {
      Name: sc.string('Fixed'),
      Config: sc.map({ oracle: sc.address(contract('oracle')), ...each(sc.u32, { bstop_rate, status: 1 }) }),
    },
  });
const stored = (pool, name, address, value) =>
  entry.contractData(pool, sc.variant(name, sc.address(address)), value);

describe('on simulated pools', () => {
  const [v1, v2, old, pool, usdc, alice, bob] = [
    ...['v1', 'v2', 'old', 'pool', 'usdc'].map(contract),
    account('alice'),
    account('bob'),
  ];
  const options = { factories: { [v1]: 1, [v2]: 2 }, pools: {} };
  const config = {
    index: 0,
    decimals: 7,
    c_factor: 9e6,
    l_factor: 9e6,
    util: 5e6,
    r_base: 1e5,
    r_one: 4e5,
    r_two: 2e6,
    r_three: 1e7,
  };
  const holds = (user, parts) =>
    stored(
      pool,
      'Positions',
      user,
      sc.map(
        each((units) => sc.map(units ? [[sc.u32(0), sc.i128(units)]] : []), {
          supply: 0,
          collateral: 0,
          liabilities: 0,
          ...parts,
        }),
      ),
    );
  const lots = sc.map([[sc.address(usdc), sc.i128(5)]]);
  const auction = sc.map({ bid: lots, lot: lots, block: sc.u32(9) });

  function script() {
    const chain = new SimulatedChain();
    const data = {
      b_rate: 11n * 10n ** 11n,
      d_rate: 12n * 10n ** 11n,
      b_supply: 1200,
      d_supply: 550,
      ir_mod: 1e7,
    };
    chain.closeLedger([
      { events: [event(v1, ['deploy'], sc.address(old))] },
      { events: [event(v2, ['deploy'], sc.address(pool))], set: [instanceOf(pool, 2e6)] },
    ]);
    chain.closeLedger([
      {
        events: [
          event(pool, ['supply_collateral', usdc, alice], numbers(1100, 1000)),
          event(pool, ['borrow', usdc, alice], numbers(600, 501)),
        ],
        set: [
          stored(pool, 'ResConfig', usdc, sc.map(each(sc.u32, config))),
          stored(pool, 'ResData', usdc, sc.map({ ...each(sc.i128, data), last_time: sc.u64(0) })),
          holds(alice, { collateral: 1000, liabilities: 501 }),
        ],
      },
    ]);
    chain.emit(
      event(pool, ['flash_loan', usdc, bob, old], numbers(12, 10)),
      event(pool, ['claim', bob], sc.vec([sc.vec([sc.u32(1)]), sc.i128(3)])),
      event(pool, ['new_auction', sc.u32(0), alice], sc.vec([sc.u32(100), auction])),
      event(pool, ['delete_auction', sc.u32(0), alice]),
      event(pool, ['bad_debt', alice, usdc], sc.i128(4)),
      event(old, ['fill_auction', alice, sc.u32(0)], sc.vec([sc.address(bob), sc.i128(50)])),
      event(old, ['bad_debt', alice], sc.vec([sc.address(usdc), sc.i128(4)])),
      event(old, ['delete_liquidation_auction', alice]),
      event(contract('backstop'), ['withdraw', pool, alice], numbers(1, 1)),
    );
    return chain;
  }

  test.each(dialects)('follows both factories, and moves a liquidated position, on %s', async (dialect) => {
    const chain = script();
    const harness = await testHarness(dialect, { chain, plugins: [blend(options)] });
    await harness.sync();
    expect((await harness.rows(actions)).map(({ kind }) => kind).join(' ')).toBe(
      'supply_collateral borrow flash_loan claim new_auction delete_auction bad_debt fill_auction bad_debt delete_auction',
    );
    expect(await harness.get(`/blend/pools/${pool}`)).toMatchObject({ version: 2, name: 'Fixed' });
    const at = (year) => `?at=${year}-01-01T00:00:00Z`;
    expect((await harness.get(`/blend/pools/${pool}/reserves${at(1970)}`)).data).toEqual([
      {
        asset: usdc,
        supplied: '1320',
        borrowed: '660',
        utilization: '0.5',
        borrow_apr: '0.05',
        supply_apr: '0.02',
      },
    ]);
    // A year at 5% on a debt of 601.2, rounded up. Suppliers get 27 of the 33 tokens of interest.
    expect(await harness.get(`/blend/accounts/${alice}${at(1971)}`)).toEqual({
      data: [{ pool, asset: usdc, supplied: '0', collateral: '1122', borrowed: '632' }],
      incomplete_pools: [],
    });

    const fill = event(
      pool,
      ['fill_auction', sc.u32(0), alice],
      sc.vec([sc.address(bob), sc.i128(100), auction]),
    );
    chain.closeLedger([
      { events: [fill], set: [holds(alice, {}), holds(bob, { collateral: 1000, liabilities: 501 })] },
    ]);
    await harness.sync();
    expect(await harness.rows(positions)).toMatchObject([
      { account: bob, collateral: 1000n, liabilities: 501n },
    ]);
    expect((await harness.get(`/blend/actions?kind=fill_auction&pool=${pool}`)).data).toMatchObject([
      { account: alice, counterparty: bob, percent: 100, auction: { bid: { [usdc]: '5' } } },
    ]);
  });

  test.each([
    [70n, 1_388_889n],
    [97n, 6_500_000n],
  ])('charges more at a utilization of %i percent', (d_supply, borrowRate) => {
    const accrued_at = new Date(0);
    const reserve = {
      config,
      b_rate: 10n ** 9n,
      d_rate: 10n ** 9n,
      b_supply: 100n,
      d_supply,
      ir_mod: 10n ** 9n,
      accrued_at,
    };
    expect(accrue({ version: 1, backstop_rate: 0 }, reserve, accrued_at)).toMatchObject({ borrowRate });
  });

  test('passes the conformance check', async () => {
    const report = await checkPlugin(blend(options), { chain: script() });
    expect(report.results.filter(({ outcome }) => outcome === 'failed')).toEqual([]);
    expect(report.passed).toBe(true);
  });
});

describeRecorded('on mainnet', () => {
  const fixed = 'CAJJZSGMMM3PD7N33TAPHGBUGTB43OC73HVIK2L2G6BNGGGYOSSYBXBD';

  test('gives the shares, the position and the rates of the three recorded supplies', async () => {
    // The ledgers do not write the pool's configuration, so it is simulated, with what `get_reserve` returned in them.
    const chain = new SimulatedChain();
    const tracer = definePlugin({
      name: 'tracer',
      version: 1,
      setup: ({ subscribeToCalls }) =>
        subscribeToCalls(
          { contracts: [fixed], functions: ['get_reserve'], nested: true },
          ({ result: { asset, config, data } }) =>
            chain.setEntries(
              instanceOf(fixed, 2e6),
              entry.contractData(fixed, toSymbol('ResList'), sc.vec([sc.address(asset)])),
              stored(
                fixed,
                'ResConfig',
                asset,
                sc.map(each((value) => (typeof value === 'number' ? sc.u32(value) : sc.void()), config)),
              ),
              stored(
                fixed,
                'ResData',
                asset,
                sc.map({ ...each(sc.i128, data), last_time: sc.u64(data.last_time) }),
              ),
            ),
        ),
    });
    const source = { lake: recordedPath('mainnet-lake') };
    const harness = await testHarness('sqlite', {
      chain,
      source,
      network: 'mainnet',
      contracts: [fixed],
      plugins: [blend, tracer],
    });

    const states = [];
    for (const to of [63092982, 63092983, 63093001]) {
      await harness.sync({ to });
      states.push({
        reserve: (await harness.rows(reserves))[0],
        position: (await harness.rows(positions))[0],
      });
    }
    const supplies = await harness.rows(actions);
    expect(supplies.map(({ kind }) => kind)).toEqual(['supply', 'supply', 'supply']);
    expect(supplies[0]).toMatchObject({ amount: 130000000n, shares: 115423918n });
    states.forEach(({ reserve, position }, at) => {
      const { amount, shares } = supplies[at];
      expect((amount * 10n ** 12n) / reserve.b_rate).toBe(shares);
      if (at === 0) return;
      const before = states[at - 1];
      expect(position.supply - before.position.supply).toBe(shares);
      const { b_rate, d_rate, accrued_at } = reserve;
      expect(accrue({ version: 2, backstop_rate: 2e6 }, before.reserve, accrued_at)).toMatchObject({
        b_rate,
        d_rate,
      });
    });

    const { reserve, position } = states[2];
    const answer = await harness.get(
      `/blend/accounts/${position.account}?at=${reserve.accrued_at.toISOString()}`,
    );
    expect(answer.data).toMatchObject([
      { asset: reserve.asset, supplied: `${(position.supply * reserve.b_rate) / 10n ** 12n}` },
    ]);
    expect(answer.incomplete_pools).toHaveLength(3);
  });

  test("reads a v1 liquidation, and none of the backstop's look-alikes", async () => {
    const harness = await testHarness('sqlite', { plugins: [blend] });
    for (const { contractId, topic, value } of recordedLines('lending-oracle-events.jsonl'))
      harness.chain.emit(event(contractId, topic.map(sc.raw), sc.raw(value)));
    await harness.sync();
    const [action, ...others] = await harness.rows(actions);
    expect([action.kind, Object.values(action.auction.lot), others]).toEqual([
      'new_auction',
      ['11654137475'],
      [],
    ]);
  });
});
