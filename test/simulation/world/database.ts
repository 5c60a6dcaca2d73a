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
  /** The cursor's row, as last committed. */
  log(): Promise<{ last_processed_ledger: number; pruned_below: number } | undefined>;
  close(): Promise<void>;
}

const LOG_QUERY =
  'select cast(last_processed_ledger as integer) as last_processed_ledger, cast(pruned_below as integer) as pruned_below from indexer_cursor';

/** Keeps no connection open, so that after a SIGKILL the indexer has to recover the file. */
function readSqlite(file: string) {
  const connection = new Sqlite(file, { readonly: true, timeout: 0 });
  try {
    return connection.prepare(LOG_QUERY).get() as Awaited<ReturnType<WatchedDatabase['log']>>;
  } catch (error) {
    if (!(error as { code: string }).code.startsWith('SQLITE_BUSY')) throw error;
  } finally {
    connection.close();
  }
}

export async function watchedDatabase(dialect: Dialect): Promise<WatchedDatabase> {
  const { location, drop } = await createDatabase(dialect);
  const traps: Trap[] = [];
  if (dialect === 'sqlite') {
    const log = async () => readSqlite(location);
    return { location, faultyLocation: location, traps, dropConnections: () => false, log, close: drop };
  }

  const url = new URL(location);
  const proxy = await startProxy({ host: url.hostname, port: Number(url.port || 5432) }, () => {
    let isBatch = false;
    return (bytes) => {
      const message = bytes.toString('latin1');
      isBatch = /copy "events"/i.test(message) || (isBatch && !message.includes('BEGIN'));
      const verdict = traps[0]?.(message, isBatch) ?? 'pass';
      if (verdict !== 'pass') traps.shift();
      return verdict;
    };
  });
  url.host = `127.0.0.1:${proxy.port}`;
  const client = new pg.Client(location);
  await client.connect();
  return {
    location,
    faultyLocation: url.href,
    traps,
    dropConnections: proxy.dropAll,
    log: async () => (await client.query(LOG_QUERY)).rows[0],
    async close() {
      proxy.close();
      await client.end();
      await drop();
    },
  };
}
