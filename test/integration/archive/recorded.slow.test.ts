import { execFileSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { events } from '@starwake/core';
import { type RpcEvent } from '@starwake/testing';
import {
  describeRecorded,
  dialects,
  prerequisites,
  recordedLines,
  recordedPath,
  testDatabase,
  testFolder,
  testHarness,
} from '@starwake/testing/vitest';
import { afterAll, beforeAll, expect, it, onTestFinished, vi } from 'vitest';
import { allEvents, parquetFiles } from '../../support/archive.js';
import { commandOutput } from '../../support/in-process.js';
import { s3Environment, startSeaweed } from '../../support/s3.js';

const plugins = ['sep41', 'transactions', 'balances'];
const lake = () => ({
  network: 'mainnet',
  source: { lake: recordedPath('mainnet-lake') },
  plugins,
  chainReads: false,
});

function duckdb(sql: string) {
  return JSON.parse(execFileSync('duckdb', ['-json', '-c', sql], { encoding: 'utf8', maxBuffer: 2 ** 27 }));
}

async function expectSameFromArchive(dialect, archive, database) {
  const harness = await testHarness(dialect, { ...lake(), database });
  await harness.sync();
  const [tables, stored] = [await harness.snapshot(), await harness.rows(events)];
  await harness.restart({ archive: { ...archive, afterLedgers: 0 } });
  await harness.sync();
  expect(await harness.rows(events)).toEqual([]);
  expect(await allEvents(harness.database)).toEqual(stored);

  await harness.restart({ source: { lake: testFolder() } });
  for (const name of plugins) await harness.rebuild(name);
  expect(await harness.snapshot()).toEqual(tables);
  const fresh = await testHarness(dialect, { source: { archive }, plugins, chainReads: false });
  await fresh.sync();
  expect(await fresh.snapshot()).toEqual(tables);
  return harness;
}

describeRecorded('the recorded ledgers, archived', () => {
  beforeAll(() => Object.entries(s3Environment).forEach(([name, value]) => vi.stubEnv(name, value)));
  afterAll(() => void vi.unstubAllEnvs());

  it('to a folder give the same tables, and the same events to DuckDB', async () => {
    const [location, database] = [testFolder(), await testDatabase('sqlite')];
    await expectSameFromArchive('sqlite', { location }, database);
    const recorded = recordedLines<RpcEvent>('mainnet-events.jsonl.gz');
    const files = parquetFiles(location).filter((name) => name.startsWith('events'));
    const bytes = files.reduce((sum, name) => sum + statSync(join(location, name)).size, 0);
    expect(bytes / recorded.length).toBeLessThanOrEqual(100);
    if (!prerequisites.duckdb) return;

    const columns =
      'event_id, ledger, [base64(topic) for topic in topics]::json as topics, base64(value) as value';
    expect(duckdb(`select ${columns} from '${location}/events/*/*.parquet' order by event_id`)).toEqual(
      recorded.map(({ id, ledger, topic, value }) => ({ event_id: id, ledger, topics: topic, value })),
    );
    const out = join(testFolder(), 'transfers.parquet');
    await commandOutput([
      'export',
      'token_transfers',
      '--plugin',
      'sep41',
      '--database',
      database,
      '--out',
      out,
    ]);
    const total = recordedLines<{ amount: string }>('mainnet-transfers.jsonl.gz').reduce(
      (sum, { amount }) => sum + BigInt(amount),
      0n,
    );
    expect(
      duckdb(`select sum(amount)::text as total, any_value(typeof(amount)) as type from '${out}'`),
    ).toEqual([{ total: String(total), type: 'DECIMAL(38,0)' }]);
  });

  it.skipIf(!prerequisites.seaweedfs)(
    'to S3 give the same tables, and a wrong key is named but not shown',
    async () => {
      const server = await startSeaweed();
      onTestFinished(server.close);
      const dialect = dialects.at(-1);
      const archive = { location: 's3://history/main net', endpoint: server.endpoint };
      const harness = await expectSameFromArchive(dialect, archive, await testDatabase(dialect));

      vi.stubEnv('AWS_SECRET_ACCESS_KEY', 'not-the-secret');
      await harness.restart(lake());
      await expect(harness.sync()).rejects.toThrow('accepts the credentials');
      expect(JSON.stringify([harness.logs, await harness.status()])).not.toMatch(
        /not-the-secret|a-secret-for-tests/,
      );
    },
  );
});
