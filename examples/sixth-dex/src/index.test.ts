import amm from '@starwake/plugin-amm';
import liquidity from '@starwake/plugin-liquidity';
import { account, contract, event, sc, SimulatedChain } from '@starwake/testing';
import { testHarness } from '@starwake/testing/vitest';
import { expect, test } from 'vitest';
import sixthDex from './index.js';

const [pool, a, b, alice] = [contract('pool'), contract('a'), contract('b'), account('alice')];

const sixth = (kind: string, fields: Parameters<typeof sc.map>[0]) =>
  event(pool, ['sixth', kind, sc.address(alice)], sc.map(fields));

test('adds its swaps and deposits to a running indexer, and skips look-alikes', async () => {
  const chain = new SimulatedChain();
  chain.stubCall(pool, 'tokens', sc.vec([sc.address(a), sc.address(b)]));
  chain.emit(sixth('deposit', { amounts: sc.vec([sc.i128(100), sc.i128(200)]), shares: sc.i128(141) }));
  chain.emit(sixth('swap', { a_for_b: sc.bool(false), sold: sc.i128(20), bought: sc.i128(9) }));
  chain.emit(sixth('swap', { a_for_b: sc.bool(true), sold: sc.string('20'), bought: sc.i128(9) }));

  const harness = await testHarness('sqlite', { chain, contracts: [pool], plugins: [amm, liquidity] });
  await harness.sync();
  expect(await harness.rows(amm.tables.swaps)).toEqual([]);

  await harness.restart({ plugins: [amm, liquidity, sixthDex] });
  await harness.sync();
  expect((await harness.get('/swaps')).data).toMatchObject([
    { protocol: 'sixth', sender: alice, sell_token: b, sell_amount: '20', buy_token: a, buy_amount: '9' },
  ]);
  expect((await harness.get('/liquidity')).data).toMatchObject([
    { event_kind: 'deposit', token_a: a, amount_a: '100', token_b: b, amount_b: '200', shares: '141' },
  ]);
  expect(await harness.get(`/pools/${pool}`)).toMatchObject({ protocol: 'sixth', tokens: [a, b] });
});
