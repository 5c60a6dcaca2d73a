import { events, parseEventId } from '@starwake/core';
import { generateChain, startSimulatedRpc } from '@starwake/testing';
import { prerequisites, testDatabase, testHarness } from '@starwake/testing/vitest';
import pg from 'pg';
import { describe, expect, it, onTestFinished } from 'vitest';
import { startCli } from '../support/cli.js';
import { add } from '../support/counter.js';
import { commandOutput, runCommand } from '../support/in-process.js';

const plugins = ['sep41', 'nft'];

/** A simulated network, a database, the flags that lead a process to both, and a view from outside. */
async function deployment() {
  const chain = generateChain({ ledgers: 60 });
  const rpc = await startSimulatedRpc(chain, { scanWindow: 5 });
  onTestFinished(() => rpc.close());
  const database = await testDatabase('postgres');
  const flags = ['--rpc', rpc.url, '--contract', 'all', '--plugin', plugins.join(), '--database', database];
  const start = (role: string, START_LEDGER = 'oldest') =>
    startCli(['start', '--role', role, ...flags], { env: { START_LEDGER, POLL_INTERVAL_SECS: '0.1' } });
  const observer = await testHarness('postgres', { chain, plugins, database });
  const reached = () =>
    expect
      .poll(() => observer.status())
      .toMatchObject({
        log: { cursor: chain.latestLedger },
        gaps: [],
        plugins: plugins.map(() => ({ state: 'live', stale: false, partial: false })),
      });

  async function expectSingleRunsTables() {
    await reached();
    const single = await testHarness('sqlite', { chain, plugins });
    await single.sync();
    await expect.poll(() => observer.snapshot()).toEqual(await single.snapshot());
    const stored = await observer.rows(events);
    expect(stored.map(({ event_id }) => event_id)).toEqual(chain.events().map(({ id }) => id));
    expect(stored.map(({ seq }) => seq).sort((a, b) => a - b)).toEqual(
      stored.map((_, position) => position + 1),
    );
  }
  return { chain, rpc, database, flags, start, observer, reached, expectSingleRunsTables };
}

describe.runIf(prerequisites.postgres)('more than one machine', () => {
  it('hands over when the leader is killed, and when it is frozen inside a commit and wakes later', async () => {
    const { chain, database, start, reached, expectSingleRunsTables } = await deployment();
    const first = start('ingest');
    await reached();
    const second = start('ingest');
    await second.printed(/Waiting to take over/);
    await first.stop('SIGKILL');
    chain.emit(add(1));
    await reached();

    const third = start('ingest');
    await third.printed(/Waiting to take over/);
    // A lock on `events` holds the leader inside its commit, so that it freezes with the cursor's row taken.
    const blocker = new pg.Client(database);
    await blocker.connect();
    await blocker.query('begin; lock table events in share mode');
    chain.emit(add(2));
    const waiting = `select from pg_locks where relation = 'events'::regclass and not granted and database = (select oid from pg_database where datname = current_database())`;
    await expect.poll(async () => (await blocker.query(waiting)).rowCount).toBe(1);
    void second.stop('SIGSTOP');
    await blocker.end();
    chain.emit(add(3));
    await reached();

    void second.stop('SIGCONT');
    await second.printed(/interrupted[^]*Waiting to take over/);
    chain.emit(add(4));
    await expectSingleRunsTables();
  });

  it('backfills on workers behind a live ingester, and survives one being killed mid-range', async () => {
    const { chain, rpc, flags, start, observer, reached, expectSingleRunsTables } = await deployment();
    const [oldest, tip] = [chain.oldestLedger, chain.latestLedger];
    start('ingest', String(tip));
    await reached();
    expect(
      await commandOutput([
        'backfill',
        '--from',
        oldest,
        '--to',
        tip,
        '--range-size',
        20,
        '--timeout',
        4,
        ...flags,
      ]),
    ).toContain('Queued 60 ledgers in 4 ranges');

    const midRange = rpc.hold(({ params }) => {
      const ledger = params.startLedger ?? parseEventId(params.pagination?.cursor ?? '')?.ledger;
      return ledger >= 1214 && ledger < 1220;
    });
    const doomed = start('worker');
    await midRange.arrived;
    await expect.poll(async () => (await observer.status()).gaps[0]?.from).toBeGreaterThan(1200);
    await doomed.stop('SIGKILL');
    midRange.release();

    const { ledger } = chain.emit(add(1));
    await expect.poll(async () => (await observer.status()).plugins[0]?.cursor).toBe(ledger);
    expect((await observer.status()).gaps).not.toEqual([]);
    start('worker');
    start('worker');
    await expectSingleRunsTables();
    await expect.poll(() => observer.database.knex('queued_ranges')).toEqual([]);
  });

  it('backfills into a new database, and plugins follow as the ranges join', async () => {
    const { chain, flags, start, observer, expectSingleRunsTables } = await deployment();
    await commandOutput([
      'backfill',
      '--from',
      chain.oldestLedger,
      '--to',
      chain.latestLedger - 10,
      '--range-size',
      20,
      ...flags,
    ]);
    // A range whose job has been lost must not be waited for.
    await observer.database.knex.raw(`delete from starwake_queue_job where singleton_key = '1220-1239'`);
    start('ingest,worker');
    await expectSingleRunsTables();
    expect((await observer.status()).plugins).toMatchObject([{ generation: 1 }, { generation: 1 }]);
  });
});

it('tells a user of SQLite what to run instead of backfill', async () => {
  const { code, stderr } = await runCommand(['backfill', '--from', 5, '--to', 9, '--database', 'a.db']);
  expect([code, stderr]).toEqual([1, expect.stringContaining('starwake sync --from 5')]);
});
