import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { dialects, testDatabase, testFolder } from '@starwake/testing/vitest';
import { describe, expect, it } from 'vitest';
import { cliOutput, startCli } from '../../support/cli.js';
import { commandOutput, runCommand } from '../../support/in-process.js';
import { alice, bob, jar, testRpc, tippedChain, tipsExample } from '../../support/tips.js';

describe('the tips example', () => {
  it.each(dialects)('runs from a local file with no node_modules, on %s', async (dialect) => {
    const cwd = testFolder();
    const config = {
      source: { rpc: (await testRpc(tippedChain())).url },
      startLedger: 'oldest',
      database: await testDatabase(dialect),
      plugins: [['./tips.ts', { contracts: [jar] }]],
    };
    writeFileSync(join(cwd, 'tips.ts'), readFileSync(tipsExample));
    writeFileSync(
      join(cwd, 'indexer.config.ts'),
      `import { defineConfig } from '@starwake/core';\nexport default defineConfig(${JSON.stringify(config)});`,
    );
    const running = startCli(['start', '--port', 0], { cwd });
    await running.url();
    await expect
      .poll(async () => new Set((await running.get<{ data: object[] }>('/tables/tippers')).data))
      .toEqual(
        new Set([
          { address: alice, total: String(2n ** 100n + 1n), tips: 2 },
          { address: bob, total: '3', tips: 1 },
        ]),
      );
    await running.stop();
  });
});

describe('the commands of plugins', () => {
  function folderWithGreeter() {
    const cwd = testFolder();
    writeFileSync(join(cwd, 'indexer.config.yaml'), 'plugins: [./greeter.ts]');
    writeFileSync(
      join(cwd, 'greeter.ts'),
      `import { definePlugin, StarwakeError } from '@starwake/core';
       export default definePlugin({
         name: 'greeter',
         version: 1,
         commands: [{
           usage: 'greet someone <name> [title]',
           description: 'Say hello',
           flags: { '--port <harbour>': 'a flag that Starwake has too', '--dry-run': 'a switch' },
           needsDatabase: false,
           async run({ args, flags, print }) {
             if (args.name === 'nobody') throw new StarwakeError('no_name', 'Name someone.');
             setInterval(() => {}, 1000);
             print(JSON.stringify({ args, flags }));
           },
         }],
         setup() {},
       });`,
    );
    return cwd;
  }

  it('gives a command its arguments and its own flags, and creates no database for it', async () => {
    const cwd = folderWithGreeter();
    const args = ['greet', 'someone', 'Ada', '--port', 'Dover', '--dry-run', '--network', 'testnet'];
    expect(JSON.parse(await cliOutput(args, { cwd }))).toEqual({
      args: { name: 'Ada' },
      flags: { port: 'Dover', dryRun: true },
    });
    expect(readdirSync(cwd).sort()).toEqual(['greeter.ts', 'indexer.config.yaml']);
    expect(await runCommand(['greet', 'someone', 'nobody'], { cwd })).toEqual({
      code: 1,
      stdout: '',
      stderr: 'Error: Name someone.\nCode: no_name\n',
    });
  });

  it('lists configured and built-in commands in the help', async () => {
    const config = join(folderWithGreeter(), 'indexer.config.yaml');
    expect(await commandOutput(['--help', '--config', config])).toMatch(
      /^ {2}greet +someone[^]*^ {2}keys +create/m,
    );
  });

  it('blames a broken config for a command that it cannot find, and still gives help', async () => {
    const cwd = testFolder();
    writeFileSync(join(cwd, 'indexer.config.yaml'), 'plugins: [./greeter.ts]');
    expect((await runCommand(['greet'], { cwd })).stderr).toContain('there is no plugin file');
    expect(await commandOutput(['--help'], { cwd })).toContain('Usage: starwake');
  });

  it('runs that of a built-in plugin which is not configured, on a database that is named', async () => {
    const cwd = testFolder();
    expect((await runCommand(['keys', 'list'], { cwd })).code).toBe(1);
    expect(existsSync(join(cwd, 'starwake.db'))).toBe(false);
    await commandOutput(['keys', 'create', 'dashboard', '--database', 'starwake.db'], { cwd });
    expect(await commandOutput(['keys', 'list'], { cwd })).toContain('dashboard');
  });
});
