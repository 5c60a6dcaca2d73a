import { addressOf, column, definePlugin, table } from '@starwake/core';
import {
  call,
  checkPlugin,
  contract,
  sc,
  demoCheckmateContract,
  demoIlnContract,
  generateChain,
  SimulatedChain,
} from '@starwake/testing';
import { prerequisites } from '@starwake/testing/vitest';
import { describe, expect, test } from 'vitest';
import tips from '../../../examples/tips/tips.js';
import { scenes } from '../../../packages/cli/dist/config/scenes.js';
import { builtIns } from '../../../packages/cli/src/config/built-ins.js';
import { tippedChain } from '../../support/tips.js';

const { postgres } = prerequisites;
const failuresOf = ({ results }) =>
  Object.fromEntries(
    results.filter(({ outcome }) => outcome === 'failed').map(({ name, detail }) => [name, detail]),
  );

const notes = table('notes', { columns: { id: column.text(), note: column.text() }, primaryKey: ['id'] });

/** A plugin that notes something for each tip. `makeNote` runs in `setup`. */
async function failuresWith(makeNote, chain = tippedChain()) {
  const plugin = definePlugin({
    name: 'notes',
    version: 1,
    tables: { notes },
    setup({ subscribe }) {
      const noteOf = makeNote();
      subscribe({ topics: ['tip'] }, async (event, { db }) => {
        const note = await noteOf(event, db);
        if (note !== undefined) db.notes.insert({ id: event.id, note: String(note) });
      });
    },
  });
  const report = await checkPlugin(plugin, { chain });
  const failures = failuresOf(report);
  expect(report.passed).toBe(Object.keys(failures).length === 0);
  return failures;
}

describe('the conformance check', () => {
  test('passes the tips example, and leaves the chain as it was', async () => {
    const chain = tippedChain();
    const report = await checkPlugin(tips, { chain, postgres });
    expect(failuresOf(report)).toEqual({});
    expect(report.results.filter(({ outcome }) => outcome === 'passed')).toHaveLength(postgres ? 8 : 7);
    expect([chain.latestLedger, chain.events().length]).toEqual([1002, 3]);
  });

  test('catches a plugin that reads the clock, even for the year alone', async () => {
    expect(await failuresWith(() => () => new Date().getFullYear())).toEqual({
      clock: expect.stringMatching(/notes\.note is .*event\.closedAt/),
    });
  });

  test("catches a handler that trusts a call's arguments", async () => {
    const chain = new SimulatedChain();
    chain.invoke(call(contract('farm'), 'plant', [sc.symbol('kale')]));
    const plugin = definePlugin({
      name: 'notes',
      version: 1,
      tables: { notes },
      setup: ({ subscribeToCalls }) =>
        subscribeToCalls({}, ({ id, args }, { db }) => db.notes.insert({ id, note: args[0] as string })),
    });
    expect(Object.keys(failuresOf(await checkPlugin(plugin, { chain })))).toEqual(['look-alikes']);
  });

  test('catches state in a closure', async () => {
    const failures = await failuresWith(() => {
      let count = 0;
      return () => ++count;
    });
    expect(Object.keys(failures)).toEqual(['replay', 'crash']);
    expect(failures.crash).toContain('Keep state in `db`');
  });

  test('catches rows that depend on where batches end', async () => {
    const failures = await failuresWith(() => async (_, db) => (await db.notes.query()).length);
    expect(failures.batches).toContain('where batches end');
  });

  test('catches a handler that trusts the shape of an event, and shows the line and the event', async () => {
    const failures = await failuresWith(() => (event) => addressOf(event.scTopics[1])!.slice(0, 4));
    expect(failures).toEqual({
      'look-alikes': expect.stringMatching(
        /At test.integration.authoring.check\.test\.ts:\d+\nTopics: \[ 'tip' \]/,
      ),
    });
  });

  test('fails when it has shown nothing', async () => {
    expect(await failuresWith(() => () => 1, new SimulatedChain())).toEqual({
      events: expect.stringContaining('No event reached a handler'),
    });
    expect(await failuresWith(() => () => undefined)).toEqual({
      events: expect.stringContaining('No handler wrote a row'),
    });
  });

  test('refuses a manifest that this core cannot run', async () => {
    const plugin = definePlugin({ name: 'future', version: 1, core: '^99', setup() {} });
    expect(failuresOf(await checkPlugin(plugin, { chain: tippedChain() }))).toEqual({
      manifest: expect.stringContaining('needs @starwake/core ^99'),
    });
  });
});

describe('on the simulated network', () => {
  const chain = generateChain({ ledgers: 25, scenes });
  const options = {
    iln: { contracts: [demoIlnContract] },
    checkmate: { contracts: [demoCheckmateContract] },
  };

  const trials = ['manifest', 'events', 'replay', 'clock', 'batches', 'crash', 'postgres', 'look-alikes'];
  const withoutHandlers = ['api-keys', 'explorer', 'graphql', 'mcp', 'webhooks'];

  test.each(builtIns.names)('the built-in plugin %s passes every trial that applies to it', async (name) => {
    const { default: plugin } = await import(`@starwake/plugin-${name}`);
    const report = await checkPlugin(plugin(options[name]), { chain, postgres });
    expect(failuresOf(report)).toEqual({});
    expect(report.results.map((result) => [result.name, result.outcome])).toEqual(
      withoutHandlers.includes(name)
        ? [
            ['manifest', 'passed'],
            ['events', 'skipped'],
          ]
        : trials.map((trial) => [trial, trial === 'postgres' && !postgres ? 'skipped' : 'passed']),
    );
  });
});
