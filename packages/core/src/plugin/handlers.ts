import type { xdr } from '@stellar/stellar-sdk';
import type { Knex } from 'knex';
import type { Logger } from '../base/logger.js';
import type { Chain, ReadOptions } from '../stellar/chain.js';
import type { ContractEvent } from '../stellar/events.js';
import type { Selectors } from '../stellar/selectors.js';
import type { EntryType, RawEntryChange } from '../stellar/source.js';
import type { Call, LedgerTransaction } from '../stellar/transactions.js';
import type { NewRow, Row, RowKey, Table, Tables } from '../tables/table.js';

/** Reads a table, with the batch's own writes laid over the committed rows. Rows come frozen. */
export interface TableReader<T extends Table> {
  get(key: RowKey<T>): Promise<Row<T> | undefined>;
  /** One query for many keys. Later `get`s of them cost nothing. */
  getMany(keys: readonly RowKey<T>[]): Promise<(Row<T> | undefined)[]>;
  /** The rows whose columns equal these values, in primary-key order. */
  find(where: Partial<Row<T>>): Promise<Row<T>[]>;
  /** A knex query that sees committed rows only, so its result can depend on where batches end. */
  query(): Knex.QueryBuilder;
}

/** Writes are checked at once, buffered, and flushed in bulk with the batch. */
export interface TableWriter<T extends Table> extends TableReader<T> {
  /** Adds a row whose key is new, the fastest write. A key that exists is an error. */
  insert(row: NewRow<T>): void;
  /** Adds a row, or replaces the whole row that has its key. */
  upsert(row: NewRow<T>): void;
  /** Changes some columns of a row. Gives the new row, or undefined if there is none. */
  update(key: RowKey<T>, changes: Partial<Row<T>>): Promise<Row<T> | undefined>;
  delete(key: RowKey<T>): void;
}

export type Writers<T extends Tables> = { readonly [Name in keyof T]: TableWriter<T[Name]> };

export interface WatchOptions {
  /** From the start of the log. */
  readonly from?: 'start';
  /** Follows a contract as an account is followed, wherever others name it. For a smart wallet. */
  readonly as?: 'address';
}

/**
 * A handler may run again for the same event, in a batch of any size. So it keeps all state in `db`, and
 * reads no clock, random number or network other than `chain`.
 */
export interface HandlerContext<T extends Tables = Tables> {
  readonly db: Writers<T>;
  readonly chain: Chain;
  readonly log: Logger;
  /** A table of a plugin that this one requires. Its rows are as that plugin left them after this event. */
  read<Other extends Table>(table: Other, options?: ReadOptions): TableReader<Other>;
  /** Adds a contract or an account to the `watched` subscriptions, from the start of the present ledger. */
  watch(address: string, options?: WatchOptions): void;
  /** Whether the plugin's subscriptions select this address at this ledger, as they do all when they take the whole network. */
  follows(address: string): boolean;
  /** Queues a message for sinks, such as webhooks, with the commit. Silent for history and on rebuilds. */
  notify(name: string, payload: object, contractId?: string): void;
  /** Drops the cached responses of this plugin that carry any of these tags, once the batch commits. */
  invalidate(...tags: string[]): void;
}

export interface PreloadContext<T extends Tables = Tables> extends Pick<HandlerContext<T>, 'db' | 'read'> {
  /** Fetches entries together, so that the handlers' `chain.entries` need not wait one by one. */
  prefetch(keys: readonly xdr.LedgerKey[]): Promise<void>;
}

/**
 * With no selector, it takes the config's, or else those that the other plugins name. With `addresses` and
 * another selector, it takes only what matches both.
 */
export interface ContractFilter extends Selectors {
  /** Also takes what this plugin, or one that it requires, has passed to `watch`. */
  readonly watched?: boolean;
}

export interface Subscription<T extends Tables = Tables> extends ContractFilter {
  /** Matches the first topics, each as a Symbol or a String. A list matches any of its names, and `null` any topic. */
  readonly topics?: readonly (string | readonly string[] | null)[];
  /** Fills in `event.transaction`, which needs a source with whole ledgers. */
  readonly transaction?: boolean;
  /** Without it, both types. */
  readonly type?: 'contract' | 'system';
  /** Sees a batch's matching events before any handler does, to load in bulk what they will read. */
  preload?(events: readonly ContractEvent[], context: PreloadContext<T>): Promise<unknown>;
}

export type EventHandler<T extends Tables = Tables> = (
  event: ContractEvent,
  context: HandlerContext<T>,
) => unknown;

export interface TransactionSubscription extends ContractFilter {
  /** Says that it needs the inner calls, so that the plugin counts as partial where the source has no traces. */
  readonly nested?: boolean;
}

/** `addresses` selects the calls of those addresses' transactions. */
export interface CallSubscription extends ContractFilter {
  readonly functions?: readonly string[];
  /** Also takes the calls that had no effect. */
  readonly failed?: boolean;
  /** Also takes the calls that contracts make, which needs a source with traces. */
  readonly nested?: boolean;
  /** Keeps the contracts' storage changes in the log too, so that `chain.entries` can answer as of each call. */
  readonly storage?: boolean;
}

export type TransactionHandler<T extends Tables = Tables> = (
  transaction: LedgerTransaction,
  context: HandlerContext<T>,
) => unknown;

export type CallHandler<T extends Tables = Tables> = (call: Call, context: HandlerContext<T>) => unknown;

export interface RowContext<Other extends Table, T extends Tables = Tables> extends HandlerContext<T> {
  /** Where the row was written. */
  readonly ledger: number;
  /** The row that this one replaces. Undefined if its key is new. */
  readonly previous: Row<Other> | undefined;
}

export type RowHandler<Other extends Table = Table, T extends Tables = Tables> = (
  row: Row<Other>,
  context: RowContext<Other, T>,
) => unknown;

export interface RowOptions<Other extends Table = Table, T extends Tables = Tables> {
  /** Gets each row that the plugin deletes, as it last stood. Pruning does not count. */
  onDelete?(row: Row<Other>, context: HandlerContext<T>): unknown;
}

export interface EntrySubscription extends ContractFilter {
  readonly types: readonly EntryType[];
}

/** The state in which a ledger left an entry. It follows that ledger's events. */
export interface EntryChange {
  readonly ledger: number;
  readonly closedAt: Date;
  readonly contractId: string;
  readonly type: EntryType;
  readonly key: xdr.LedgerKey;
  /** Null when the entry was removed. */
  readonly entry: xdr.LedgerEntryData | null;
  /** The entry is known not to have existed before this ledger. One that was restored did exist. */
  readonly created: boolean;
  readonly raw: RawEntryChange;
}

export interface PollContext {
  readonly chain: Chain;
  readonly log: Logger;
  /** The plugin's cursor when the round began. */
  readonly ledger: number;
  readonly signal: AbortSignal;
  /** Asks for another round at once, when this one took only a part of what is waiting. */
  again(): void;
}

/**
 * Learns from the present what no event says. Findings are recorded at the plugin's cursor and replayed
 * there on a rebuild, which is why looking and writing are two steps.
 */
export interface Poll<Finding, T extends Tables = Tables> {
  /** Findings are recorded under this name. Change it when their shape changes. */
  readonly name: string;
  /** `sync` also runs every poll before it exits. */
  readonly everySeconds: number;
  /** Also runs during a backfill, for facts that do not depend on when they are read. */
  readonly whileBehind?: boolean;
  /** Looks at committed rows and the chain, and returns only what is news: JSON, `bigint`s and dates. */
  read(context: PollContext): Promise<readonly Finding[]>;
  /** Writes one finding, under the rules of a handler. `ledger` is where it was recorded. */
  apply(finding: Finding, context: HandlerContext<T>, ledger: number): unknown;
}
