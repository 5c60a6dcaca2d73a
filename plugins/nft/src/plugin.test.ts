import nft from '@starwake/plugin-nft';
import { account, contract, dex, event, sc, SimulatedChain } from '@starwake/testing';
import { dialects, testHarness } from '@starwake/testing/vitest';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';

const { nftEvents, owners } = nft.tables;
const { struct, tuple } = dex;
const [alice, bob, x, y] = [account('alice'), account('bob'), contract('x'), contract('y')];
const id = (token: number) => sc.map({ token_id: sc.u32(token) });
const range = (first: number, last: number, on = x, to = alice) =>
  event(on, ['consecutive_mint', to], tuple(sc.u32(first), sc.u32(last)));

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
      contracts: [x],
      plugins: [nft({ maxRange: 3, maxRangeTokensPerLedger: 5 })],
    });
    harness.chain.emit(
      range(0, 2 ** 32 - 1),
      range(1, 4),
      range(1, 3),
      range(4, 6),
      range(7, 8),
      range(9, 0),
    );
    harness.chain.emit(
      range(4, 6),
      event(x, ['mint', alice], sc.u64(9)),
      event(x, ['mint', alice], sc.u256(2n ** 200n)),
    );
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
      `1,2,3,7,8,4,5,6,9,${2n ** 200n}`,
    );
  });

  it("gives a stranger's ranges one row each, and leaves another collection's budget alone", async () => {
    const harness = await testHarness(dialect, { plugins: [nft] });
    const drops = Array.from({ length: 10 }, (_, n) => range(n * 32_000, n * 32_000 + 31_999, y, bob));
    const small = Array.from({ length: 12 }, (_, n) => range(n * 100, n * 100 + 99, contract('spam'), bob));
    harness.chain.emit(...drops, ...small, range(0, 9), range(0, 2 ** 32 - 1, contract('endless')));
    await harness.sync();
    const count = (contract_id: string) => harness.database.table(owners).count({ where: { contract_id } });
    expect([await count(x), await count(y), await count(contract('spam'))]).toEqual([10, 0, 1000]);
    expect(await harness.get(`/contracts/${y}/nfts/319999`)).toMatchObject({ owner: bob });
    expect((await harness.fetch(`/contracts/${y}/nfts/320000`)).status).toBe(404);
    expect((await harness.get(`/accounts/${alice}/nfts`)).data).toHaveLength(10);
    expect((await harness.get('/nfts?limit=1')).data).toMatchObject([{ contract_id: x, token_id: '9' }]);
    expect(
      (await harness.get(`/accounts/${alice}/nfts?contract=${contract('endless')}&limit=3`)).data,
    ).toMatchObject(['0', '1', '10'].map((token_id) => ({ token_id })));

    // Each of these tokens has gone to Bob, and looking through them all would never end.
    harness.chain.emit(range(0, 2 ** 32 - 1, contract('endless'), bob));
    await harness.sync();
    expect(await harness.get(`/accounts/${alice}/nfts?contract=${contract('endless')}`)).toEqual({
      data: [],
      next_cursor: expect.any(String),
    });
  });

  it('answers the same from ranges as from a row for each token', async () => {
    const [token, on, who] = [
      fc.integer({ min: 0, max: 125 }),
      fc.constantFrom(x, y),
      fc.constantFrom(alice, bob),
    ];
    const anyEvent = fc.oneof(
      fc.tuple(token, fc.nat(30), on, who).map(([first, more, on, to]) => range(first, first + more, on, to)),
      fc.tuple(on, who, who, token).map(([on, from, to, n]) => event(on, ['transfer', from, to], id(n))),
      fc.tuple(on, who, token).map(([on, from, n]) => event(on, ['burn', from], id(n))),
      fc.tuple(on, token).map(([on, n]) => event(on, ['approve', alice, sc.u32(n)], tuple(y, sc.u32(9000)))),
    );
    const chain = new SimulatedChain();
    chain.emit(range(0, 120), range(95, 1005, y, bob));
    for (const events of fc.sample(fc.array(anyEvent, { minLength: 8, maxLength: 8 }), {
      seed: 1,
      numRuns: 10,
    }))
      chain.emit(...events);

    async function answers(maxRange: number) {
      const harness = await testHarness(dialect, {
        chain,
        plugins: [nft({ maxRange, maxRangeTokensPerLedger: 10_000 })],
      });
      await harness.sync();
      const pages = [];
      for (const path of [
        '/nfts?limit=333',
        `/contracts/${x}/nfts?limit=47&kind=mint&to=${alice}`,
        `/nfts?from=${bob}`,
        '/nfts?kind=burn',
        `/contracts/${y}/nfts/100/history?limit=1`,
        `/accounts/${alice}/nfts?limit=13`,
        `/accounts/${bob}/nfts?limit=170`,
        `/accounts/${bob}/nfts?contract=${x}`,
      ]) {
        pages.push(await harness.get(`${path}&offset=7`));
        for (let after = ''; after !== null; after = pages.at(-1).next_cursor)
          pages.push(await harness.get(`${path}&after=${after}`));
      }
      for (const n of [0, 9, 10, 99, 100]) pages.push(await harness.get(`/contracts/${x}/nfts/${n}`));
      return JSON.parse(
        JSON.stringify(pages, (name, value) => (name === 'created_at' ? typeof value : value)),
      );
    }
    const fromRows = await answers(10_000);
    expect(
      fromRows.flatMap(({ data = [] }) => data).filter(({ approved }) => approved).length,
    ).toBeGreaterThan(3);
    expect(await answers(10)).toEqual(fromRows);
  });
});
