import { generateChain } from '@starwake/testing';
import { testHarness } from '@starwake/testing/vitest';
import { describe, expect, it } from 'vitest';
import {
  expectSameAfterOfflineRebuild,
  liquidityEvents,
  nftEvents,
  plugins,
  swaps,
} from '../test/support.js';

describe('the simulated demo network', () => {
  it('gives the same tables at any batch size and after an offline rebuild', async () => {
    const chain = generateChain({ ledgers: 80 });
    const whole = await testHarness('sqlite', { chain, plugins });
    const single = await testHarness('sqlite', { chain, plugins, ledgersPerBatch: 1 });
    await whole.sync();
    await single.sync();
    expect(await single.snapshot()).toEqual(await whole.snapshot());

    const rows = await whole.rows(swaps);
    expect(new Set(rows.map(({ protocol }) => protocol)).size).toBe(5);
    expect(
      rows.filter((row) => !row.sell_token || row.role !== 'pool' || !row.sender?.startsWith('G')),
    ).toEqual([]);
    expect(new Set((await whole.rows(liquidityEvents)).map(({ event_kind }) => event_kind)).size).toBe(2);
    expect((await whole.rows(nftEvents)).length).toBeGreaterThan(12);
    const [pool] = (await whole.get('/pools?protocol=soroswap&verified=true')).data;
    const { data } = await whole.get(`/pools/${pool.contract_id}/candles?interval=1m`);
    expect(new Set(data.map(({ close }: { close: string }) => close.slice(0, 5))).size).toBeGreaterThan(2);

    await expectSameAfterOfflineRebuild(single);
  });
});
