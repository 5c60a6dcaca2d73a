import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Status } from '@starwake/core';
import { account, contract } from '@starwake/testing';
import { testFolder } from '@starwake/testing/vitest';
import { expect, it } from 'vitest';
import { type CliProcess, runCli, startCli } from '../../support/cli.js';
import { commandOutput, runCommand } from '../../support/in-process.js';
import { cursorOf, query } from '../../support/tips.js';

it('follows a simulated network when nothing is configured, and goes on after a restart', async () => {
  const cwd = testFolder();
  const database = join(cwd, 'starwake-demo.db');
  const options = { cwd, env: { DATABASE_URL: 'meant-for-another-program.db' } };
  async function followPast(running: CliProcess, ledger: number) {
    await running.url();
    await running.until(async () => (await cursorOf(database)) > ledger);
    await running.until(async () => (await running.get<{ data: [] }>('/tables/token_transfers')).data.length);
    expect((await running.stop('SIGINT')).code).toBe(0);
    expect(running.logs.filter(({ level }) => level === 'error')).toEqual([]);
    return cursorOf(database);
  }

  const first = startCli(['start', '--port', 0], options);
  const reached = await followPast(first, 0);
  expect(first.stdout).toMatch(/simulated network[^]*--network testnet --contract C…/);
  await followPast(startCli(['start', '--port', 0], options), reached);

  const status: Status = JSON.parse(await commandOutput(['status', '--json', '--database', database]));
  expect(status).toMatchObject({ network: { name: 'simulated' }, gaps: [], held: [{ contracts: 'all' }] });
  expect(status.plugins.filter(({ error }) => error)).toEqual([]);
  expect(await query(database, 'select event_id from events limit 100')).toHaveLength(100);
  expect(readdirSync(cwd).filter((name) => !name.startsWith('starwake-demo.db'))).toEqual([]);
});

it('does not fall back on the demo once a variable has chosen something', async () => {
  const { code, stdout, stderr } = await runCli(['start', '--port', 0], { env: { PLUGINS: 'sep41' } });
  expect({ code, stdout }).toEqual({ code: 1, stdout: '' });
  expect(stderr).toContain('No contract is named');
});

it.each([
  [['--address', account('alice')], {}],
  [['--plugin', 'iln'], { ILN_CONTRACTS: contract('invoices') }],
])('asks for a source, and runs no demo, for %j', async (flags, env) => {
  const { code, stdout, stderr } = await runCommand(['start', '--port', 0, ...flags], { env });
  expect({ code, stdout }).toEqual({ code: 1, stdout: '' });
  expect(stderr).toContain('Code: no_source');
});
