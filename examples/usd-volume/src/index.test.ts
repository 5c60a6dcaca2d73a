import { copyFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { account, checkPlugin, contract, dex, event, sc, SimulatedChain } from '@starwake/testing';
import {
  describeRecorded,
  dialects,
  recordedLines,
  recordedPath,
  testFolder,
  testHarness,
} from '@starwake/testing/vitest';
import { expect, test } from 'vitest';
import usdVolume, { prices, reflector, values } from './index.js';

const oracle = 'CALI2BYU2JE6WVRUFYTS6MSBNEHGJ35P4AVCZYF3B6QOE3QKOB2PLE6M';
const [xlm, other] = [contract('xlm'), contract('other')];
const [pool, stranger] = ['pool', 'stranger'].map((name) => ({ id: contract(name), tokens: [xlm, other] }));

/** A Soroswap pair's event, which sells 10 whole tokens and does not name them. */
const swap = ({ id }) =>
  event(
    id,
    [sc.string('SoroswapPair'), 'swap'],
    sc.map({
      amount_0_in: sc.i128(10n ** 8n),
      amount_0_out: sc.i128(0),
      amount_1_in: sc.i128(0),
      amount_1_out: sc.i128(7),
      to: sc.address(account('alice')),
    }),
  );

function script() {
  const chain = new SimulatedChain();
  const roundNow = () => Math.floor(Date.parse(chain.closeLedger().closedAt) / 300_000) * 300_000;
  const publish = (cents) => {
    const data = sc.vec([sc.vec([sc.address(xlm), sc.i128(cents * 10n ** 12n)])]);
    return event(oracle, ['REFLECTOR', 'update', sc.u64(roundNow())], sc.map({ update_data: data }));
  };
  chain.emit(swap(pool), publish(25n), swap(pool), swap(stranger));
  chain.advanceTo(chain.latestLedger + 60);
  chain.emit(swap(pool), publish(30n), swap(pool));
  chain.advanceTo(chain.latestLedger + 130);
  chain.emit(swap(pool));
  for (const some of [pool, stranger]) chain.setEntries(...dex.venues.soroswap.storage(some));
  chain.stubCall(xlm, 'decimals', sc.u32(7));
  return chain;
}

test.each(
  dialects.flatMap((dialect) => [
    [dialect, true],
    [dialect, false],
  ]),
)('values each swap as of its time on %s, with tokens known at once: %s', async (dialect, chainReads) => {
  const plugins = [usdVolume, ['pools', { factories: { soroswap: [pool.id] } }]];
  const harness = await testHarness(dialect, { chain: script(), plugins, chainReads });
  await harness.sync();
  await harness.restart({ chainReads: true });
  await harness.sync();
  const usd = async () => (await harness.rows(values)).map((row) => row.usd);
  const expected = [null, '2.5', '2.5', '2.5', '3', null];
  expect(await usd()).toEqual(expected);
  await harness.rebuild('usd-volume');
  expect(await usd()).toEqual(expected);
  expect((await harness.get('/usd-volume/daily')).data).toMatchObject([
    { count: 5, count_usd: 3, sum_usd: '8' },
  ]);
  expect((await harness.get('/usd-volume/swaps')).data).toHaveLength(5);
});

test('passes the conformance check', async () => {
  const report = await checkPlugin(usdVolume, { chain: script() });
  expect(report.results.filter(({ outcome }) => outcome === 'failed')).toEqual([]);
  expect(report.passed).toBe(true);
});

describeRecorded('on mainnet', () => {
  test("reads the two recorded updates of its oracle, and no other feed's", async () => {
    const chain = new SimulatedChain({ startTime: new Date('2026-05-01') });
    for (const { contractId, topic, value } of recordedLines('lending-oracle-events.jsonl'))
      chain.emit(event(contractId, topic.map(sc.raw), sc.raw(value)));
    const harness = await testHarness('sqlite', { chain, plugins: [reflector] });
    await harness.sync();
    const published = recordedLines('lending-oracle-events.jsonl')
      .filter(({ contractId }) => contractId === oracle)
      .flatMap(({ decoded }) => decoded.value.update_data.map((pair) => pair.join()));
    expect(published).toHaveLength(32);
    expect((await harness.rows(prices)).map(({ token, price }) => `${token},${price}`).sort()).toEqual(
      published.sort(),
    );
  });

  test('reads the nine prices of a set_price call from before the events, with no RPC', async () => {
    const lake = testFolder();
    const layout = { compression: 'zstd', ledgersPerBatch: 1, batchesPerPartition: 1 };
    writeFileSync(join(lake, '.config.json'), JSON.stringify(layout));
    copyFileSync(
      recordedPath('older-ledgers/FCD285FF--53312000.xdr.zstd'),
      join(lake, 'FCD285FF--53312000.xdr.zst'),
    );
    const harness = await testHarness('sqlite', {
      source: { lake },
      network: 'mainnet',
      contracts: [oracle],
      plugins: [reflector],
      chainReads: false,
    });
    await harness.sync();
    expect(await harness.rows(prices)).toHaveLength(9);
  });

  test('gets all 21 swaps of three protocols, and values those in USDC', async () => {
    const source = { lake: recordedPath('mainnet-lake') };
    const harness = await testHarness('sqlite', { source, network: 'mainnet', plugins: [usdVolume] });
    await harness.sync();
    const rows = await harness.rows(values);
    const recorded = recordedLines('mainnet-swaps.jsonl');
    expect(rows.map(({ contract_id }) => contract_id)).toEqual(
      recorded.map(({ contract_id }) => contract_id),
    );
    const usdc = 'CCW67TSZV3SSS2HXMBQ5JFGCKJNXKZM7UQUWUZPUTHXSTZLEO7SJMI75';
    // With no RPC, the tokens of some pools stay unknown.
    const valued = rows.flatMap(({ usd }, at) => (usd === null ? [] : { usd, ...recorded[at] }));
    expect(valued.length).toBeGreaterThan(0);
    for (const { usd, sell_token, sell_amount, buy_amount } of valued)
      expect(Number(usd)).toBe(Number(sell_token === usdc ? sell_amount : buy_amount) / 1e7);
  });
});
