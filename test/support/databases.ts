import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import pg from 'pg';
import { onTestFinished } from 'vitest';
import { scratchFolder } from './scratch.js';

export type Dialect = 'sqlite' | 'postgres';

const postgresUrl = process.env.TEST_POSTGRES_URL;
if (process.env.CI && !postgresUrl) throw new Error('CI must test Postgres: set TEST_POSTGRES_URL.');

export const hasPostgres = Boolean(postgresUrl);

/** For `describe.each`: SQLite always, and Postgres when TEST_POSTGRES_URL names a server. */
export const dialects: Dialect[] = hasPostgres ? ['sqlite', 'postgres'] : ['sqlite'];

export interface TestDatabase {
  /** A value for `--database`. */
  location: string;
  drop(): Promise<void>;
}

async function administer(sql: string): Promise<void> {
  const client = new pg.Client(postgresUrl);
  await client.connect();
  await client.query(sql).finally(() => client.end());
}

/** An empty database that the caller drops, for `beforeAll`. */
export async function createDatabase(dialect: Dialect): Promise<TestDatabase> {
  if (dialect === 'sqlite') {
    const folder = scratchFolder();
    return { location: join(folder.path, 'test.db'), drop: async () => folder.remove() };
  }
  const name = `starwake_test_${randomBytes(8).toString('hex')}`;
  await administer(`create database ${name}`);
  const url = new URL(postgresUrl!);
  url.pathname = `/${name}`;
  return { location: url.href, drop: () => administer(`drop database ${name} with (force)`) };
}

/** An empty database that lasts as long as the running test. */
export async function testDatabase(dialect: Dialect): Promise<string> {
  const database = await createDatabase(dialect);
  onTestFinished(database.drop);
  return database.location;
}
