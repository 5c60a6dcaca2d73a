import { execFile } from 'node:child_process';
import { copyFileSync, rmSync } from 'node:fs';
import { promisify } from 'node:util';
import { createDatabase, type Dialect } from '@starwake/testing/vitest';
import pg from 'pg';
import { Sqlite } from '../../support/sqlite.js';
import { startProxy, type Verdict } from './proxy.js';

/** Sees each message to Postgres, and whether its transaction has stored events. */
export type Trap = (message: string, isBatch: boolean) => Verdict;

export interface WatchedDatabase {
  readonly location: string;
  /** The way in for the indexer, which on Postgres leads through a proxy. */
  readonly faultyLocation: string;
  /** Each judges messages until it has cut one. */
  readonly traps: Trap[];
  dropConnections(): boolean;
  /** The first row of a query, as last committed. */
  first<Row>(sql: string): Promise<Row | undefined>;
  /** These two do what docs/production/retention-and-backups.md tells an operator to. */
  backUp(file: string): Promise<unknown>;
  restore(file: string): Promise<unknown>;
  close(): Promise<void>;
}

const run = promisify(execFile);

async function watchedSqlite(): Promise<WatchedDatabase> {
  const { location, drop } = await createDatabase('sqlite');
  /** Keeps no connection open, so that after a SIGKILL the indexer has to recover the file. */
  function read(sql: string, timeout: number) {
    const connection = new Sqlite(location, { readonly: true, timeout });
    try {
      const statement = connection.prepare(sql);
      return statement.reader ? statement.get() : statement.run();
    } finally {
      connection.close();
    }
  }
  return {
    location,
    faultyLocation: location,
    traps: [],
    dropConnections: () => false,
    async first<Row>(sql: string) {
      try {
        return read(sql, 0) as Row;
      } catch (error) {
        if (!(error as { code: string }).code.startsWith('SQLITE_BUSY')) throw error;
      }
    },
    backUp: async (file) => read(`vacuum into '${file}'`, 10_000),
    async restore(file) {
      copyFileSync(file, location);
      for (const suffix of ['-wal', '-shm']) rmSync(location + suffix, { force: true });
    },
    close: drop,
  };
}

async function emptyPostgres() {
  const { location, drop } = await createDatabase('postgres');
  const client = new pg.Client(location);
  await client.connect();
  return { location, client, drop: () => client.end().then(drop) };
}

async function watchedPostgres(): Promise<WatchedDatabase> {
  let present = await emptyPostgres();
  const traps: Trap[] = [];
  const { hostname, port } = new URL(present.location);
  const proxy = await startProxy({ host: hostname, port: Number(port || 5432) }, () => {
    let isBatch = false;
    return (bytes) => {
      const message = bytes.toString('latin1');
      isBatch = /copy "events"/i.test(message) || (isBatch && !message.includes('BEGIN'));
      const verdict = traps[0]?.(message, isBatch) ?? 'pass';
      if (verdict !== 'pass') traps.shift();
      return verdict;
    };
  });
  return {
    get location() {
      return present.location;
    },
    get faultyLocation() {
      return Object.assign(new URL(present.location), { host: `127.0.0.1:${proxy.port}` }).href;
    },
    traps,
    dropConnections: proxy.dropAll,
    first: async (sql) => (await present.client.query(sql)).rows[0],
    backUp: (file) => run('pg_dump', ['--format=custom', `--file=${file}`, present.location]),
    async restore(file) {
      const lost = present;
      present = await emptyPostgres();
      await lost.drop();
      await run('pg_restore', ['--no-owner', `--dbname=${present.location}`, file]);
    },
    async close() {
      proxy.close();
      await present.drop();
    },
  };
}

export function watchedDatabase(dialect: Dialect): Promise<WatchedDatabase> {
  return dialect === 'sqlite' ? watchedSqlite() : watchedPostgres();
}
