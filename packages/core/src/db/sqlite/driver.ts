import { mkdirSync, realpathSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Knex } from 'knex';
import { takingTurns } from '../../base/waiting.js';
import type { BulkRows, Driver, Lease, Replacement } from '../driver.js';
import type { Stored } from '../../tables/values.js';
import type { RequestPool } from '../request-reads.js';
import { onConflict, quote, quoteAll } from '../sql/expressions.js';
import { Checkpointer } from './checkpointer.js';
import { connectReader, connectWriter, IN_MEMORY, requestPool, runOn } from './connect.js';
import { createFile } from './files.js';
import { loadSqlite } from './library.js';
import { INDEXING_PRAGMAS, USUAL_PRAGMAS } from './prepare.js';
import { replaceSqliteTable } from './replace-table.js';
import { packRows } from './statements.js';

/** The writer takes one part while the next is made. */
const ROWS_PER_PART = 250;
/** Longer than the turns of decoding and handlers, which can go on while the writer commits, whereas this cannot. */
const TURN_MS = 15;
const WATCH_INTERVAL_MS = 50;

export class SqliteDriver implements Driver {
  readonly dialect = 'sqlite';
  readonly reader: Knex;
  readonly writer: Knex;
  private readonly requests?: RequestPool;
  private readonly checkpointer?: Checkpointer;
  private journalSet = false;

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
      this.checkpointer = new Checkpointer(label);
    }
    this.writer = connectWriter(label, log);
    this.reader = this.requests ? connectReader(label, log, this.requests) : this.writer;
  }

  async transaction<Result>(work: (transaction: Knex.Transaction) => Promise<Result>): Promise<Result> {
    // Put off until the first write, so that a database that we refuse stays as it was.
    if (!this.journalSet) await this.writer.raw('pragma journal_mode = wal');
    this.journalSet = true;
    let afterCommit: (() => void) | undefined;
    const result = await this.writer.transaction(async (transaction) => {
      // Knex begins without the write lock, and a transaction that has read cannot wait for it.
      await transaction.raw('rollback');
      await transaction.raw('begin immediate');
      const result = await work(transaction);
      afterCommit = this.checkpointer?.beforeCommit();
      return result;
    });
    afterCommit?.();
    return result;
  }

  /** Every transaction has the whole database to itself. */
  async lockSchema(): Promise<void> {}

  insert(transaction: Knex.Transaction, rows: BulkRows): Promise<void> {
    return this.runEach(transaction, insertSql(rows), rows);
  }

  upsert(
    transaction: Knex.Transaction,
    rows: BulkRows,
    key: readonly string[],
    replaced: readonly string[],
  ): Promise<void> {
    return this.runEach(transaction, `${insertSql(rows)} ${onConflict(key, replaced)}`, rows);
  }

  delete(transaction: Knex.Transaction, keys: BulkRows): Promise<void> {
    const matches = keys.columns.map(({ name }) => `${quote(name)} = ?`).join(' and ');
    return this.runEach(transaction, `delete from ${quote(keys.table)} where ${matches}`, keys);
  }

  primaryKeyOf(knex: Knex, table: string): Promise<string[]> {
    return knex
      .from(knex.raw('pragma_table_info(?)', [table]))
      .where('pk', '>', 0)
      .orderBy('pk')
      .pluck('name');
  }

  replaceTable(transaction: Knex.Transaction, replacement: Replacement): Promise<void> {
    return replaceSqliteTable(transaction, replacement);
  }

  runLong(sql: string): Promise<void> {
    // The transaction keeps other writes from running under these settings.
    return this.transaction(async (transaction) => {
      try {
        for (const pragma of INDEXING_PRAGMAS) await transaction.raw(`pragma ${pragma}`);
        await transaction.raw(sql);
      } finally {
        for (const pragma of USUAL_PRAGMAS) await transaction.raw(`pragma ${pragma}`);
      }
    });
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
    await this.reader.destroy();
    await this.writer.destroy();
    await this.checkpointer?.close();
  }

  private async runEach(transaction: Knex.Transaction, sql: string, { rows }: BulkRows): Promise<void> {
    const connection = (await (transaction.client as Knex.Client).acquireConnection()) as object;
    const endOfTurn = takingTurns(TURN_MS);
    const sent: Promise<unknown>[] = [];
    let part: (readonly Stored[])[] = [];
    const send = (): void => {
      const running = runOn(connection, { sql, rows: packRows(part), isRepeated: true });
      // The first failure is thrown below.
      running.catch(() => undefined);
      sent.push(running);
      this.checkpointer?.count(part.length);
      part = [];
    };
    for (const row of rows) {
      if (part.push(row) < ROWS_PER_PART) continue;
      send();
      await endOfTurn();
    }
    if (part.length > 0) send();
    await Promise.all(sent);
  }
}

function insertSql({ table, columns }: BulkRows): string {
  const names = quoteAll(columns.map(({ name }) => name));
  return `insert into ${quote(table)} (${names}) values (${columns.map(() => '?').join()})`;
}
