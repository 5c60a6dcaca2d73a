import { events } from '@starwake/core';
import { expect, test } from 'vitest';
import { HostileChain } from './hostile-chain.js';
import { undisturbedRun } from './outcome.js';
import { planOf } from './plan.js';
import { simulate } from './simulate.js';

test('the chain gives every plugin rows, and the receiver every kind of webhook', async () => {
  const { tables, webhooks } = await undisturbedRun(
    { ...planOf(2, 'sqlite'), latePlugins: [] },
    new HostileChain(2),
  );
  const filled = Object.keys(tables).filter((name) => tables[name]!.length > 0);
  expect(filled).toEqual(
    expect.arrayContaining([
      'amm_pools',
      'amm_swaps',
      'contract_state',
      'invoices',
      'liquidity_events',
      'matches',
      'nft_events',
      'token_transfers',
    ]),
  );
  expect(Object.keys(JSON.parse(tables.events![0]!))).toEqual(Object.keys(events.columns).sort());
  for (const kind of [/^\d+-\d+$/, /^checkmate\./, /^iln\./])
    expect(webhooks).toContainEqual(expect.stringMatching(kind));
});

test('faults change no table and lose no webhook', { timeout: 900_000 }, async () => {
  const { failure, fired } = await simulate(planOf(4, 'sqlite'));
  expect(failure).toBeUndefined();
  // One seed may miss a fault by chance, so only the slow test requires every kind.
  expect(Object.keys(fired)).toEqual(
    expect.arrayContaining(['sigkill', 'rebuild', 'plugin added', 'restore']),
  );
});
