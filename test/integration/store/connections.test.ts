import { execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { chmodSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { join } from 'node:path';
import { TLSSocket } from 'node:tls';
import { createHarness } from '@starwake/testing';
import { prerequisites, testDatabase, testFolder, testHarness } from '@starwake/testing/vitest';
import pg from 'pg';
import { describe, expect, it, onTestFinished } from 'vitest';
import { add, counter } from '../../support/counter.js';

async function session(url: string) {
  const client = new pg.Client(url).on('error', () => undefined);
  await client.connect();
  onTestFinished(() => client.end());
  return client;
}

/** The same database, reached through a server on loopback. */
async function behind(database: string, accept: (client: Socket, upstream: () => Socket) => void) {
  const { hostname, port } = new URL(database);
  const sockets: Socket[] = [];
  const kept = (socket: Socket) => (sockets.push(socket), socket.on('error', () => undefined));
  const server = createServer((client) =>
    accept(kept(client), () => kept(connect(Number(port || 5432), hostname))),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void [server.close(), ...sockets.map((socket) => socket.destroy())]);
  return Object.assign(new URL(database), { host: `127.0.0.1:${(server.address() as AddressInfo).port}` })
    .href;
}

const open = (database: string) =>
  createHarness({ database }).then(
    (harness) => harness.close().then(() => 'opened'),
    (error) => error.message,
  );

it('keeps the files of SQLite private, unless they are shared with a group', async () => {
  const folder = await testFolder();
  const database = join(folder, 'a.db');
  const modes = () =>
    readdirSync(folder).map((name) => (statSync(join(folder, name)).mode & 0o777).toString(8));
  const harness = await testHarness('sqlite', { database });
  harness.chain.emit(add(1));
  await harness.sync();
  expect(modes()).toEqual(['600', '600', '600', '600']);
  expect(JSON.stringify(harness.logs)).not.toContain('Every user');

  for (const name of readdirSync(folder)) chmodSync(join(folder, name), 0o644);
  const second = await testHarness('sqlite', { database });
  expect(modes()).toEqual(['600', '600', '600', '600']);
  expect(JSON.stringify(second.logs)).toContain('it is now private');

  chmodSync(database, 0o640);
  await second.restart();
  expect(modes()[0]).toBe('640');
});

describe.runIf(prerequisites.postgres)('Postgres', () => {
  it('gives the same results whatever the database sets', async () => {
    const database = await testDatabase('postgres');
    const settings = Object.entries({
      DateStyle: 'SQL, DMY',
      TimeZone: 'Asia/Kathmandu',
      IntervalStyle: 'sql_standard',
      bytea_output: 'escape',
      extra_float_digits: '-15',
      standard_conforming_strings: 'off',
      client_encoding: 'LATIN1',
      array_nulls: 'off',
      transform_null_equals: 'on',
      quote_all_identifiers: 'on',
      default_transaction_isolation: 'serializable',
      statement_timeout: '50',
      lock_timeout: '1',
      idle_in_transaction_session_timeout: '1',
    });
    const admin = await session(database);
    for (const [name, value] of settings)
      await admin.query(`alter database ${admin.database} set ${name} = '${value}'`);

    const plain = await testHarness('sqlite', { plugins: [counter()] });
    const odd = await testHarness('postgres', { database, chain: plain.chain, plugins: [counter()] });
    plain.chain.emit(add(1), add(2));
    await Promise.all([plain.sync(), odd.sync()]);
    const [expected, found] = await Promise.all(
      [plain, odd].map(async (each) =>
        (await each.get('/events')).data.map((row) => ({ ...row, created_at: 0 })),
      ),
    );
    expect(found).toHaveLength(2);
    expect(found).toEqual(expected);
    expect(await odd.snapshot()).toEqual(await plain.snapshot());
    const { rows } = await odd.database.knex.raw(`
      select pg_sleep(0.06), 1.25::float8 as float, 'a\\b' as text, 'é'::bytea::text as bytes,
        interval '1 day'::text as span, to_timestamp(0)::text as time, current_setting('transaction_isolation') as isolation`);
    expect(rows).toMatchObject([
      {
        float: 1.25,
        text: 'a\\b',
        bytes: '\\xc3a9',
        span: '1 day',
        time: '1970-01-01 00:00:00+00',
        isolation: 'read committed',
      },
    ]);
  });

  it('names a read-only default, and does not override it', async () => {
    const database = await testDatabase('postgres');
    const refusal = await open(`${database}?options=-cdefault_transaction_read_only%3Don`);
    expect(refusal).toContain('default_transaction_read_only is on');
  });

  it('refuses another encoding, and a search_path with no schema', async () => {
    const database = await testDatabase('postgres');
    expect(await open(`${database}?options=-csearch_path%3Dnone`)).toContain('no schema in its search_path');
    const admin = await session(database);
    const name = `starwake_test_${randomBytes(8).toString('hex')}`;
    await admin.query(`create database ${name} encoding 'LATIN1' locale 'C' template template0`);
    const message = await open(Object.assign(new URL(database), { pathname: name }).href);
    await admin.query(`drop database ${name} with (force)`);
    expect(message).toContain('has the encoding LATIN1');
  });

  it('refuses a pooler that gives one session to many clients', async () => {
    // A simulated pooler, with one connection to the server. It asks for no password.
    const database = await testDatabase('postgres');
    const shared = (await session(database)).connection.stream;
    let current: Socket;
    shared.removeAllListeners('data').on('data', (bytes) => current.write(bytes));
    const greeting = Buffer.from('520000000800000000' + '4b0000000c0000000100000001' + '5a0000000549', 'hex');
    const url = await behind(database, (client) =>
      client.once('data', () => {
        client.write(greeting);
        client.on('data', (bytes) =>
          bytes.toString('latin1', 0, 1) === 'X' ? client.end() : ((current = client), shared.write(bytes)),
        );
      }),
    );
    expect(await open(`${url}?sslmode=disable`)).toContain('pooler in transaction mode');
  });

  it('reads sslmode as libpq does', async () => {
    const folder = await testFolder();
    const [own, other] = ['own', 'other'].map((name) => {
      const [key, cert] = [join(folder, `${name}.key`), join(folder, `${name}.crt`)];
      const request = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=elsewhere';
      execFileSync('openssl', [...request.split(' '), '-keyout', key, '-out', cert], { stdio: 'ignore' });
      return { path: cert, key: readFileSync(key), cert: readFileSync(cert) };
    });
    const database = await testDatabase('postgres');
    const proxy = (hasTls: boolean) =>
      behind(database, (client, upstream) =>
        client.once('data', (first) => {
          const asksForTls = first.length === 8;
          if (asksForTls && !hasTls) return void client.end('N');
          if (!asksForTls && hasTls) {
            const fields = 'SFATAL\0C28000\0Mno pg_hba.conf entry, no encryption\0\0';
            return void client.end(`E\0\0\0${String.fromCharCode(fields.length + 4)}${fields}`);
          }
          const server = upstream();
          if (hasTls) client.write('S');
          else server.write(first);
          const near = hasTls
            ? new TLSSocket(client, { isServer: true, key: own.key, cert: own.cert })
            : client;
          near
            .on('error', () => server.destroy())
            .pipe(server)
            .pipe(near);
        }),
      );
    const [encrypted, plain] = [await proxy(true), await proxy(false)];
    for (const [url, expected] of [
      [encrypted, 'opened'],
      [`${encrypted}?sslmode=allow`, 'opened'],
      [`${encrypted}?sslmode=require`, 'opened'],
      [`${encrypted}?sslmode=verify-ca&sslrootcert=${own.path}`, 'opened'],
      [`${encrypted}?sslmode=disable`, 'set sslmode=require'],
      [`${encrypted}?sslmode=require&sslrootcert=${other.path}`, 'its CA as sslrootcert'],
      [`${encrypted}?sslmode=verify-ca`, 'needs sslrootcert'],
      [`${encrypted}?sslmode=verify-full`, 'its CA as sslrootcert'],
      [`${encrypted}?sslmode=verify-full&sslrootcert=${own.path}`, 'a name that the certificate has'],
      [`${plain}?sslmode=prefer`, 'opened'],
      [`${plain}?sslmode=require`, 'Turn TLS on'],
      [`${plain}?sslmode=required`, 'sslmode must be one of'],
    ])
      expect(await open(url), url).toContain(expected);
  });

  it("lets a new leader wait for a worker's long commit", async () => {
    const database = await testDatabase('postgres');
    const [worker, leader] = [
      await testHarness('postgres', { database }),
      await testHarness('postgres', { database }),
    ];
    leader.chain.emit(add(1));
    let syncing: Promise<void> | undefined;
    await worker.database.transaction(async (transaction) => {
      await transaction('indexer_cursor').forUpdate();
      // As old as the commit of a frozen leader must be to be ended.
      await transaction.raw('select pg_sleep(3)');
      syncing = leader.sync();
      const blocked =
        'select from pg_locks where not granted and pg_backend_pid() = any(pg_blocking_pids(pid))';
      await expect.poll(async () => (await transaction.raw(blocked)).rowCount).toBe(1);
    });
    await syncing;
    expect((await leader.status()).log?.eventsIngested).toBe(1);
  });
});
