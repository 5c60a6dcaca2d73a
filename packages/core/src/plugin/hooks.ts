import type { Knex } from 'knex';
import { AsyncSeriesHook, AsyncSeriesWaterfallHook, SyncBailHook } from 'tapable';
import type { Json } from '../base/json.js';
import type { ContractEvent } from '../stellar/events.js';
import type { LedgerRange } from '../stellar/ranges.js';
import type { RawEvent, Source } from '../stellar/source.js';
import type { Table, Tables } from '../tables/table.js';
import type { HandlerContext } from './handlers.js';
import type { StoredEvent } from './log-tables.js';

/** The parts of Starwake that a process can run. */
export type Role = 'ingest' | 'api' | 'worker';

/** What one transaction changed. */
export interface Commit {
  /** The raw events that it added to the log. */
  readonly events: readonly RawEvent[];
  /** The ledger that the log reaches afterwards. */
  readonly cursor: number;
  readonly plugins: readonly {
    readonly name: string;
    readonly tables: readonly string[];
    /** The cache tags that its handlers invalidated. */
    readonly tags: readonly string[];
    /** True when all of its rows may have changed, as after a rebuild or pruning. */
    readonly reset: boolean;
  }[];
}

export interface BeforeCommitContext extends LedgerRange {
  /** The open transaction, under this plugin's savepoint. Its buffered rows are already in it. */
  readonly transaction: Knex.Transaction;
  /** The name that a table has in this transaction, which differs during a rebuild. */
  tableName(table: Table): string;
}

export interface PruneContext {
  /** Events of ledgers below this one are leaving the `events` table. */
  readonly before: number;
  /** They are moving to the archive, and are not being pruned, so delete nothing of your own. */
  readonly isArchiving: boolean;
  /** Spares the events whose ids this query selects, for as long as it selects them. */
  keepEvents(ids: Knex.QueryBuilder): void;
}

/**
 * Tapable hooks. Each plugin has its own set, so the host can name it in errors and time its taps.
 *
 * `ledgerEnd`, `beforeWrite` and `beforeCommit` are part of handling: they run again on a rebuild, and a
 * failure undoes the plugin's batch. A failure in `source` or `start` stops the start-up, and one in
 * `prune` stops that round of pruning. In any other hook it is logged, and indexing goes on.
 */
export interface Hooks<T extends Tables = Tables> {
  /** Before anything is indexed or served. */
  readonly start: AsyncSeriesHook<[{ readonly roles: readonly Role[] }]>;
  /** Returns a source to use instead of the configured one, or one that wraps it. */
  readonly source: AsyncSeriesWaterfallHook<[Source | null]>;
  /** A batch has come from the source. It is frozen: no hook can drop or alter a raw event. */
  readonly batch: AsyncSeriesHook<[LedgerRange & { readonly events: readonly RawEvent[] }]>;
  /** Returns the value of an event's `enriched` column, or undefined to leave it to the next plugin. */
  readonly enrich: SyncBailHook<[ContractEvent], Json | undefined>;
  /** After each ledger in which this plugin handled any input. */
  readonly ledgerEnd: AsyncSeriesHook<
    [{ readonly ledger: number; readonly closedAt: Date }, HandlerContext<T>]
  >;
  /** After the handlers of a batch, before its transaction opens. */
  readonly beforeWrite: AsyncSeriesHook<[LedgerRange, HandlerContext<T>]>;
  /** Inside the transaction, which it holds up: never wait for the network here. */
  readonly beforeCommit: AsyncSeriesHook<[BeforeCommitContext]>;
  /** After each batch joins the log. Best effort, and never repeated; a `sink` misses nothing. */
  readonly afterCommit: AsyncSeriesHook<[Commit]>;
  /** Each time the log reaches the source's end after having been behind. */
  readonly caughtUp: AsyncSeriesHook<[{ readonly ledger: number }]>;
  /** About once a second while indexing, and once before `sync` exits. */
  readonly tick: AsyncSeriesHook<[{ readonly ledger: number; readonly caughtUp: boolean }]>;
  /** Before each round of pruning. */
  readonly prune: AsyncSeriesHook<[PruneContext]>;
  /** At a clean stop, while the database is still open. */
  readonly stop: AsyncSeriesHook<[]>;
}

export function createHooks(): Hooks {
  return {
    start: new AsyncSeriesHook(['process']),
    source: new AsyncSeriesWaterfallHook(['source']),
    batch: new AsyncSeriesHook(['batch']),
    enrich: new SyncBailHook(['event']),
    ledgerEnd: new AsyncSeriesHook(['ledger', 'context']),
    beforeWrite: new AsyncSeriesHook(['range', 'context']),
    beforeCommit: new AsyncSeriesHook(['context']),
    afterCommit: new AsyncSeriesHook(['commit']),
    caughtUp: new AsyncSeriesHook(['position']),
    tick: new AsyncSeriesHook(['position']),
    prune: new AsyncSeriesHook(['context']),
    stop: new AsyncSeriesHook([]),
  };
}

/** A message that a handler passed to `notify`. */
export interface Notification {
  /** Rises in commit order. A restored database uses the same numbers again, for other messages. */
  readonly id: number;
  /** Names the message by its cause, so it is the same after a restore. Tell repeats by this. */
  readonly key: string;
  readonly plugin: string;
  readonly name: string;
  readonly contractId: string | null;
  readonly ledger: number;
  readonly payload: Json;
}

export interface SinkBatch {
  /** In commit order. Those marked `backfilled` are history, and should alert no one. */
  readonly events: readonly StoredEvent[];
  readonly notifications: readonly Notification[];
  readonly signal: AbortSignal;
}

/**
 * Receives everything that is committed, at least once, behind a cursor of its own. A sink that fails is
 * retried, and never slows ingestion. Pruning waits for it.
 */
export interface Sink {
  readonly name: string;
  /** Where a new sink begins: with what the log holds (the default), or with what comes next. */
  readonly from?: 'start' | 'now';
  write(batch: SinkBatch): unknown;
}
