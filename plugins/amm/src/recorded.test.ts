import { event, sc, SimulatedChain } from '@starwake/testing';
import { describeRecorded, dialects, recordedLines, testHarness } from '@starwake/testing/vitest';
import { describe, expect, it } from 'vitest';
import {
  expectSameAfterOfflineRebuild,
  factories,
  liquidityEvents,
  nftEvents,
  plugins,
  pools,
  swaps,
  venues,
  x,
  y,
} from '../test/support.js';

interface Action {
  protocol: string;
  contractId: string;
  events: { topic: string[]; value: string }[];
}

const names = new Map([
  [x, 'first'],
  [y, 'second'],
]);
/** Addresses are cut to six characters. */
const line = (...cells: unknown[]) =>
  cells
    .map((cell) => names.get(cell as string) ?? String(cell).replace(/\b([CG]\w{5})\w{50}/g, '$1'))
    .join(' ');

describeRecorded('swaps, liquidity and NFTs in recorded mainnet data', () => {
  describe.each(dialects)('on %s', (dialect) => {
    it('finds exactly the 21 trades and no NFT, through an RPC and after an offline rebuild', async () => {
      const chain = new SimulatedChain({ passphrase: 'Public Global Stellar Network ; September 2015' });
      chain.loadEvents(recordedLines('mainnet-events.jsonl.gz'));
      chain.loadEntries(recordedLines('mainnet-entries.jsonl.gz'));
      const harness = await testHarness(dialect, { chain, plugins, rpc: true });
      await harness.sync();

      const rows = await harness.rows(swaps);
      expect(rows).toHaveLength(21);
      expect(
        rows.map((row) => ({ ...row, sell_amount: `${row.sell_amount}`, buy_amount: `${row.buy_amount}` })),
      ).toMatchObject(recordedLines<object>('mainnet-swaps.jsonl'));
      expect(rows.map(({ sender }) => sender)).not.toContain(factories.aquarius);
      expect(rows[2].sender).toMatch(/^GCFUTJ/);
      expect(await harness.rows(nftEvents)).toEqual([]);
      expect(await harness.rows(liquidityEvents)).toEqual([]);

      // The recorded entries lack only the Phoenix pool's configuration.
      const found = await harness.rows(pools.tables.pools);
      expect(found.filter(({ tokens_partial }) => tokens_partial)).toMatchObject([{ protocol: 'phoenix' }]);
      for (const { contract_id, sell_token, buy_token } of rows)
        expect(found.find((pool) => pool.contract_id === contract_id)?.tokens).toEqual(
          expect.arrayContaining([sell_token, buy_token]),
        );
      await expectSameAfterOfflineRebuild(harness);
    });
  });

  it('gives the right row for every single action', async () => {
    const chain = new SimulatedChain();
    for (const { protocol, contractId: id, events } of recordedLines<Action>('protocol-events.jsonl')) {
      chain.emit(...events.map(({ topic, value }) => event(id, topic.map(sc.raw), sc.raw(value))));
      // No storage was recorded with these, so their tokens are simulated.
      if (protocol === 'soroswap' || protocol === 'phoenix')
        chain.setEntries(...venues[protocol].storage({ id, tokens: [x, y] }));
      if (protocol === 'sushi_v3')
        [x, y].forEach((token, position) => chain.stubCall(id, `token${position}`, sc.address(token)));
    }
    const harness = await testHarness('sqlite', { chain, plugins });
    await harness.sync();

    expect(
      (await harness.rows(swaps)).map((row) =>
        line(
          row.protocol,
          row.contract_id,
          row.sender,
          row.sell_amount,
          row.sell_token,
          row.buy_amount,
          row.buy_token,
        ),
      ),
    ).toEqual([
      'aquarius CAB6MI CBQDHN 2732594658582 CAUIKL 18336510810 CD25MN',
      'aquarius CA6GAF CDWMA5 2754405399514 CAUIKL 1018565550 CCW67T',
      'aquarius CAB6MI CBQDHN 2762348555362 CAUIKL 18537002736 CD25MN',
      'phoenix CBHCRS GDCRZP 1656703629 CCW67T 9811766900 CAS3J7',
      'phoenix CBHCRS GDCRZP 5698755801 CCW67T 33715668818 CAS3J7',
      'phoenix CBISUL CDCAZU 40930306 CDTKPW 288830287 CAS3J7',
      'soroswap CCCDU6 CAZAHQ 201193747 first 3669719116 second',
      'soroswap CCH3CJ CB2TCA 728459221 second 100951833 first',
      'soroswap CAM7DY GB3JCH 730000000 first 122258430 second',
      'soroswap CC7CDF CDISSW 1152757863 first 1013259288 second',
      'phoenix CBENAB CBNVK5 16499164 CCW67T 104140803 CAS3J7',
      'sushi CCR2CH GCBYPF 13076420640 first 2000526986 second',
      'comet CAS3FL CBNVK5 8615862 CCW67T 1518869094 CD25MN',
    ]);
    expect(
      (await harness.rows(liquidityEvents)).map((row) =>
        line(
          row.contract_id,
          row.event_kind,
          row.provider,
          row.shares,
          row.amount_a,
          row.token_a,
          row.amount_b,
          row.token_b,
          ...(row.extra_amounts ?? []),
          ...(row.extra_tokens ?? []),
        ),
      ),
    ).toEqual([
      // The file's own `expected` takes the last number for the shares. The contract puts them first.
      'CAB6MI deposit null 300000000000 3000000000000 CAUIKL 30000000000 CD25MN',
      'CAB6MI withdraw null 1957242050 19087470280 CAUIKL 200870534 CD25MN',
      'CC3HFY deposit null 207044704 8734464 CAS3J7 1000000000 CAUIKL 789020 CCW67T',
      'CCR2CH deposit GCYUAR 422608718 3999792 first 1373033 second',
      'CBQ6AG deposit null 589573 43449585 CAUIKL 8000 CB3YA6',
      'CCV2X5 withdraw null 12196208501 0 CB3YA6 9999999 CCW67T',
      'CBENAB deposit GDXWIY null 27300000000 CAS3J7 5439074397 CCW67T',
      'CBENAB withdraw GDXWIY 500000000 1120182615 first 223177896 second',
    ]);
    // The other mint, `[Mint]` with an i128, follows no standard.
    expect(
      (await harness.rows(nftEvents)).map((row) =>
        line(row.contract_id, row.event_kind, row.to_addr, row.token_id),
      ),
    ).toEqual(['CARTUL mint GAHWFC 133']);
    const announced = (await harness.rows(pools.tables.pools)).filter(({ created_ledger }) => created_ledger);
    expect(announced.map((pool) => line(pool.contract_id, pool.tokens, pool.verified, pool.factory))).toEqual(
      ['CBQ6AG CAUIKL,CB3YA6 true CBQDHN'],
    );
  });
});
