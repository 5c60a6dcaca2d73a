import { randomBytes } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { hideSecrets, messageOf } from '@starwake/core/internal';

type Work<Result> = (database: string) => Promise<Result>;

export async function withSqliteFile<Result>(work: Work<Result>): Promise<Result> {
  const folder = await mkdtemp(join(tmpdir(), 'starwake-check-'));
  return work(join(folder, 'check.db')).finally(() => rm(folder, { recursive: true, force: true }));
}

async function administer(server: string, sql: string): Promise<void> {
  const { default: pg } = await import('pg');
  const client = new pg.Client({ connectionString: server, connectionTimeoutMillis: 30_000 });
  try {
    await client.connect();
    await client.query(sql).finally(() => client.end());
  } catch (cause) {
    const reason = hideSecrets(messageOf(cause));
    throw new Error(
      `Postgres: ${reason}. Give the URL of a server on which this user may create databases.`,
      {
        cause,
      },
    );
  }
}

/** Works in a new database on the server, so the one that the URL names is left as it is. */
export async function withPostgresDatabase<Result>(server: string, work: Work<Result>): Promise<Result> {
  if (!/^postgres(ql)?:/.test(server) || !URL.canParse(server))
    throw new Error('Give Postgres as a URL, such as postgres://user@localhost/postgres.');
  const name = `starwake_check_${randomBytes(8).toString('hex')}`;
  await administer(server, `create database ${name}`);
  const url = new URL(server);
  url.pathname = `/${name}`;
  return work(url.href).finally(() => administer(server, `drop database ${name} with (force)`));
}
