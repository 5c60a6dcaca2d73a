import { randomBytes } from 'node:crypto';
import { createHarness, SimulatedChain, startSimulatedRpc } from '@starwake/testing';
import { createDatabase, prerequisites, testHarness } from '@starwake/testing/vitest';
import pg from 'pg';
import { beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { A, add, counter, totals } from '../../support/counter.js';
import { commandOutput } from '../../support/in-process.js';

it('refuses a schema on SQLite, and a name that is none', async () => {
  await expect(createHarness({ database: 'a.db', schema: 'one' })).rejects.toThrow(
    'only Postgres has schemas',
  );
  await expect(createHarness({ database: 'postgres://127.0.0.1/x', schema: 'One two' })).rejects.toThrow(
    'is not a name for a schema',
  );
});

describe.runIf(prerequisites.postgres)('deployments in the schemas of one database', () => {
  const role = `starwake_test_${randomBytes(6).toString('hex')}`;
  let admin: pg.Client;
  let database: string;
  let asRole: string;

  beforeAll(async () => {
    const scratch = await createDatabase('postgres');
    database = scratch.location;
    asRole = Object.assign(new URL(database), { username: role, password: role }).href;
    admin = new pg.Client(database);
    await admin.connect();
    await admin.query(
      `create role ${role} login password '${role}'; create schema "team-a" authorization ${role}; create schema b`,
    );
    return async () => {
      await admin.query(`drop owned by ${role} cascade; drop role ${role}`);
      await admin.end();
      await scratch.drop();
    };
  });

  it('creates a missing schema, or says who must', async () => {
    await expect(createHarness({ database: asRole, schema: 'c' })).rejects.toThrow('create schema c');
    await testHarness('postgres', { database, schema: 'c' });
    expect((await admin.query('select from c.events')).rowCount).toBe(0);
  });

  it('share no job, lock, notification or table, with a role that owns only its schema', async () => {
    const chains = [new SimulatedChain(), new SimulatedChain()] as const;
    chains.forEach((chain, at) => [1, 2, 3].forEach((n) => chain.emit(add(n * 10 ** at))));
    const common = { plugins: [counter()], contracts: [A], startLedger: 'latest' } as const;
    const a = await testHarness('postgres', {
      ...common,
      chain: chains[0],
      database: asRole,
      schema: 'team-a',
    });
    // The second schema of this path has a table that a rebuild would drop if it were its own.
    await admin.query('create table "team-a".counter_totals__rebuild ()');
    const inPath = `${database}?options=${encodeURIComponent('-csearch_path=b,"team-a"')}`;
    const b = await testHarness('postgres', { ...common, chain: chains[1], database: inPath });
    await a.sync();
    await b.sync();
    await b.rebuild('counter');
    await admin.query('drop table "team-a".counter_totals__rebuild');

    const rpc = await startSimulatedRpc(chains[0]);
    onTestFinished(() => rpc.close());
    const range = ['--from', 1001, '--to', 1002, '--contract', A, '--rpc', rpc.url];
    await commandOutput(['backfill', ...range, '--database', asRole], { env: { DATABASE_SCHEMA: 'team-a' } });
    await commandOutput(['backfill', ...range, '--database', database, '--schema', 'b']);
    const jobsOf = async (schema: string) =>
      (await admin.query(`select state from "${schema}".starwake_queue_job`)).rows.map(({ state }) => state);

    const channels = await Promise.all(
      ['team-a', 'b'].map(async (schema) => {
        const { rows } = await admin.query(`select 'starwake_commit_' || md5($1) as name`, [schema]);
        await admin.query(`listen ${rows[0].name}`);
        return rows[0].name;
      }),
    );
    const heard = new Set<string>();
    admin.on('notification', ({ channel }) => heard.add(channel));

    b.start();
    await expect.poll(() => totals(b)).toEqual([60n]);
    await expect.poll(() => jobsOf('b')).toEqual(['completed']);
    expect(await jobsOf('team-a')).toEqual(['created']);
    expect([...heard]).toEqual([channels[1]]);

    // Both lead at once.
    a.start();
    await expect.poll(() => totals(a)).toEqual([6n]);
    const outside = await admin.query(
      `select from pg_tables where schemaname not in ('team-a', 'b', 'c', 'pg_catalog', 'information_schema')`,
    );
    expect(outside.rowCount).toBe(0);
  });
});
