import type { Knex } from 'knex';
import { messageOf, StarwakeError } from '../base/errors.js';
import type { Dialect } from '../tables/queries.js';
import type { Stored } from '../tables/values.js';

export interface BulkColumn {
  readonly name: string;
  /** Its Postgres type. */
  readonly type: string;
}

export interface BulkRows {
  readonly table: string;
  readonly columns: readonly BulkColumn[];
  /** Gone through once. */
  readonly rows: Iterable<readonly Stored[]>;
}

export interface Replacement {
  readonly name: string;
  /** The new table's name until now. */
  readonly source: string;
  /** Starwake's own indexes are not carried over. */
  isOwnIndex(name: string): boolean;
}

/** Runs the statements that carry an operator's object over to a new table, and names it if they fail. */
export async function carryOver(object: string, table: string, work: () => unknown): Promise<void> {
  try {
    await work();
  } catch (cause) {
    const message = `${object} does not fit the new ${table} (${messageOf(cause)}). Drop it, and create it again afterwards`;
    throw new StarwakeError('swap_hindered', message, { cause });
  }
}

/** The right to ingest, which one process holds at a time. */
export interface Lease {
  /** Aborts if the right is lost while it is held. */
  readonly lost: AbortSignal;
  release(): Promise<void>;
}

/** What a rolling deploy needs of a database. */
export interface SuccessionLeases {
  /** The right to prepare to take over. Null while another process holds it. */
  tryLease(): Promise<Lease | null>;
  /** Whether any process holds each right. */
  held(): Promise<{ readonly ingest: boolean; readonly succession: boolean }>;
}

/** All that differs between the two databases, apart from SQL types and expressions. */
export interface Driver {
  readonly dialect: Dialect;
  /** Where the database is, without secrets. */
  readonly label: string;
  /** The reads of a request go to connections that only requests use. */
  readonly reader: Knex;
  readonly writer: Knex;
  /** Throws for a server that Starwake cannot work with. */
  checkServer?(): Promise<void>;
  /** Creates the configured schema, if it is missing. */
  createSchema?(): Promise<void>;
  /** Runs `work` in a transaction, and tells other processes once it has committed. */
  transaction<Result>(work: (transaction: Knex.Transaction) => Promise<Result>): Promise<Result>;
  /** Keeps other processes from changing the schema until the transaction ends. */
  lockSchema(transaction: Knex.Transaction): Promise<void>;
  insert(transaction: Knex.Transaction, rows: BulkRows): Promise<void>;
  /** Where `key` is taken, sets the `replaced` columns instead. */
  upsert(
    transaction: Knex.Transaction,
    rows: BulkRows,
    key: readonly string[],
    replaced: readonly string[],
  ): Promise<void>;
  /** Deletes the rows that have these values. */
  delete(transaction: Knex.Transaction, keys: BulkRows): Promise<void>;
  /** The columns of a table's primary key, in order. */
  primaryKeyOf(knex: Knex, table: string): Promise<string[]>;
  /**
   * Puts one table in the place of another, with what operators have added to the old one, such as indexes,
   * grants and views. If one of those does not fit, it throws an error that names it.
   */
  replaceTable(transaction: Knex.Transaction, replacement: Replacement): Promise<void>;
  /** For a database whose snapshots do not cover the names of tables: whether one was replaced since it began. */
  wereReplaced?(snapshot: Knex.Transaction, tables: readonly string[]): Promise<boolean>;
  /** Does ahead, outside any transaction, the slow part of `replaceTable`. */
  prepareReplacement?(replacement: Replacement): Promise<void>;
  /** Runs a statement that may take minutes, such as building an index, without blocking this thread. */
  runLong(sql: string): Promise<void>;
  /** Null while another process holds it. */
  tryLease(): Promise<Lease | null>;
  readonly succession?: SuccessionLeases;
  /** Calls back soon after commits by any process. Returns a way to stop. */
  watchCommits(listener: () => void): () => void;
  close(): Promise<void>;
}
