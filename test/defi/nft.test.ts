import { event, sc } from '@starwake/testing';
import { describe, expect, it } from 'vitest';
import { dialects } from '../support/databases.js';
import { testHarness } from '../support/harness.js';
import { alice, bob, nft, nftEvents, owners, struct, tuple, x, y } from './support.js';

const id = (token: number) => sc.map({ token_id: sc.u32(token) });
const range = (first: number, last: number) =>
  event(x, ['consecutive_mint', alice], tuple(sc.u32(first), sc.u32(last)));

describe.each(dialects)('simulated NFTs on %s', (dialect) => {
  it('follows owners and approvals through every form', async () => {
    const harness = await testHarness(dialect, { plugins: [nft] });
    harness.chain.emit(
      event(x, ['mint', alice], sc.u32(1)),
      event(x, ['mint', alice], id(2)),
      range(3, 4),
      event(x, ['consecutive_mint', bob], struct({ from_token_id: sc.u32(5), to_token_id: sc.u32(5) })),
      event(x, ['approve', alice, sc.u32(1)], tuple(y, sc.u32(9000))),
      event(x, ['approve', alice, sc.u32(4)], struct({ approved: y, live_until_ledger: sc.u32(9000) })),
      event(x, ['approve_for_all', alice], tuple(y, sc.u32(9000))),
      event(x, ['approve_for_all', bob], struct({ operator: y, live_until_ledger: sc.u32(9000) })),
      event(x, ['approve_for_all', alice], tuple(y, sc.u32(0))),
      event(x, ['transfer', alice, bob], sc.u32(1)),
      event(x, ['transfer', alice, bob], id(3)),
      event(x, ['burn', alice], id(2)),
      event(y, ['transfer', alice, bob], sc.i128(1)),
      event(y, ['mint', alice], sc.u64(1)),
    );
    await harness.sync();
    expect((await harness.rows(owners)).map(({ owner, approved }) => [owner, approved])).toEqual([
      [bob, null],
      [null, null],
      [bob, null],
      [alice, y],
      [bob, null],
    ]);
    expect(await harness.rows(nft.tables.operators)).toMatchObject([{ owner: bob, operator: y }]);
    expect(await harness.get(`/contracts/${x}/nfts/003`)).toMatchObject({ owner: bob });
    expect((await harness.get(`/contracts/${x}/nfts/3/history`)).data).toMatchObject([
      { event_kind: 'transfer' },
      { event_kind: 'mint' },
    ]);
    expect((await harness.get(`/accounts/${bob}/nfts`)).data).toHaveLength(3);
    const page = await harness.get(`/contracts/${x}/nfts?kind=mint&limit=2`);
    const rest = await harness.get(
      `/contracts/${x}/nfts?kind=mint&after=${encodeURIComponent(page.next_cursor)}`,
    );
    expect([...page.data, ...rest.data].map(({ token_id }) => token_id)).toEqual(['5', '4', '3', '2', '1']);
    expect((await harness.fetch(`/contracts/${x}/nfts?kind=sale`)).status).toBe(400);
  });

  it('records ranges past a limit without their rows, and takes wide ids from a named collection', async () => {
    const harness = await testHarness(dialect, {
      plugins: [nft({ contracts: [x], maxRange: 3, maxRangeTokensPerLedger: 5 })],
    });
    harness.chain.emit(
      range(0, 2 ** 32 - 1),
      range(1, 4),
      range(1, 3),
      range(4, 6),
      range(7, 8),
      range(9, 0),
    );
    harness.chain.emit(range(4, 6), event(x, ['mint', alice], sc.u256(2n ** 200n)));
    await harness.sync();
    expect((await harness.rows(nft.tables.ranges)).map(({ expanded }) => expanded)).toEqual([
      false,
      false,
      true,
      false,
      true,
      true,
    ]);
    expect((await harness.rows(nftEvents)).map(({ token_id }) => token_id).join()).toBe(
      `1,2,3,7,8,4,5,6,${2n ** 200n}`,
    );
  });
});
