import { randomBytes } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir, userInfo } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';

const server = process.env.TEST_POSTGRES_URL ?? `postgres://${userInfo().username}@127.0.0.1/postgres`;

/** The tables that ingestion with sep41 fills. */
export const FILLED_TABLES = [
  'events',
  'event_addresses',
  'contract_activity',
  'token_transfers',
  'token_allowances',
  'tokens',
];

export async function connected<Result>(
  url: string,
  work: (client: pg.Client) => Promise<Result>,
): Promise<Result> {
  const client = new pg.Client(url);
  await client.connect();
  return work(client).finally(() => client.end());
}

export async function query<Row extends object>(url: string, sql: string): Promise<Row[]> {
  return (await connected(url, (client) => client.query<Row>(sql))).rows;
}

/** Statements that give another database the indexes of this one. */
export async function indexesOf(url: string): Promise<string[]> {
  const sql = `select indexdef from pg_indexes where tablename in ('${FILLED_TABLES.join("', '")}')`;
  const rows = await query<{ indexdef: string }>(url, sql);
  return rows.map(({ indexdef }) => indexdef.replace('INDEX', 'INDEX IF NOT EXISTS'));
}

/** The databases and files of one case. */
export class Scratch {
  private readonly folder = mkdtempSync(join(tmpdir(), 'starwake-bench-'));
  private readonly names: string[] = [];

  async postgres(): Promise<string> {
    const name = `starwake_bench_${randomBytes(8).toString('hex')}`;
    await query(server, `create database ${name}`);
    this.names.push(name);
    return Object.assign(new URL(server), { pathname: `/${name}` }).href;
  }

  file(name: string): string {
    return join(this.folder, name);
  }

  async remove(): Promise<void> {
    rmSync(this.folder, { recursive: true, force: true });
    for (const name of this.names.splice(0)) await query(server, `drop database ${name} with (force)`);
  }
}
