import { event, sc } from '@starwake/testing';
import { dialects, testHarness } from '@starwake/testing/vitest';
import { describe, expect, it } from 'vitest';
import { A, add, B, counter, totals } from '../../support/counter.js';

describe.each(dialects)('replaying the log on %s', (dialect) => {
  it('shows a handler the events of its operation that it does not subscribe to', async () => {
    const seen = [];
    const after = ({ operation }) => void seen.push(operation.map(({ name }) => name));
    const harness = await testHarness(dialect, { plugins: [counter('counter', { after })] });
    harness.chain.emit(event(B, ['before']), add(1), event(A, ['after']));
    harness.chain.emit(event(A, ['alone']));
    await harness.sync();
    await harness.rebuild('counter');
    expect(seen).toEqual(Array(2).fill(['before', 'add', 'after']));
  });

  it('gives a contract that is watched on the way its events in every later step', async () => {
    const watcher = counter('watcher', {
      contracts: [],
      setup({ subscribe }) {
        subscribe({ contracts: [A], topics: ['created'] }, (_, { watch }) => watch(B));
        subscribe({ contracts: [], watched: true, topics: ['add'] }, ({ value }) => void seen.push(value));
      },
    });
    const seen = [];
    const harness = await testHarness(dialect, { plugins: [counter()] });
    const filler = Array(2600).fill(event(A, ['noise'], sc.u32(0)));
    for (const amount of [1, 2, 3, 4, 5])
      harness.chain.emit(...(amount === 3 ? [event(A, ['created'])] : []), add(amount, B), ...filler);
    await harness.sync();
    await harness.restart({ plugins: [counter(), counter('late'), watcher] });
    await harness.sync();
    expect(seen).toEqual([3n, 4n, 5n]);
    expect(await totals(harness, 'late')).toEqual([15n]);
  });
});

it.each([0, 32])(
  'carries rows from step to step of a rebuild, with a cache of %i MB',
  async (rowCacheMegabytes) => {
    let runs = 0;
    const plugins = [counter('counter', { after: () => void runs++ })];
    const harness = await testHarness('sqlite', { plugins, rowCacheMegabytes });
    for (let ledger = 0; ledger < 8; ledger++)
      harness.chain.emit(...Array(2600).fill(add(1)), add(ledger, B));
    await harness.sync();
    await harness.rebuild('counter');
    expect(await totals(harness)).toEqual([28n, 20_800n]);
    expect(runs).toBe(2 * 20_808);
  },
);
