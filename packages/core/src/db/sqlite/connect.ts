import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import type Sqlite from 'better-sqlite3';
import knex, { type Knex } from 'knex';
import { takingTurns } from '../../base/waiting.js';
import type { Query } from '../read-rows.js';
import { type RequestPool, withRequestPool } from '../request-reads.js';
import { loadSqlite } from './library.js';
import { open, prepare } from './prepare.js';
import { ReaderProcess } from './reader-process.js';
import { RemoteConnection } from './remote-connection.js';
import { execute, type Reply, type Statement } from './statements.js';
import { WriterThread } from './writer-thread.js';

export const IN_MEMORY = ':memory:';
const READER_PROCESSES = 4;

/** Knex's types leave out the method that runs a query. */
// eslint-disable-next-line @typescript-eslint/no-unused-vars -- It only describes the class below.
declare class SqliteClient extends knex.Client {
  _query(connection: object, query: Query): Promise<object>;
}

const KnexClient = createRequire(import.meta.url)(
  'knex/lib/dialects/better-sqlite3/index.js',
) as typeof SqliteClient;

export async function runOn(connection: object, statement: Statement): Promise<Reply> {
  return connection instanceof RemoteConnection
    ? connection.execute(statement)
    : execute(connection as Sqlite.Database, statement);
}

class Client extends KnexClient {
  _driver(): typeof Sqlite {
    return loadSqlite();
  }

  override async _query(connection: object, query: Query): Promise<object> {
    const { sql, options, isRepeated } = query;
    const bindings = this._formatBindings(query.bindings);
    const safeIntegers = options?.safeIntegers === true;
    return Object.assign(query, await runOn(connection, { sql, bindings, safeIntegers, isRepeated }));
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
      return (direct ??= open(file));
    },
    kill: (reader: ReaderProcess) => reader.close(),
    async close() {
      await readers.destroy();
      direct?.close();
    },
  };
}

/** The reads of requests go to `requests`, and the others to a connection on this thread. */
export function connectReader(filename: string, log: Knex.Logger, requests: RequestPool): Knex {
  return connect(filename, log, withRequestPool(Client, requests));
}

/** For a file, on a thread of its own. A database in memory has this one connection, for reads too. */
export function connectWriter(filename: string, log: Knex.Logger): Knex {
  const file = resolve(filename);
  class ThreadClient extends Client {
    override async acquireRawConnection(): Promise<WriterThread> {
      return new WriterThread(file);
    }
  }
  return connect(filename, log, filename === IN_MEMORY ? Client : ThreadClient);
}

/** A knex with one connection, which stays open. */
function connect(filename: string, log: Knex.Logger, client: typeof knex.Client): Knex {
  return knex({
    client,
    connection: { filename },
    useNullAsDefault: true,
    compileSqlOnError: false,
    // A write waits behind the building of an index, which can take hours.
    acquireConnectionTimeout: 2 ** 31 - 1,
    log,
    pool: {
      min: 1,
      max: 1,
      afterCreate(connection: Sqlite.Database | WriterThread, done: (error?: unknown) => void) {
        try {
          if (!(connection instanceof WriterThread)) prepare(connection);
          done();
        } catch (error) {
          done(error);
        }
      },
    },
  } as Knex.Config);
}
