import { events } from '@starwake/core';
import amm from '@starwake/plugin-amm';
import iln from '@starwake/plugin-iln';
import liquidity from '@starwake/plugin-liquidity';
import nft from '@starwake/plugin-nft';
import sep41 from '@starwake/plugin-sep41';
import specs from '@starwake/plugin-specs';
import state from '@starwake/plugin-state';
import { account, contract, event, sc, upgradeEvent } from '@starwake/testing';
import { dialects, testHarness } from '@starwake/testing/vitest';
import { describe, expect, it } from 'vitest';

const [alice, bob] = ['alice', 'bob'].map(account);
const [emitter, usdc, xlm] = ['emitter', 'usdc', 'xlm'].map(contract);
const muxed = 'WA7QYNF7SOWQ3GLR2BGMZEHXAVIRZA4KVWLTJJFC7MGXUA74P7UJUAAAAAAAAAAAAAWWC';

describe.each(dialects)('unusual addresses on %s', (dialect) => {
  it('logs the events that have no contract, and gives them no rows', async () => {
    const harness = await testHarness(dialect, {
      contracts: 'all',
      plugins: [sep41, nft, amm, liquidity, state, specs],
    });
    const amounts = sc.vec([5, 4, 1].map((amount) => sc.i128(amount)));
    const eventsOf = (from) => [
      event(from, ['transfer', alice, bob], sc.i128(5)),
      event(from, ['approve', alice, bob], sc.vec([sc.i128(5), sc.u32(99)])),
      event(from, ['mint', alice], sc.u32(1)),
      event(from, ['consecutive_mint', alice], sc.vec([sc.u32(2), sc.u32(3)])),
      event(from, ['approve', alice, sc.u32(1)], sc.vec([sc.address(bob), sc.u32(99)])),
      event(from, ['approve_for_all', alice], sc.vec([sc.address(bob), sc.u32(99)])),
      event(from, ['trade', usdc, xlm, alice], amounts),
      event(from, ['deposit_liquidity', usdc, xlm], amounts),
      upgradeEvent(from, 'aa'.repeat(32), 'bb'.repeat(32)),
    ];
    harness.chain.emit(...eventsOf(''));
    harness.chain.emit(...eventsOf(emitter));
    await harness.sync();

    expect(await harness.database.table(events).count({ where: { contract_id: '' } })).toBe(9);
    expect((await harness.database.status()).plugins.filter(({ state }) => state === 'parked')).toEqual([]);
    for (const table of [
      sep41.tables.transfers,
      sep41.tables.allowances,
      nft.tables.nftEvents,
      nft.tables.ranges,
      nft.tables.approvals,
      nft.tables.operators,
      amm.tables.swaps,
      liquidity.tables.liquidityEvents,
      state.tables.keys,
      specs.tables.sightings,
    ]) {
      const emitters = (await harness.rows(table)).map(({ contract_id }) => contract_id);
      expect([...new Set(emitters)], table.name).toEqual([emitter]);
    }
  });

  it('takes a muxed contract as an address, but not a String that spells one', async () => {
    const harness = await testHarness(dialect, {
      rpc: true,
      contracts: [emitter],
      plugins: [iln({ contracts: [emitter] }), state],
    });
    harness.chain.stubCall(emitter, 'payer_score', ([who]) => sc.u32(who.equals(sc.address(muxed)) ? 70 : 0));
    const update = (address) =>
      event(emitter, ['reputation_updated'], sc.map({ address, new_score: sc.u32(90) }));
    harness.chain.emit(update(sc.string(alice)), update(sc.address(bob)));
    await harness.sync();

    expect((await harness.get(`/iln/reputation/${muxed}`)).live.payerScore).toBe(70);
    expect((await harness.fetch(`/contracts/${emitter}/balances/${muxed}`)).status).toBe(400);
    expect(await harness.rows(iln.tables.reputations)).toMatchObject([{ address: bob }]);
  });
});
