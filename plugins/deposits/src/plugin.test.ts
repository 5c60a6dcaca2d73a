import { account, cast, contract, event, sc, SimulatedChain } from '@starwake/testing';
import { testHarness } from '@starwake/testing/vitest';
import { expect, it } from 'vitest';
import deposits from './index.js';

const { xlm, usdc, star } = cast;
const [mine, other] = [account('mine'), account('other')];

async function depositsOf(transactions, options = {}) {
  const chain = new SimulatedChain();
  chain.closeLedger(transactions);
  const config = { chain, contracts: undefined, addresses: [mine], plugins: [deposits(options)] };
  const harness = await testHarness('sqlite', config);
  await harness.sync();
  return harness.rows(deposits.tables.deposits);
}

it('records what a followed address receives, with the memo of its transaction', async () => {
  expect(
    await depositsOf([
      { memo: 42n, events: [xlm.transfer(other, mine, 5n)] },
      { events: [usdc.mint(mine, 7n)] },
      { events: [usdc.transfer(other, mine, 9n, sc.u64(3n))] },
    ]),
  ).toMatchObject([
    {
      amount: 5n,
      symbol: 'XLM',
      asset: 'native',
      decimals: 7,
      memo_type: 'id',
      memo: '42',
      from_addr: other,
    },
    { amount: 7n, symbol: 'USDC', asset: usdc.asset, memo_type: 'none', from_addr: usdc.asset.slice(5) },
    { amount: 9n, to_muxed_id: '3', memo: null },
  ]);
});

it('leaves out what it sends, pays to itself, or is only said to have received', async () => {
  const forged = event(contract('forger'), ['transfer', other, mine, sc.string(usdc.asset)], sc.i128(5));
  expect(
    await depositsOf([
      {
        events: [xlm.transfer(mine, other, 5n), xlm.transfer(mine, mine, 5n), xlm.transfer(other, mine, 0n)],
      },
      { events: [forged, star.transfer(other, mine, 5n)] },
      { events: [xlm.transfer(other, mine, 5n)], failed: true },
    ]),
  ).toEqual([]);
});

it('takes a token that is listed', async () => {
  const tokens = [{ contract: star.id, symbol: 'STAR', decimals: 18 }];
  expect(await depositsOf([{ events: [star.transfer(other, mine, 10n ** 30n)] }], { tokens })).toMatchObject([
    { amount: 10n ** 30n, symbol: 'STAR', decimals: 18, asset: null },
  ]);
});
