import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { call, createHarness, entry, loadFixture, sc, SimulatedChain } from '@starwake/testing';
import { describeRecorded, testFolder } from '@starwake/testing/vitest';
import { expect, onTestFinished, test } from 'vitest';
import { cliOutput } from '../../support/cli.js';
import { commandOutput, runCommand } from '../../support/in-process.js';
import { recordedWasm } from '../../support/packages.js';
import { jar, testRpc, tippedChain } from '../../support/tips.js';

const reader = `import { column, definePlugin, ledgerKey, table } from '@starwake/core';
const ranks = table('ranks', {
  columns: { id: column.text(), rank: column.json().nullable(), deployed: column.boolean() },
  primaryKey: ['id'],
});
export default definePlugin({
  name: 'ranks',
  version: 1,
  options: { type: 'object', properties: { top: { type: 'integer', default: 5 } } },
  tables: { ranks },
  setup({ subscribe, routes }) {
    routes.get('/best', { summary: 'The best' }, () => null);
    subscribe({ topics: ['tip'] }, async ({ id, contractId, scTopics }, { db, chain }) => {
      const rank = await chain.call({ contract: contractId, function: 'rank', args: scTopics.slice(1) });
      const [read] = await chain.entries([ledgerKey.instance(contractId)], { at: 'latest' });
      db.ranks.insert({ id, rank: rank?.ok ? rank.value : null, deployed: Boolean(read?.entry) });
    });
  },
});`;

test('record saves events with the reads that they caused, and the harness replays both', async () => {
  const cwd = testFolder();
  writeFileSync(join(cwd, 'ranks.ts'), reader);
  const chain = tippedChain();
  let calls = 0;
  chain.stubCall(jar, 'rank', () => sc.u32(++calls));
  chain.setEntries(entry.instance(jar));
  const { url } = await testRpc(chain);
  const args = [
    'record',
    '--rpc',
    url,
    '--contract',
    jar,
    '--plugin',
    './ranks.ts',
    '--from',
    1001,
    '--to',
    1002,
  ];
  expect(await commandOutput(args, { cwd })).toContain('Recorded 3 events and 3 chain reads');
  expect(readdirSync(cwd)).toEqual(['fixtures', 'ranks.ts']);

  const recorded = loadFixture(join(cwd, 'fixtures/1001-1002.json'));
  expect(recorded.events()).toEqual(chain.events());
  const harness = await createHarness({ chain: recorded, plugins: [join(cwd, 'ranks.ts')] });
  onTestFinished(() => harness.close());
  await harness.sync();
  expect((await harness.snapshot()).ranks).toMatchObject([1, 2, 1].map((rank) => ({ rank, deployed: true })));
  expect(await runCommand(args, { cwd })).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('--force'),
  });
});

const farmer = `import { column, definePlugin, table, toJson, toValue } from '@starwake/core';
const seen = table('seen', { columns: { id: column.text(), what: column.json().nullable() }, primaryKey: ['id'] });
export default definePlugin({
  name: 'farmer',
  version: 1,
  tables: { seen },
  setup({ subscribeToCalls, subscribeToEntries }) {
    subscribeToCalls({}, (call, { db }) => db.seen.insert({ id: call.id, what: toJson(call.args) }));
    subscribeToEntries({ types: ['contractData'] }, ({ ledger, entry }, { db }) =>
      db.seen.upsert({ id: 'entry ' + ledger, what: toJson(toValue(entry.contractData.val)) }),
    );
  },
});`;

test('record saves calls and entry changes, and check fails a plugin whose entry handler never ran', async () => {
  const cwd = testFolder();
  writeFileSync(join(cwd, 'farmer.ts'), farmer);
  const chain = new SimulatedChain();
  chain.invoke(call(jar, 'plant', [sc.u32(1)]));
  chain.closeLedger([
    { call: call(jar, 'work'), set: [entry.contractData(jar, sc.symbol('crop'), sc.u32(2))] },
  ]);
  const flags = [
    '--rpc',
    (await testRpc(chain)).url,
    '--contract',
    jar,
    '--plugin',
    './farmer.ts',
    '--from',
    1001,
  ];
  await commandOutput(['record', ...flags, '--to', 1001, '--out', 'calls.json'], { cwd });
  expect(await commandOutput(['record', ...flags, '--to', 1002, '--out', 'both.json'], { cwd })).toContain(
    'Recorded 2 transactions, 1 entry change and',
  );

  const harness = await createHarness({
    chain: loadFixture(join(cwd, 'both.json')),
    plugins: [join(cwd, 'farmer.ts')],
  });
  onTestFinished(() => harness.close());
  await harness.sync();
  expect((await harness.snapshot()).seen.map(({ what }) => what)).toEqual([[1], [], 2]);

  expect(await runCommand(['check', './farmer.ts', '--fixture', 'calls.json'], { cwd })).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('No entry change reached a handler'),
  });
  expect(await commandOutput(['check', './farmer.ts', '--fixture', 'both.json'], { cwd })).toMatch(
    /took 2 calls, 1 entry change\.[^]*survives \d+ malformed/,
  );
});

test('a file that is no fixture is refused by name', () => {
  const file = join(testFolder(), 'other.json');
  writeFileSync(file, '\uFEFF{ "events": [{ "id": "1" }] }');
  expect(() => loadFixture(file)).toThrow(/other\.json: fixture\/events\/0 must have/);
});

test('plugins lists an installed package beside the built-in ones, and check refuses to pass it unseen', async () => {
  const cwd = testFolder();
  const folder = join(cwd, 'node_modules/starwake-plugin-ranks');
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'index.js'), reader);
  writeFileSync(join(folder, 'package.json'), '{ "main": "index.js", "keywords": ["starwake-plugin"] }');
  writeFileSync(join(cwd, 'package.json'), '{ "dependencies": { "starwake-plugin-ranks": "1" } }');

  const listed = await commandOutput(['plugins', '--plugin', 'sep41'], { cwd });
  expect(listed).toMatch(
    /^ranks \(installed\)\n +Options +top += 5\n +Tables +ranks\n +Routes +GET \/ranks\/best$/m,
  );
  expect(listed).toMatch(/^sep41 \(enabled\)[^]*^iln \(built in\)[^]*GET \/iln\//m);
  expect(listed).not.toContain('  Error ');

  const { code, stdout } = await runCommand(['check', 'starwake-plugin-ranks'], { cwd });
  expect([code, stdout]).toEqual([1, expect.stringMatching(/FAIL {2}events +No event reached a handler/)]);
});

describeRecorded('a package created from a Wasm file', () => {
  test('passes the check in its folder, with no source and nothing installed', async () => {
    const cwd = testFolder();
    await commandOutput(['create-plugin', 'sushi', '--wasm', recordedWasm('003710b3', cwd)], { cwd });
    const report = await cliOutput(['check'], { cwd: join(cwd, 'sushi') });
    expect(report).toMatch(/pass {2}package[^]*pass {2}look-alikes[^]*Passed, on SQLite only/);
    expect(report).not.toContain('wrote no row');
  });
});
