import { once } from 'node:events';
import { createRequire } from 'node:module';
import { Worker } from 'node:worker_threads';
import type Sqlite from 'better-sqlite3';
import knex, { type Knex } from 'knex';
import { SQLITE_SUM } from '../sql/expressions.js';

export const BUSY_TIMEOUT_MS = 60_000;

const KnexClient = createRequire(import.meta.url)(
  'knex/lib/dialects/better-sqlite3/index.js',
) as typeof Knex.Client;

/** Binds values in the form in which we store them. Knex would bind a date as a number. */
class Client extends KnexClient {
  _formatBindings(bindings: readonly unknown[] = []): unknown[] {
    return bindings.map((value) => {
      if (value instanceof Date) return value.toISOString();
      if (typeof value === 'bigint') return value.toString();
      if (typeof value === 'boolean') return value ? 1n : 0n;
      // A number binds as a float, which a text column would spell with ".0".
      return Number.isSafeInteger(value) ? BigInt(value as number) : value;
    });
  }
}

function prepare(connection: Sqlite.Database): void {
  connection.pragma(`busy_timeout = ${BUSY_TIMEOUT_MS}`);
  connection.pragma('foreign_keys = on');
  // A power cut may take the last commits, whole. Their cursor goes with them, so they are read again.
  connection.pragma('synchronous = normal');
  connection.pragma('cache_size = -32768');
  connection.pragma('journal_size_limit = 67108864');
  connection.aggregate(SQLITE_SUM, {
    start: 0n,
    safeIntegers: true,
    deterministic: true,
    step: (total: bigint, amount: bigint | string | null) => total + BigInt(amount ?? 0),
    result: (total: bigint) => total.toString(),
  });
}

/** A knex with one connection, which stays open. */
export function connect(filename: string, log: Knex.Logger): Knex {
  return knex({
    client: Client,
    connection: { filename },
    useNullAsDefault: true,
    compileSqlOnError: false,
    // A write waits behind the building of an index, which can take hours.
    acquireConnectionTimeout: 2 ** 31 - 1,
    log,
    pool: {
      min: 1,
      max: 1,
      afterCreate(connection: Sqlite.Database, done: (error?: unknown) => void) {
        try {
          prepare(connection);
          done();
        } catch (error) {
          done(error);
        }
      },
    },
  } as Knex.Config);
}

const program = `
  import('node:worker_threads').then(async ({ workerData: { driver, file, timeout, sql } }) => {
    const { createRequire } = await import('node:module');
    const connection = new (createRequire(driver)(driver))(file, { timeout });
    try {
      connection.exec(sql);
    } catch (error) {
      throw new Error(error.message);
    } finally {
      connection.close();
    }
  });`;

/** Runs SQL on a connection in another thread, so that this one goes on serving. */
export async function runInThread(file: string, sql: string): Promise<void> {
  const driver = createRequire(import.meta.url).resolve('better-sqlite3');
  const workerData = { driver, file, sql, timeout: BUSY_TIMEOUT_MS };
  await once(new Worker(program, { eval: true, workerData, execArgv: [] }), 'exit');
}
