import type { Network } from '../stellar/networks.js';
import type { ContractRange, Scope } from '../stellar/selectors.js';
import type { EntryType } from '../stellar/source.js';

export interface PluginFailure {
  readonly message: string;
  readonly ledger: number | null;
  readonly eventId: string | null;
  /** Failures in a row. */
  readonly count: number;
}

export interface PluginStatus {
  readonly name: string;
  readonly version: number;
  /** The first ledger that this version and these options have handled, if earlier rows could not be rebuilt. */
  readonly versionFrom: number | null;
  /** `unconfigured`: its tables are in the database, but it is not in this process's config. */
  readonly state: 'live' | 'catching-up' | 'rebuilding' | 'parked' | 'unconfigured';
  /** The last ledger that its tables reflect. */
  readonly cursor: number;
  /** How far a rebuild under way has come. */
  readonly rebuildCursor: number | null;
  /** Rises each time a rebuild replaces its tables. */
  readonly generation: number;
  /** History has appeared behind its cursor. It rebuilds once the log has no gap in its scope. */
  readonly stale: boolean;
  /** Its tables were built from a log that lacked some of its input. */
  readonly partial: boolean;
  /** Pruning waits for it. */
  readonly holdsPruning: boolean;
  readonly error: PluginFailure | null;
}

export interface ArchiveStatus {
  /** The last ledger whose events may have left the `events` table. Null until there is a file. */
  readonly through: number | null;
  readonly files: number;
  readonly bytes: number;
  readonly events: number;
  /** Why ledgers are not being moved, or which file is damaged. */
  readonly error: string | null;
}

/** The state of a database. Every process reports the same, unless the ingester cannot write to it. */
export interface Status {
  /** Null until the first contact with a source, as is `log`. */
  readonly network: Network | null;
  readonly log: {
    /** The first ledger that is meant to be held, which pruning raises. */
    readonly floor: number;
    /** Pruning has raised the floor, so no plugin can be rebuilt whole. */
    readonly pruned: boolean;
    /** Tables that opt in to retention lack their rows before this ledger. Beside an archive, it passes `floor`. */
    readonly retainedFrom: number;
    readonly cursor: number;
    readonly tip: number;
    readonly lag: number;
    /** When the source was last read with success. */
    readonly updatedAt: Date;
    readonly eventsIngested: number;
    readonly errors: number;
    /** Why ingestion is stalled; null once it moves again. */
    readonly lastError: string | null;
    readonly scope: Scope;
    /** How many addresses are followed as well, and which code. */
    readonly addresses: number;
    readonly wasm: readonly string[];
    /** False while a first backfill has put off its secondary indexes. */
    readonly indexed: boolean;
  } | null;
  /** Why ingestion is stalled, also before the first contact with a source. */
  readonly lastError: string | null;
  readonly archive: ArchiveStatus | null;
  readonly held: readonly ContractRange[];
  /** Where the log also has entry changes, which make past state exact. */
  readonly heldEntries: readonly (ContractRange & { readonly type: EntryType })[];
  /** Ledgers between the floor and the cursor that the log lacks for contracts in scope. */
  readonly gaps: readonly ContractRange[];
  /** The same, for the entry changes that plugins subscribe to. */
  readonly entryGaps: Status['heldEntries'];
  /** Where the log has transactions. */
  readonly heldTransactions: readonly ContractRange[];
  /** Where it lacks the transactions, their traces, or word of which contracts ran some code, for a plugin that asks. */
  readonly transactionGaps: readonly (ContractRange & {
    readonly type: 'transactions' | 'traces' | 'code';
  })[];
  readonly plugins: readonly PluginStatus[];
}
