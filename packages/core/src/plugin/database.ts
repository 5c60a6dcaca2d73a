import type { Knex } from 'knex';
import type { Json } from '../base/json.js';
import type { EntryType } from '../stellar/source.js';
import type { Dialect, ListQuery, TableQueries } from '../tables/queries.js';
import type { Link, NewRow, Row, RowKey, Table } from '../tables/table.js';
import { events, type StoredEvent } from './log-tables.js';
import type { Status } from './status.js';

export interface PublicTable {
  readonly table: Table;
  /** Null for the raw log and its count of each contract's events. */
  readonly plugin: string | null;
}

/** Exact arithmetic on amount columns, as SQL for either database. */
export interface AmountSql {
  /** The sum as a decimal string, `'0'` over no rows: `select({ total: amounts.sum('amount') })`. */
  sum(column: string): Knex.Raw;
  /** An expression that sorts as the amounts do. It takes a column, or an expression such as `sum`. */
  sortKey(amount: string | Knex.Raw): Knex.Raw;
}

/** The database outside of handlers: for routes, polls, sinks, tasks and commands. */
export interface Database {
  readonly dialect: Dialect;
  /** For reads, on connections of its own. Dates, booleans and `bigint`s bind alike on both databases. */
  readonly knex: Knex;
  readonly amounts: AmountSql;
  /** The raw log and every plugin's public tables, as they are now. A new array follows a rebuild that changes one. */
  readonly publicTables: readonly PublicTable[];
  /** Typed reads of any declared table, inside `transaction` if one is given. */
  table<T extends Table>(table: T, transaction?: Knex.Transaction): TableQueries<T>;
  /** A table's relations and inverses that can be followed now. None leads to a private table. */
  relationsOf(table: Table): readonly Link[];
  /**
   * Runs reads that all see the database as of one commit. `work` must read only through what it is given, and
   * may be run again if a rebuild replaces a table meanwhile. Keep it short: it holds a connection.
   */
  snapshot<Result>(work: (snapshot: Snapshot) => Promise<Result>): Promise<Result>;
  /** For writes to durable tables. Keep it short: on SQLite it holds the only write lock. */
  transaction<Result>(work: (transaction: Knex.Transaction) => Promise<Result>): Promise<Result>;
  /** Checks a row, fills in its defaults, and gives it in the form that a knex insert needs. */
  encode<T extends Table>(table: T, row: NewRow<T>): Record<string, unknown>;
  /** Fills in `events.enriched` after the fact. */
  enrich(values: readonly { readonly eventId: string; readonly enriched: Json }[]): Promise<void>;
  status(): Promise<Status>;
  /**
   * The ledger from which all input of this kind about a contract or an address is held, up to the cursor.
   * Null if it is not followed, in which case the log has only what other selectors happened to bring.
   */
  followedSince(query: FollowedQuery): Promise<number | null>;
  /**
   * Events of the database and its archive, newest first. Where no index narrows it, one search looks at about
   * 100,000 events of each. It gives a 503 if it needs the archive and cannot read it.
   */
  findEvents(query: EventQuery): Promise<FoundEvents>;
  /** A ledger that parts the events before this time from the others, in the database and its archive. */
  firstLedgerFrom(time: Date): Promise<number>;
  /** The last ledger whose events may have left the `events` table for the archive. Null if none has. */
  archivedThrough(): Promise<number | null>;
  /** Calls back soon after each commit, in whichever process it was made. Returns a way to stop. */
  onCommit(listener: () => void): () => void;
  /** The rows of `events` or of a derived table, as they commit. A malformed `after` gives a 400. */
  follow<T extends Table>(table: T, query: FollowQuery<T>): AsyncGenerator<Change<T>, void>;
}

/** The reads of `Database`, as of one commit. */
export interface Snapshot {
  readonly knex: Knex;
  table<T extends Table>(table: T): TableQueries<T>;
  status(): Promise<Status>;
}

/** An event must meet all that is given. */
export interface EventQuery {
  readonly ledger?: { readonly gte?: number; readonly lte?: number };
  /** Any of these, up to 200. */
  readonly contracts?: readonly string[];
  /** In any topic. A muxed address counts as its base. */
  readonly address?: string;
  readonly name?: string;
  readonly txHash?: string;
  readonly eventId?: string;
  /** Only events with a lower id. */
  readonly before?: string;
  readonly limit: number;
  /** Any other condition, which must then be given both ways: as SQL, and as a test of an archived event. */
  readonly modify?: ListQuery<typeof events>['modify'];
  readonly matches?: (event: StoredEvent) => boolean;
}

export interface FoundEvents {
  readonly found: StoredEvent[];
  /** The last ledger that was searched, if the bound ended the search. Go on with the ledgers below it. */
  readonly stoppedAt?: number;
}

export interface FollowedQuery {
  readonly kind: 'events' | 'transactions' | 'traces' | EntryType;
  /** Following either is enough. */
  readonly contract?: string;
  readonly address?: string;
  /** Asks about this plugin's tables, which may take less than the log holds, or be behind it. */
  readonly plugin?: string;
}

export interface FollowQuery<T extends Table> extends Pick<ListQuery<T>, 'where' | 'anyOf' | 'modify'> {
  /** An earlier change's cursor, or a row's `seq`. Without it, only what commits from now on. */
  after?: string;
  /** The condition of `modify`, for a row in memory. Without it, each commit costs a query, and archived events count as pruned. */
  matches?: (row: Row<T>) => boolean;
  /** For a `matches` that looks at `events.enriched`: tests an event again when that is filled in late. */
  awaitsEnrichment?: boolean;
  /** Ends the changes. */
  signal: AbortSignal;
}

/**
 * A row as it now stands; the key of one that was deleted or no longer matches; word that rows given before
 * may be wrong or incomplete; or only how far the reading has come. The first change is always a `position`.
 */
export type Change<T extends Table = Table> = { readonly cursor: string } & (
  | { readonly type: 'row'; readonly row: Row<T> }
  | { readonly type: 'remove'; readonly key: RowKey<T> }
  | { readonly type: 'reset'; readonly reason: 'replaced' | 'pruned' }
  | { readonly type: 'position' }
);

/** Whether the table has a `seq` to follow. */
export function isFollowable(table: Table): boolean {
  return !table.durable || table.name === events.name;
}
