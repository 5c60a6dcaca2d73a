import { existsSync } from 'node:fs';
import type { Knex } from 'knex';
import { isStarwakeError, messageOf, StarwakeError } from '../base/errors.js';
import type { Logger } from '../base/logger.js';
import { hideSecrets } from '../base/redact.js';
import { type AnyRow, codecOf } from '../tables/codec.js';
import type { Dialect, TableQueries, Where } from '../tables/queries.js';
import type { NewRow, Row, Table } from '../tables/table.js';
import type { Stored } from '../tables/values.js';
import { indexerCursor, type LogState } from './core-tables.js';
import type { BulkColumn, Driver } from './driver.js';
import { inspectFormat, migrate } from './migrations/migrate.js';
import { PostgresDriver } from './postgres/driver.js';
import { tlsAdvice } from './postgres/tls.js';
import { outsideRequest } from './request-reads.js';
import { postgresType } from './sql/ddl.js';
import { IN_MEMORY } from './sqlite/connect.js';
import { SqliteDriver } from './sqlite/driver.js';
import { makePrivate } from './sqlite/files.js';
import { StoredTable } from './table-queries.js';

export type Transaction = Knex.Transaction;

/** Work in a transaction that holds the cursor's row. It changes that row through `update`. */
export type LogWrite<Result> = (
  transaction: Transaction,
  log: LogState,
  update: (changes: Partial<LogState>) => void,
) => Promise<Result>;

export interface OpenOptions {
  /** On Postgres. Default: the first in the connection's `search_path`. */
  readonly schema?: string;
  /** Refuse a database that does not exist yet, rather than create it. */
  readonly mustExist?: boolean;
  /** Leaves an older format as it is. Only its bookkeeping may then be read. */
  readonly readOnly?: boolean;
}

/** An open database in the current format, with typed reads and writes of any declared table. */
export class Store {
  readonly dialect: Dialect;
  private readonly listeners = new Set<() => void>();
  private stopWatching?: () => void;

  private constructor(
    readonly driver: Driver,
    private readonly log: Logger | undefined,
    /** Where reads go that name no transaction. */
    readonly reader: Knex = driver.reader,
  ) {
    this.dialect = driver.dialect;
  }

  static async open(
    location: string,
    log: Logger | undefined,
    { schema, mustExist, readOnly }: OpenOptions = {},
  ): Promise<Store> {
    const isPostgres = /^postgres(ql)?:\/\//.test(location);
    if (mustExist && !isPostgres && location !== IN_MEMORY && !existsSync(location)) throw missing(location);
    // Knex would print to stdout, and whatever matters reaches us as an error anyway.
    const debug = (message: unknown): void => log?.debug(hideSecrets(String(message)));
    const knexLog = { warn: debug, error: debug, deprecate: debug, debug };
    let driver: Driver | undefined;
    try {
      driver = isPostgres
        ? new PostgresDriver(location, knexLog, schema)
        : new SqliteDriver(location, knexLog);
      await driver.checkServer?.();
      const format = await inspectFormat(driver);
      if (format === 'empty' && mustExist) throw missing(driver.label);
      if (!isPostgres && location !== IN_MEMORY && !readOnly) makePrivate(location, log);
      if (format === 'empty' && !readOnly) await driver.createSchema?.();
      if (format === 'older' && !readOnly && (await driver.succession?.held())?.ingest) {
        const message = `An older release is ingesting into ${driver.label}, and cannot go on once this one has changed the database's format. Stop its processes first.`;
        throw new StarwakeError('ingester_running', message);
      }
      if (format !== 'current' && !readOnly) await migrate(driver);
      return new Store(driver, log);
    } catch (cause) {
      await driver?.close();
      if (isStarwakeError(cause)) throw cause;
      const advice = isPostgres
        ? (tlsAdvice(cause) ??
          'Check that the server is up, and that the URL names a database and a user that it has')
        : 'Check that this is the path of a SQLite file, in a folder that can be written to';
      const message = `The database ${driver?.label ?? location} cannot be opened: ${hideSecrets(causeOf(cause))}. ${advice}.`;
      throw new StarwakeError('database_unavailable', message, { cause, retryable: isPostgres });
    }
  }

  table<T extends Table>(table: T, transaction?: Knex, storedName?: string): TableQueries<T> {
    return new StoredTable(this.dialect, transaction ?? this.reader, table, storedName);
  }

  /** Gives `work` a store whose reads all see one commit. `tables` names those that a rebuild could replace. */
  async snapshot<Result>(
    tables: readonly string[],
    work: (store: Store) => Promise<Result>,
  ): Promise<Result> {
    const config =
      this.dialect === 'postgres' ? ({ isolationLevel: 'repeatable read', readOnly: true } as const) : {};
    for (;;) {
      const outcome = await this.reader.transaction(async (transaction) => {
        const result = await work(new Store(this.driver, this.log, transaction));
        return (await this.driver.wereReplaced?.(transaction, tables)) ? undefined : { result };
      }, config);
      if (outcome) return outcome.result;
    }
  }

  /** Every matching row at once, for bookkeeping of a bounded size. */
  async rows<T extends Table>(table: T, where: Where<T> = {}, transaction?: Knex): Promise<Row<T>[]> {
    const queries = this.table(table, transaction);
    const found = (await queries.query(where).orderBy([...table.primaryKey])) as AnyRow[];
    return found.map((stored) => queries.decode(stored));
  }

  async logState(transaction?: Knex): Promise<LogState> {
    return (await this.rows(indexerCursor, {}, transaction))[0] as LogState;
  }

  /** Holding the cursor's row puts all writers of the log in one order, which is that of `seq`. */
  writeLog<Result>(work: LogWrite<Result>): Promise<Result> {
    return this.transaction(async (transaction) => {
      const queries = this.table(indexerCursor, transaction);
      const query = this.dialect === 'postgres' ? queries.query().forUpdate() : queries.query();
      const changes: Partial<LogState> = {};
      const result = await work(
        transaction,
        queries.decode((await query.first()) as AnyRow),
        (more) => void Object.assign(changes, more),
      );
      if (Object.keys(changes).length > 0) await this.update(transaction, indexerCursor, {}, changes);
      return result;
    });
  }

  async transaction<Result>(work: (transaction: Transaction) => Promise<Result>): Promise<Result> {
    const result = await this.driver.transaction(work);
    this.announce();
    return result;
  }

  /** Serial columns are left to the database. */
  async insert<T extends Table>(
    transaction: Transaction,
    table: T,
    rows: readonly NewRow<T>[],
  ): Promise<void> {
    if (rows.length === 0) return;
    const isGiven = (_: unknown, position: number): boolean =>
      codecOf(table).fields[position]?.spec.kind !== 'serial';
    await this.driver.insert(transaction, {
      table: table.name,
      columns: bulkColumns(table).filter(isGiven),
      rows: encodeAll(table, rows).map((row) => row.filter(isGiven)),
    });
  }

  async upsert<T extends Table>(
    transaction: Transaction,
    table: T,
    rows: readonly NewRow<T>[],
  ): Promise<void> {
    if (rows.length === 0) return;
    const bulk = { table: table.name, columns: bulkColumns(table), rows: encodeAll(table, rows) };
    await this.driver.upsert(transaction, bulk, table.primaryKey, replacedColumns(table));
  }

  /** Gives the number of rows changed. */
  async update<T extends Table>(
    transaction: Transaction,
    table: T,
    where: Where<T>,
    changes: Partial<Row<T>>,
  ): Promise<number> {
    const stored = Object.entries(changes).map(([name, value]) => [
      name,
      codecOf(table).encodeValue(name, value),
    ]);
    return this.table(table, transaction).query(where).update(Object.fromEntries(stored));
  }

  async delete<T extends Table>(transaction: Transaction, table: T, where: Where<T>): Promise<void> {
    await this.table(table, transaction).query(where).delete();
  }

  /** Calls back soon after each commit, in whichever process it was made. Returns a way to stop. */
  onCommit(listener: () => void): () => void {
    const own = (): void => listener();
    this.listeners.add(own);
    this.stopWatching ??= outsideRequest(() => this.driver.watchCommits(() => this.announce()));
    return () => void this.listeners.delete(own);
  }

  async close(): Promise<void> {
    this.stopWatching?.();
    this.listeners.clear();
    await this.driver.close();
  }

  private announce(): void {
    for (const listener of [...this.listeners]) {
      // A listener's fault must not look like a failed commit.
      Promise.resolve()
        .then(() => outsideRequest(listener))
        .catch((error: unknown) =>
          this.log?.error({ err: error }, `A commit listener failed: ${messageOf(error)}`),
        );
    }
  }
}

export function bulkColumns(table: Table): BulkColumn[] {
  return codecOf(table).fields.map(({ name, spec }) => ({ name, type: postgresType(spec) }));
}

/** What an upsert overwrites: all but the key and the time of creation. */
export function replacedColumns(table: Table): string[] {
  return codecOf(table)
    .fields.filter(({ name, spec }) => !table.primaryKey.includes(name) && spec.stamp !== 'created')
    .map(({ name }) => name);
}

function encodeAll(table: Table, rows: readonly AnyRow[]): Stored[][] {
  const now = new Date();
  return rows.map((row) => codecOf(table).encode(row, now));
}

/** Knex puts the statement in front of the driver's message. */
function causeOf(error: unknown): string {
  return messageOf(error).replace(/^(select|create|insert|pragma) .* - /s, '');
}

function missing(label: string): StarwakeError {
  const message = `There is no Starwake database at ${label}. Check --database, or create it with "starwake sync" or "starwake start".`;
  return new StarwakeError('no_database', message);
}
