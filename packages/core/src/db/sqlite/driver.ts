import { mkdirSync, realpathSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type Sqlite from 'better-sqlite3';
import type { Knex } from 'knex';
import { takingTurns } from '../../base/waiting.js';
import type { BulkRows, Driver, Lease, Replacement } from '../driver.js';
import type { RequestPool } from '../request-reads.js';
import { onConflict, quote, quoteAll } from '../sql/expressions.js';
import { connect, requestPool, runInThread } from './connect.js';
import { createFile } from './files.js';
import { loadSqlite } from './library.js';
import { replaceSqliteTable } from './replace-table.js';

export const IN_MEMORY = ':memory:';

/** In a smaller file, an index is built sooner than a thread starts. */
const THREAD_WORTHY_BYTES = 32 * 2 ** 20;
const CHECKPOINT_INTERVAL_MS = 3000;
const WATCH_INTERVAL_MS = 50;

export class SqliteDriver implements Driver {
  readonly dialect = 'sqlite';
  readonly reader: Knex;
  readonly writer: Knex;
  private readonly requests?: RequestPool;
  private journalSet = false;
  private checkpointAt = 0;
  private checkpoint?: Promise<void>;

  constructor(
    readonly label: string,
    log: Knex.Logger,
  ) {
    // Knex would load it too, and hide why that failed.
    loadSqlite();
    if (label !== IN_MEMORY) {
      mkdirSync(dirname(label), { recursive: true });
      createFile(label);
      this.requests = requestPool(label, log);
    }
    this.writer = connect(label, log);
    this.reader = label === IN_MEMORY ? this.writer : connect(label, log, this.requests);
  }

  async transaction<Result>(work: (transaction: Knex.Transaction) => Promise<Result>): Promise<Result> {
    // Put off until the first write, so that a database that we refuse stays as it was.
    if (!this.journalSet) await this.writer.raw('pragma journal_mode = wal');
    this.journalSet = true;
    const result = await this.writer.transaction(async (transaction) => {
      // Knex begins without the write lock, and a transaction that has read cannot wait for it.
      (await connectionOf(transaction)).exec('rollback; begin immediate');
      const done = await work(transaction);
      // The commit blocks too, so requests go first.
      await nextTurn();
      return done;
    });
    this.checkpointSoon();
    return result;
  }

  /** A checkpoint waits for the disk, so a thread makes it before a commit on this one has to. */
  private checkpointSoon(): void {
    if (this.label === IN_MEMORY || Date.now() < this.checkpointAt) return;
    this.checkpointAt = Date.now() + CHECKPOINT_INTERVAL_MS;
    if ((statSync(this.label, { throwIfNoEntry: false })?.size ?? 0) < THREAD_WORTHY_BYTES) return;
    // If it fails, the commit that finds the write-ahead log too long does the same, and reports why.
    this.checkpoint ??= runInThread(this.label, 'pragma wal_checkpoint(passive)')
      .catch(() => undefined)
      .finally(() => (this.checkpoint = undefined));
  }

  /** Every transaction has the whole database to itself. */
  async lockSchema(): Promise<void> {}

  insert(transaction: Knex.Transaction, rows: BulkRows): Promise<void> {
    return runEach(transaction, insertSql(rows), rows);
  }

  upsert(
    transaction: Knex.Transaction,
    rows: BulkRows,
    key: readonly string[],
    replaced: readonly string[],
  ): Promise<void> {
    return runEach(transaction, `${insertSql(rows)} ${onConflict(key, replaced)}`, rows);
  }

  delete(transaction: Knex.Transaction, keys: BulkRows): Promise<void> {
    const matches = keys.columns.map(({ name }) => `${quote(name)} = ?`).join(' and ');
    return runEach(transaction, `delete from ${quote(keys.table)} where ${matches}`, keys);
  }

  primaryKeyOf(knex: Knex, table: string): Promise<string[]> {
    return knex
      .from(knex.raw('pragma_table_info(?)', [table]))
      .where('pk', '>', 0)
      .orderBy('pk')
      .pluck('name');
  }

  async replaceTable(transaction: Knex.Transaction, replacement: Replacement): Promise<void> {
    await replaceSqliteTable(await connectionOf(transaction), replacement);
  }

  async runLong(sql: string): Promise<void> {
    const client = this.writer.client as Knex.Client;
    // Held even while a thread works, so that our own writes queue here instead of blocking on the file.
    const connection = (await client.acquireConnection()) as Sqlite.Database;
    try {
      if (this.label === IN_MEMORY || statSync(this.label).size < THREAD_WORTHY_BYTES) connection.exec(sql);
      else await runInThread(this.label, sql);
    } finally {
      await client.releaseConnection(connection);
    }
  }

  /** The lock on a file beside the database, which the system lets go of however this process ends. */
  async tryLease(): Promise<Lease | null> {
    const file = this.label === IN_MEMORY ? IN_MEMORY : `${realpathSync(this.label)}.lock`;
    if (file !== IN_MEMORY) createFile(file, statSync(this.label).mode);
    const lock = new (loadSqlite())(file, { timeout: 0 });
    try {
      lock.exec('pragma journal_mode = memory; begin exclusive');
    } catch (error) {
      lock.close();
      if ((error as { code?: string }).code === 'SQLITE_BUSY') return null;
      throw error;
    }
    return { lost: new AbortController().signal, release: async () => void lock.close() };
  }

  watchCommits(listener: () => void): () => void {
    if (this.label === IN_MEMORY) return () => undefined;
    const watcher = new (loadSqlite())(this.label, { timeout: 0 });
    let seen: unknown;
    const timer = setInterval(() => {
      let version: unknown;
      try {
        version = watcher.pragma('data_version', { simple: true });
      } catch {
        return;
      }
      if (version !== seen) listener();
      seen = version;
    }, WATCH_INTERVAL_MS).unref();
    return () => {
      clearInterval(timer);
      watcher.close();
    };
  }

  async close(): Promise<void> {
    // First, since the last connection to close folds the write-ahead log into the file.
    await this.requests?.close();
    await this.checkpoint;
    await this.reader.destroy();
    await this.writer.destroy();
  }
}

function connectionOf(transaction: Knex.Transaction): Promise<Sqlite.Database> {
  return (transaction.client as Knex.Client).acquireConnection() as Promise<Sqlite.Database>;
}

function insertSql({ table, columns }: BulkRows): string {
  const names = quoteAll(columns.map(({ name }) => name));
  return `insert into ${quote(table)} (${names}) values (${columns.map(() => '?').join()})`;
}

async function runEach(transaction: Knex.Transaction, sql: string, { rows }: BulkRows): Promise<void> {
  const statement = (await connectionOf(transaction)).prepare(sql);
  // Writing blocks the thread.
  const endOfTurn = takingTurns();
  for (const row of rows) {
    statement.run(row);
    const turn = endOfTurn();
    if (turn) await turn;
  }
}
