import { addressOf, toValue } from '@starwake/core';
import { demoCheckmateContract, generateChain } from '@starwake/testing';
import { testHarness } from '@starwake/testing/vitest';
import { xdr } from '@stellar/stellar-sdk';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { alice, bob, carol, escrow, randomMatches } from '../test/support.js';
import checkmate, { matches, matchTransactions } from './index.js';
import { scene } from './scene.js';

const players = [alice, bob, carol];
const plugins = [checkmate({ contracts: [escrow] })];
const isPaidIn = ({ purpose }) => purpose === 'stake' || purpose === 'bond';
const sum = (rows) => rows.reduce((total, { amount }) => total + amount, 0n);

/** What the tokens themselves say moved between the players and the escrow. */
function transfersOf(chain) {
  return chain.events().flatMap(({ contractId, topics, value }) => {
    const [name, from, to] = topics.map((topic) => xdr.ScVal.fromXdr(topic, 'base64'));
    if (toValue(name) !== 'transfer') return [];
    const player = [from, to].map(addressOf).find((party) => players.includes(party));
    const amount = toValue(xdr.ScVal.fromXdr(value, 'base64'));
    return player ? `${player} ${addressOf(to) === escrow ? 'in' : 'out'} ${amount} ${contractId}` : [];
  });
}

describe('money', () => {
  test('random histories pay out no more than came in, at any batch size and after a rebuild', async () => {
    const property = fc.asyncProperty(fc.nat(), fc.integer({ min: 20, max: 50 }), async (seed, count) => {
      const chain = randomMatches({ matches: count, players, seed }, (calls, random) =>
        random.chance(0.3) ? calls.slice(0, random.integer(1, calls.length)) : calls,
      );
      const harness = await testHarness('sqlite', { chain, plugins, rpc: true });
      await harness.sync();
      const rows = await harness.rows(matchTransactions);
      for (let id = 0; id < count; id++) {
        const own = rows.filter(({ match_id }) => match_id === id);
        expect(sum(own.filter((row) => !isPaidIn(row)))).toBeLessThanOrEqual(sum(own.filter(isPaidIn)));
      }
      const moved = rows
        .filter(({ settled }) => settled)
        .map((row) => `${row.player} ${isPaidIn(row) ? 'in' : 'out'} ${row.amount} ${row.token}`);
      expect(moved.length).toBeGreaterThan(count);
      expect(moved.sort()).toEqual(transfersOf(chain).sort());

      const tables = await harness.snapshot();
      await harness.restart({ chainReads: false });
      await harness.rebuild('checkmate');
      expect(await harness.snapshot()).toEqual(tables);

      const stepwise = await testHarness('sqlite', { chain, plugins, ledgersPerBatch: 1 });
      await stepwise.sync();
      expect(await stepwise.snapshot()).toEqual(tables);
    });
    await fc.assert(property, { seed: 4, numRuns: 2, endOnFailure: true });
  });
});

test('the demo scene plays whole matches', async () => {
  const harness = await testHarness('sqlite', {
    chain: generateChain({ ledgers: 300, scenes: [scene] }),
    contracts: [demoCheckmateContract],
    plugins: [checkmate({ contracts: [demoCheckmateContract] })],
  });
  await harness.sync();
  const rows = await harness.rows(matches);
  expect(new Set(rows.map(({ status }) => status))).toEqual(new Set(['completed', 'cancelled', 'expired']));
  expect(rows.filter(({ token }) => token === null)).toEqual([]);
});
