import { dialects } from '@starwake/testing/vitest';
import { describe, expect, test } from 'vitest';
import { LAST_LEDGER, type Plan, planOf } from './plan.js';
import { simulate } from './simulate.js';
import { neverFired, sumOf, unavailable } from './tally.js';

const HANG_MS = 900_000;
const seeds = { sqlite: [10, 16], postgres: [1, 11] };

describe.each(dialects)('on %s', (dialect) => {
  test('faults change no table and lose no webhook', { timeout: HANG_MS }, async () => {
    const plans = seeds[dialect].map((seed, at) => planOf(seed, dialect, at === 1));
    const reports = await Promise.all(plans.map((plan) => simulate(plan)));
    expect(reports.flatMap(({ failure }) => failure ?? []).join('\n')).toBe('');
    const missed = neverFired(plans, sumOf(reports.map(({ fired }) => fired)));
    expect(missed.filter((fault) => !unavailable.includes(fault))).toEqual([]);
  });
});

test('an indexer that commits its cursor apart from its rows is caught', { timeout: HANG_MS }, async () => {
  const preload = new URL('fixtures/split-commit.js', import.meta.url).href;
  const calm: Plan = {
    ...planOf(1, 'sqlite'),
    latePlugins: [],
    retentionLedgers: 0,
    steps: [{ action: 'receiver down', tip: LAST_LEDGER }],
  };
  // This plan has no restore, which could undo the damage.
  const rough = planOf(20, 'sqlite');
  const [spared, caught] = await Promise.all([
    simulate(calm, { preload }),
    simulate(rough, { preload, settleSeconds: 8 }),
  ]);

  // The broken indexer is right while nothing interrupts a commit, so it is the faults that find it out.
  expect(spared.failure).toBeUndefined();
  expect(caught.failure).toMatch(/The table (events|token_transfers) lacks/);
  expect(caught.failure).toContain('npm run simulate -- --seeds 20 --database sqlite');
});
