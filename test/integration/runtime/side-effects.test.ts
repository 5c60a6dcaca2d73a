import { events } from '@starwake/core';
import { dialects, testHarness } from '@starwake/testing/vitest';
import { describe, expect, it } from 'vitest';
import { add, counter, stateOf, totals } from '../../support/counter.js';

describe.each(dialects)('side effects on %s', (dialect) => {
  it('notifies once for each live ledger: not for history, a rebuild or a late joiner, but after downtime', async () => {
    const received: string[] = [];
    const after = (event, { notify }) => notify('added', { amount: event.value });
    const listener = counter('listener', {
      setup: ({ sink }) =>
        sink({
          name: 'all',
          write: ({ notifications }) =>
            received.push(...notifications.map(({ plugin, payload }) => `${plugin} ${payload.amount}`)),
        }),
    });
    const harness = await testHarness(dialect, { plugins: [counter('counter', { after }), listener] });
    harness.chain.emit(add(1));
    await harness.sync();
    harness.chain.emit(add(2));
    await harness.sync();
    await harness.rebuild('counter');
    harness.chain.emit(add(3));
    await harness.restart({
      plugins: [counter('counter', { after, version: 2 }), listener, counter('late', { after })],
    });
    await harness.sync();
    expect(received.sort()).toEqual(['counter 2', 'counter 3', 'late 3']);
  });

  it('keeps feeding a failing sink from its own cursor, without holding up the rest', async () => {
    const received: number[] = [];
    let isDown = true;
    const write = ({ events }) => {
      if (isDown) throw new Error('down');
      received.push(...events.map(({ seq }) => seq));
    };
    const harness = await testHarness(dialect, {
      plugins: [counter('counter', { setup: ({ sink }) => sink({ name: 'file', write }) })],
    });
    harness.chain.emit(add(1), add(2));
    await expect(harness.sync()).rejects.toThrow('failed in sink file: down');
    expect(await totals(harness)).toEqual([3n]);
    isDown = false;
    harness.chain.emit(add(4));
    await harness.sync();
    expect(received).toEqual([1, 2, 3]);
    expect(await stateOf(harness)).toMatchObject({ error: null });
  });

  it('calls the hooks in order, and only the handling ones again on a rebuild', async () => {
    const calls: string[] = [];
    const setup = ({ hooks }) => {
      for (const name of Object.keys(hooks).filter((name) => name !== 'tick'))
        hooks[name].tap('test', () => void calls.push(name));
      hooks.enrich.tap('test', (event) => ({ doubled: String(event.value * 2n) }));
    };
    const harness = await testHarness(dialect, { plugins: [counter('counter', { setup })] });
    harness.chain.emit(add(1));
    await harness.sync();
    const handling = ['ledgerEnd', 'beforeWrite'];
    expect(calls.splice(0)).toEqual([
      'source',
      'start',
      'batch',
      ...handling,
      'enrich',
      'beforeCommit',
      'afterCommit',
      'caughtUp',
    ]);
    expect(await harness.rows(events)).toMatchObject([{ enriched: { doubled: '2' } }]);
    await harness.rebuild('counter');
    await harness.close();
    expect(calls).toEqual([...handling, 'beforeCommit', 'stop']);
  });

  it('restarts a task that fails, and stops it with the process', async () => {
    const runs: string[] = [];
    const run = async (signal) => {
      if (runs.push('started') === 1) throw new Error('first');
      await new Promise((resolve) => signal.addEventListener('abort', resolve));
      runs.push('stopped');
    };
    const harness = await testHarness(dialect, {
      plugins: [counter('counter', { setup: ({ task }) => task({ name: 'job', role: 'worker', run }) })],
    });
    harness.start();
    await expect.poll(() => runs).toHaveLength(2);
    await harness.stop();
    expect(runs).toEqual(['started', 'started', 'stopped']);
  });
});
