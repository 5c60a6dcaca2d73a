// The core's bookkeeping, declared for typed reads and writes. Migrations own the DDL.

import { contractActivity, events } from '../plugin/log-tables.js';
import type { PluginFailure } from '../plugin/status.js';
import type { LedgerRange } from '../stellar/ranges.js';
import type { Scope } from '../stellar/selectors.js';
import type { EntryType, LedgerMark } from '../stellar/source.js';
import { column, type ColumnSpec } from '../tables/column.js';
import { type Row, table, type Table } from '../tables/table.js';
import type { Stored } from '../tables/values.js';
import { archiveKeys, archiveSegments, archiveState } from './archive-tables.js';

/** The kinds of input whose coverage the log records. `traces` and `code` say how much is known of the others. */
export const INPUT_KINDS = [
  'events',
  'contractData',
  'account',
  'trustline',
  'transactions',
  'traces',
  'code',
] as const;

export type InputKind = (typeof INPUT_KINDS)[number];

/** What the latest ingester was configured with. Each scope is a stored `Selection`. */
export interface Followed {
  /** The events named in the config, without the watched ones. */
  readonly scope: Scope;
  /** What a subscription that names nothing gets. */
  readonly defaultScope: Scope;
  /** The top-level `contracts`, if that is set. */
  readonly contracts?: Scope;
  /** The other kinds, each with the plugins whose watched contracts and addresses it also takes. */
  readonly inputs?: readonly { kind: InputKind; scope: Scope; watchedBy: readonly string[] }[];
  readonly plugins: readonly string[];
  /** Of each plugin's code. */
  readonly fingerprints?: Readonly<Record<string, string>>;
  readonly deployment?: Deployment;
}

/** The processes that run the same plugins, with the same options, on the same input. */
export interface Deployment {
  readonly id: string;
  /** When the first of them started, in milliseconds. A deployment takes over from one that started earlier. */
  readonly startedAt: number;
}

/** A process of a later deployment, which builds its plugins' tables while the leader keeps the present ones live. */
export interface Successor {
  /** Random. Its commits check it. */
  readonly token: string;
  readonly deployment: string;
  /** The leader moves it to `building`, and from then on leaves the shadow tables alone. */
  readonly stage: 'asking' | 'building' | 'ready';
}

export const indexerCursor = table('indexer_cursor', {
  columns: {
    id: column.integer(),
    last_processed_ledger: column.integer(),
    chain_tip_ledger: column.integer(),
    events_ingested_total: column.integer(),
    errors_total: column.integer(),
    updated_at: column.timestamp(),
    database_id: column.text(),
    /** Null until the first contact with a source. */
    passphrase: column.text().nullable(),
    start_ledger: column.integer(),
    pruned_below: column.integer(),
    /** Beside an archive, which keeps the log: plugins' rows before this ledger may have been pruned. */
    retained_from: column.integer(),
    /** Earlier ledgers were history when the database began. */
    live_from: column.integer(),
    last_seq: column.integer(),
    /** The last `number` in `late_enrichments`. */
    last_enrichment: column.integer(),
    /** Rises with each new leader, whose commits check it. */
    epoch: column.integer(),
    /** Rises by one with each commit that can make a cached answer stale. */
    revision: column.integer(),
    /** Rises with each change to `held_ranges` or `watched_contracts`, so that they need not be read again. */
    selectors_revision: column.integer(),
    indexed: column.boolean(),
    last_error: column.text().nullable(),
    last_hash: column.text().nullable(),
    mark: column.json<LedgerMark>().nullable(),
    followed: column.json<Followed>().nullable(),
    /** Counts only while its process holds the lease of succession. */
    successor: column.json<Successor>().nullable(),
    prune_blockers: column.json<readonly string[]>(),
  },
  primaryKey: ['id'],
  durable: true,
});

export type LogState = Row<typeof indexerCursor>;

/** The first ledger that the log is meant to hold. */
export function floorOf(log: LogState): number {
  return Math.max(log.start_ledger, log.pruned_below);
}

export const heldRanges = table('held_ranges', {
  columns: {
    kind: column.oneOf(...INPUT_KINDS),
    /** A key of a `Selection`. */
    contract_id: column.text(),
    from_ledger: column.integer(),
    /** Null while the range grows with the cursor, so that a commit need not touch it. */
    to_ledger: column.integer().nullable(),
  },
  primaryKey: ['kind', 'contract_id', 'from_ledger'],
  durable: true,
});

/** The members of each key that stands for many addresses. */
export const addressSets = table('address_sets', {
  columns: { key: column.text(), addresses: column.json<readonly string[]>() },
  primaryKey: ['key'],
  durable: true,
});

/** History that workers have been asked to fetch, and that the leader therefore leaves alone. */
export const queuedRanges = table('queued_ranges', {
  columns: { from_ledger: column.integer(), to_ledger: column.integer() },
  primaryKey: ['from_ledger', 'to_ledger'],
  durable: true,
});

/** Finds an address's events. It has no primary key, so that a first backfill only appends to it. */
export const eventAddresses = table('event_addresses', {
  columns: {
    /** A part of the address, which others may share. */
    key: column.text(),
    ledger: column.integer(),
    /** The `seq`s of events, between commas. Some may have left the log. */
    seqs: column.text(),
  },
  primaryKey: ['key', 'ledger'],
  durable: true,
});

export const entryChanges = table('entry_changes', {
  columns: {
    ledger: column.integer(),
    key: column.text(),
    contract_id: column.address(),
    entry_type: column.oneOf<EntryType>('contractData', 'account', 'trustline'),
    ledger_closed_at: column.timestamp(),
    entry: column.text().nullable(),
    created: column.boolean().default(false),
  },
  primaryKey: ['ledger', 'key'],
  durable: true,
});

/** Its last column, `data`, holds bytes, which no declared column can. */
export const ledgerTransactions = table('ledger_transactions', {
  columns: {
    ledger: column.integer(),
    count: column.integer(),
    /** Of their XDR in base64. */
    size: column.integer(),
  },
  primaryKey: ['ledger'],
  durable: true,
});

export const codeRuns = table('code_runs', {
  columns: {
    ledger: column.integer(),
    tx_hash: column.text(),
    contract_id: column.address(),
    wasm: column.text(),
  },
  primaryKey: ['ledger', 'tx_hash', 'contract_id'],
  durable: true,
});

export const plugins = table('plugins', {
  columns: {
    name: column.text(),
    /** In the order of creation, each with whether it is durable. */
    tables: column.json<readonly { name: string; durable: boolean }[]>(),
    migrations: column.json<readonly string[]>(),
    notified_ledger: column.integer().default(0),
    /** Ledgers whose inputs all count as listed in `applied_inputs`. */
    applied_ledgers: column.json<LedgerRange>().nullable(),
    rebuild_request: column.oneOf('whole', 'partial').nullable(),
  },
  primaryKey: ['name'],
  durable: true,
});

/** A table's declaration as JSON. Postgres would reorder the keys of an object of columns. */
export interface StoredDeclaration extends Omit<Table, 'columns'> {
  readonly columns: readonly (readonly [name: string, spec: ColumnSpec])[];
}

/** A plugin has live tables, and during a rebuild also shadow ones. */
export const pluginCursors = table('plugin_cursors', {
  columns: {
    plugin: column.text(),
    build: column.oneOf('live', 'shadow'),
    generation: column.integer(),
    version: column.integer(),
    /** Of the version, table shapes and options. Code with another fingerprint must not write these tables. */
    fingerprint: column.text(),
    /** Of the subscribed contracts and the required plugins' generations. A change makes the tables stale. */
    basis: column.text(),
    scope: column.json<Scope>(),
    /** What it subscribes to besides events. */
    kinds: column.json<readonly InputKind[]>(),
    /** For each table that another plugin reads, the first ledger that `row_history` covers. */
    history: column.json<Readonly<Record<string, number>>>(),
    /** How its tables were declared. Null until it has run in the second format. */
    tables: column.json<readonly StoredDeclaration[]>().nullable(),
    /** Where the present code took over, if its rows could not be rebuilt. */
    version_from: column.integer().nullable(),
    /** 0 until the first step. */
    cursor: column.integer(),
    row_seq: column.integer(),
    /** For each table, the columns in which a row may ever have changed. No row leaves a filter on the others. */
    changing: column.json<Readonly<Record<string, readonly string[]>>>(),
    stale: column.boolean(),
    partial: column.boolean(),
    failure: column.json<PluginFailure>().nullable(),
  },
  primaryKey: ['plugin', 'build'],
  durable: true,
});

export type BuildState = Row<typeof pluginCursors>;

/** Failures in a row after which a plugin counts as parked. */
export const PARKED_AFTER = 3;

/** The `from_ledger` of a contract whose whole history is wanted. */
export const FROM_START = 1;

/** In the place of a plugin, for the addresses that the operator has added to the config's. */
export const OPERATOR = '';

export const watchedContracts = table('watched_contracts', {
  columns: {
    plugin: column.text(),
    generation: column.integer(),
    /** The key of one contract or one address. */
    contract_id: column.text(),
    from_ledger: column.integer(),
  },
  primaryKey: ['plugin', 'generation', 'contract_id'],
  durable: true,
});

export const chainReads = table('chain_reads', {
  columns: {
    plugin: column.text(),
    /** The ledger being handled. The result names the one that the RPC had reached. */
    ledger: column.integer(),
    /** A hash of the key or the call. */
    request: column.text(),
    result: column.json<unknown>(),
  },
  primaryKey: ['plugin', 'ledger', 'request'],
  durable: true,
});

/** The inputs whose handlers wrote to a durable table, so that a rebuild does not apply them again. */
export const appliedInputs = table('applied_inputs', {
  columns: { plugin: column.text(), position: column.text(), ledger: column.integer() },
  primaryKey: ['plugin', 'position'],
  durable: true,
});

/** What each write replaced, in the tables that other plugins subscribe to, or read as of an event. */
export const rowHistory = table('row_history', {
  columns: {
    plugin: column.text(),
    generation: column.integer(),
    table_name: column.text(),
    /** A hash of the primary key, which can be too long to share an index entry with a position. */
    key: column.text(),
    position: column.text(),
    ledger: column.integer(),
    /** Null for a write that no input of that ledger caused, such as a poll's. */
    closed_at: column.timestamp().nullable(),
    /** The primary key in its stored form. */
    key_values: column.json<readonly Stored[]>(),
    /** The row in its stored form, or null if there was none. */
    previous: column.json<Readonly<Record<string, Stored>>>().nullable(),
  },
  primaryKey: ['plugin', 'generation', 'table_name', 'key', 'position'],
  durable: true,
});

/** The keys of deleted rows, for streams. */
export const deletedRows = table('deleted_rows', {
  columns: {
    plugin: column.text(),
    generation: column.integer(),
    table_name: column.text(),
    seq: column.integer(),
    key: column.json<Readonly<Record<string, Stored>>>(),
  },
  primaryKey: ['plugin', 'generation', 'table_name', 'seq'],
  durable: true,
});

/** A deletion is forgotten once its table has one that is this much later in `seq`. */
export const DELETIONS_KEPT = 1_000_000;

/** The events whose `enriched` changed after they were stored, numbered in commit order. */
export const lateEnrichments = table('late_enrichments', {
  columns: { event_id: column.text(), ledger: column.integer(), number: column.integer() },
  primaryKey: ['event_id'],
  durable: true,
});

/** Where the counters stood as each leader began. A restored copy parts from its original at such a point. */
export const terms = table('terms', {
  columns: {
    epoch: column.integer(),
    /** Random, since a copy counts the same epochs. */
    token: column.text(),
    counters: column.json<Readonly<Record<string, number>>>(),
  },
  primaryKey: ['epoch'],
  durable: true,
});

export const pollFindings = table('poll_findings', {
  columns: {
    id: column.serial(),
    plugin: column.text(),
    ledger: column.integer(),
    poll: column.text(),
    finding: column.text(),
  },
  primaryKey: ['id'],
  durable: true,
});

export const notifications = table('notifications', {
  columns: {
    id: column.serial(),
    key: column.text(),
    plugin: column.text(),
    name: column.text(),
    contract_id: column.address().nullable(),
    ledger: column.integer(),
    payload: column.json<unknown>(),
  },
  primaryKey: ['id'],
  durable: true,
});

export const sinkCursors = table('sink_cursors', {
  columns: {
    plugin: column.text(),
    sink: column.text(),
    seq: column.integer(),
    notification_id: column.integer(),
    failure: column.json<PluginFailure>().nullable(),
  },
  primaryKey: ['plugin', 'sink'],
  durable: true,
});

/** The tables that have a `plugin` column. */
export const perPluginTables = [
  pluginCursors,
  watchedContracts,
  chainReads,
  appliedInputs,
  rowHistory,
  deletedRows,
  pollFindings,
  notifications,
  sinkCursors,
];

export const coreTableNames: readonly string[] = [
  ...[
    events,
    contractActivity,
    indexerCursor,
    heldRanges,
    queuedRanges,
    addressSets,
    eventAddresses,
    entryChanges,
    ledgerTransactions,
    codeRuns,
    lateEnrichments,
    archiveState,
    archiveSegments,
    archiveKeys,
    terms,
    plugins,
    ...perPluginTables,
  ].map(({ name }) => name),
  'starwake_migrations',
  'starwake_migrations_lock',
];
