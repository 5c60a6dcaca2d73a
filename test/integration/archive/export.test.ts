import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { event, sc, SimulatedChain } from '@starwake/testing';
import { dialects, prerequisites, testDatabase, testFolder } from '@starwake/testing/vitest';
import { describe, expect, it } from 'vitest';
import { commandOutput, runCommand } from '../../support/in-process.js';
import { alice, bob, jar, testRpc } from '../../support/tips.js';

describe.each(dialects)('export on %s', (dialect) => {
  it.skipIf(!prerequisites.duckdb)('keeps every amount exact, as text if it must', async () => {
    const chain = new SimulatedChain();
    const transfer = (amount: bigint) => chain.emit(event(jar, ['transfer', alice, bob], sc.i128(amount)));
    const flags = ['--plugin', 'sep41', '--contract', jar, '--database', await testDatabase(dialect)];
    const [cwd, { url }] = [testFolder(), await testRpc(chain)];
    const exported = async () => {
      await commandOutput(['sync', '--rpc', url, '--from', 'oldest', ...flags]);
      const said = await commandOutput(['export', 'token_transfers', ...flags], { cwd });
      const sql = `select amount::text as amount, typeof(amount) as type, epoch(ledger_closed_at) as time from '${join(cwd, 'token_transfers.parquet')}'`;
      return { said, rows: JSON.parse(execFileSync('duckdb', ['-json', '-c', sql], { encoding: 'utf8' })) };
    };
    const [fits, largest] = [10n ** 38n - 1n, 2n ** 127n - 1n];
    transfer(fits);
    expect((await exported()).rows).toEqual([
      { amount: String(fits), type: 'DECIMAL(38,0)', time: chain.closeTime(1001) },
    ]);
    transfer(largest);
    expect(await exported()).toMatchObject({
      said: expect.stringContaining('The column amount is text'),
      rows: [{ amount: String(fits) }, { amount: String(largest), type: 'VARCHAR' }],
    });

    expect((await runCommand(['export', 'token_transfer', ...flags])).stderr).toContain(
      'Did you mean token_transfers?',
    );
    expect((await runCommand(['export', 'tokens', '--out', 'no/such.parquet', ...flags])).stderr).toContain(
      'cannot be written',
    );
  });
});
