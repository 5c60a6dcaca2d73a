import { once } from 'node:events';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { Worker } from 'node:worker_threads';
import type Sqlite from 'better-sqlite3';
import knex, { type Knex } from 'knex';
import { takingTurns } from '../../base/waiting.js';
import type { Query } from '../read-rows.js';
import { type RequestPool, withRequestPool } from '../request-reads.js';
import { loadSqlite, sqlitePath } from './library.js';
import { BUSY_TIMEOUT_MS, prepare } from './prepare.js';
import { ReaderProcess } from './reader-process.js';
import { keptStatement } from './statements.js';

const READER_PROCESSES = 4;

/** Knex's types leave out the method that runs a query. */
// eslint-disable-next-line @typescript-eslint/no-unused-vars -- It only describes the class below.
declare class SqliteClient extends knex.Client {
  _query(connection: object, query: Query): Promise<object>;
}

const KnexClient = createRequire(import.meta.url)(
  'knex/lib/dialects/better-sqlite3/index.js',
) as typeof SqliteClient;

class Client extends KnexClient {
  _driver(): typeof Sqlite {
    return loadSqlite();
  }

  override async _query(connection: object, query: Query): Promise<object> {
    const { sql, options, isRepeated } = query;
    if (connection instanceof ReaderProcess) {
      const safeIntegers = options?.safeIntegers === true;
      return Object.assign(
        query,
        await connection.execute({
          sql,
          bindings: this._formatBindings(query.bindings),
          safeIntegers,
          isRepeated,
        }),
      );
    }
    if (!isRepeated) return super._query(connection, query);
    const statement = keptStatement(connection as Sqlite.Database, sql);
    return Object.assign(query, { response: statement.all(this._formatBindings(query.bindings)) });
  }

  /** Binds values in the form in which we store them. Knex would bind a date as a number. */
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

/** Reader processes, each started when a request first needs it. All but one end when they are idle. */
export function requestPool(filename: string, log: Knex.Logger): RequestPool {
  const file = resolve(filename);
  class ProcessClient extends Client {
    override async acquireRawConnection(): Promise<ReaderProcess> {
      return new ReaderProcess(file);
    }
  }
  const pool = { min: 1, max: READER_PROCESSES };
  const config = { client: ProcessClient, connection: { filename }, useNullAsDefault: true, log, pool };
  const readers = knex(config as Knex.Config);
  let direct: Sqlite.Database | undefined;
  const endOfTurn = takingTurns();
  return {
    client: readers.client as Knex.Client,
    async inThread() {
      // Or a route that reads in a loop would hold up every other.
      await endOfTurn();
      if (!direct) prepare((direct = new (loadSqlite())(file, { fileMustExist: true })));
      return direct;
    },
    kill: (reader: ReaderProcess) => reader.close(),
    async close() {
      await readers.destroy();
      direct?.close();
    },
  };
}

/** A knex with one connection, which stays open. The reads of requests go to `requests`, if it is given. */
export function connect(filename: string, log: Knex.Logger, requests?: RequestPool): Knex {
  return knex({
    client: requests ? withRequestPool(Client, requests) : Client,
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
  const driver = sqlitePath();
  const workerData = { driver, file, sql, timeout: BUSY_TIMEOUT_MS };
  await once(new Worker(program, { eval: true, workerData, execArgv: [] }), 'exit');
}
