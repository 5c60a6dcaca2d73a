import { randomBytes } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { hideSecrets, messageOf } from '@starwake/core/internal';

/** An empty database, which the caller drops. */
export interface ScratchDatabase {
  /** A value for the `database` setting. */
  readonly location: string;
  drop(): Promise<void>;
}

export async function scratchSqlite(): Promise<ScratchDatabase> {
  const folder = await mkdtemp(join(tmpdir(), 'starwake-'));
  return { location: join(folder, 'test.db'), drop: () => rm(folder, { recursive: true, force: true }) };
}

async function administer(server: string, sql: string): Promise<void> {
  const { default: pg } = await import('pg');
  const client = new pg.Client({ connectionString: server, connectionTimeoutMillis: 30_000 });
  try {
    await client.connect();
    await client.query(sql).finally(() => client.end());
  } catch (cause) {
    const reason = hideSecrets(messageOf(cause));
    const message = `Postgres: ${reason}. Give the URL of a server on which this user may create databases.`;
    throw new Error(message, { cause });
  }
}

/** Creates a database on the server, so the one that the URL names is left as it is. */
export async function scratchPostgres(server: string): Promise<ScratchDatabase> {
  if (!/^postgres(ql)?:/.test(server) || !URL.canParse(server))
    throw new Error('Give Postgres as a URL, such as postgres://user@localhost/postgres.');
  const name = `starwake_test_${randomBytes(8).toString('hex')}`;
  await administer(server, `create database ${name}`);
  const url = new URL(server);
  url.pathname = `/${name}`;
  return { location: url.href, drop: () => administer(server, `drop database ${name} with (force)`) };
}
