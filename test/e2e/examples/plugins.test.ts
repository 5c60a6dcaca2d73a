import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describeRecorded, recordedPath, testFolder, testHarness } from '@starwake/testing/vitest';
import ts from 'typescript';
import { expect, onTestFinished, test } from 'vitest';
import fileSink from '../../../examples/file-sink/file-sink.js';
import { cliOutput } from '../../support/cli.js';
import { commandOutput } from '../../support/in-process.js';
import { Sqlite } from '../../support/sqlite.js';
import { alice, bob, jar, tip, tippedChain } from '../../support/tips.js';

test('the file sink writes each event once, across a restart', async () => {
  const file = join(testFolder(), 'events.jsonl');
  const harness = await testHarness('sqlite', { chain: tippedChain(), plugins: [fileSink({ file })] });
  await harness.sync();
  await harness.restart();
  harness.chain.emit(tip(bob, 7n));
  await harness.sync();
  const lines = readFileSync(file, 'utf8')
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(lines.map(({ value }) => value)).toEqual([String(2n ** 100n), '3', '1', '7']);
  expect(lines[0]).toMatchObject({ contract_id: jar, ledger: 1001, topics: ['tip', alice] });
});

describeRecorded('the sixth DEX', () => {
  test('is an installed package in YAML, and leaves the recorded swaps of the other five whole', async () => {
    const cwd = testFolder();
    const installed = join(cwd, 'node_modules/starwake-plugin-sixth-dex');
    mkdirSync(installed, { recursive: true });
    const source = fileURLToPath(new URL('../../../examples/sixth-dex/src/index.ts', import.meta.url));
    const { outputText } = ts.transpileModule(readFileSync(source, 'utf8'), {
      compilerOptions: { module: ts.ModuleKind.ESNext },
    });
    cpSync(join(source, '../../package.json'), join(installed, 'package.json'));
    mkdirSync(join(installed, 'dist'));
    writeFileSync(join(installed, 'dist/index.js'), outputText);
    symlinkSync(
      fileURLToPath(new URL('../../../node_modules/@starwake', import.meta.url)),
      join(cwd, 'node_modules/@starwake'),
    );
    writeFileSync(
      join(cwd, 'indexer.config.yaml'),
      'contracts: all\nplugins: [amm, starwake-plugin-sixth-dex]\n',
    );

    await commandOutput(['sync', '--network', 'mainnet', '--lake', recordedPath('mainnet-lake')], { cwd });
    expect(await commandOutput(['status'], { cwd })).toMatch(/sixth-dex +1 +live/);
    const database = new Sqlite(join(cwd, 'starwake.db'));
    onTestFinished(() => void database.close());
    expect(database.prepare('select count(*) from amm_swaps').pluck().get()).toBe(21);
  });
});

describeRecorded('the Blend example', () => {
  test('is recorded from mainnet ledgers, and passes the check in its folder', async () => {
    const cwd = testFolder();
    cpSync(fileURLToPath(new URL('../../../examples/blend', import.meta.url)), cwd, { recursive: true });
    const source = [
      '--network',
      'mainnet',
      '--lake',
      recordedPath('mainnet-lake'),
      '--plugin',
      './src/index.ts',
    ];
    await commandOutput(['record', ...source, '--from', 63092982, '--to', 63093001], { cwd });
    expect(await cliOutput(['check'], { cwd })).toMatch(/pass {2}package[^]*pass {2}look-alikes[^]*Passed/);
  });
});
