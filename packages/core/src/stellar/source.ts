import type { Scope, Selection } from './selectors.js';

/** An event as the chain holds it. Topics and value are base64 ScVals. */
export interface RawEvent {
  readonly id: string;
  /** Empty for the rare event that has no contract. */
  readonly contractId: string;
  readonly type: 'contract' | 'system';
  readonly ledger: number;
  /** RFC 3339 in UTC: `2026-07-21T18:01:10Z`. */
  readonly closedAt: string;
  readonly txHash: string;
  /** False only for the fee events of a failed transaction. */
  readonly inSuccessfulCall: boolean;
  readonly topics: readonly string[];
  readonly value: string;
}

/** Accounts belong to the native asset's contract, and trustlines to their asset's. */
export type EntryType = 'contractData' | 'account' | 'trustline';

/** The state in which a ledger left an entry that it wrote. Eviction for archival is not a change. */
export interface RawEntryChange {
  readonly ledger: number;
  readonly closedAt: string;
  readonly contractId: string;
  readonly type: EntryType;
  /** Base64 `LedgerKey`. */
  readonly key: string;
  /** Base64 `LedgerEntryData`, or null when the entry was removed. */
  readonly entry: string | null;
  /** True if the entry did not exist before this ledger, not even in the archive. Absent if it did, or if the source cannot tell. */
  readonly created?: true;
}

/** A transaction as the chain holds it, with what its meta adds. XDR is in base64. */
export interface RawTransaction {
  readonly ledger: number;
  readonly closedAt: string;
  /** From 1, in the order of applying. */
  readonly index: number;
  readonly hash: string;
  /** A `TransactionEnvelope`. */
  readonly envelope: string;
  /** A `TransactionResult`. */
  readonly result: string;
  /** What the payer lost, in stroops. In protocol 20, the result of a fee bump overstates it. */
  readonly feeCharged: string;
  /** The ScVal that a successful host function gave. */
  readonly returnValue: string | null;
  /** The `fn_call` and `fn_return` events, as `DiagnosticEvent`s. Null if it ran the host, and the source has no trace. */
  readonly trace: readonly string[] | null;
  /** How many events it emitted, fee events included. */
  readonly eventCount: number;
  /** The contracts that it calls, that its footprint lets it call, or that emit one of its events. */
  readonly contracts: readonly string[];
  /** Those that send it or one of its operations, pay for it, or are in a topic of its events. None is muxed. */
  readonly addresses: readonly string[];
}

/** A contract ran this code in a transaction. */
export interface CodeRun {
  readonly ledger: number;
  readonly txHash: string;
  readonly contractId: string;
  /** Null if it may have been the code that was asked for, and the source cannot tell. */
  readonly wasm: string | null;
}

/** A ledger with its close time in Unix seconds. Two marks that contradict each other reveal a reset. */
export interface LedgerMark {
  readonly ledger: number;
  readonly closeTime: number;
}

/** Everything in scope from a run of whole ledgers. */
export interface SourceBatch {
  readonly from: number;
  /** Inclusive. */
  readonly to: number;
  /** In id order. */
  readonly events: readonly RawEvent[];
  /** In ledger and key order. Absent where the source cannot see entries, as with `getEvents`. */
  readonly changes?: readonly RawEntryChange[];
  /** In chain order. Absent where the source cannot see them. */
  readonly transactions?: readonly RawTransaction[];
  /** Every run of the code in `request.wasm`. Absent where the source cannot see that. */
  readonly runs?: readonly CodeRun[];
  /** The newest ledger that the source knew of. */
  readonly tip: number;
  /** Ledgers whose close time came with this batch, such as the oldest and newest that an RPC holds. */
  readonly marks: readonly LedgerMark[];
  /** Hex hashes of ledgers `from - 1` and `to`, where the source has them. */
  readonly hashes?: { readonly previous: string; readonly last: string };
}

export interface SourceRequest {
  readonly from: number;
  /** Inclusive. Without it, reading ends at the source's present end. */
  readonly to?: number;
  /** All, when addresses or code are followed. A batch may hold more than was asked for. */
  readonly contracts: Scope;
  /** The events and entry changes that will be kept. A source that can filter by it may leave out the rest. */
  readonly selection?: Selection;
  /** The same and more, apart for each kind of input, such as `events` or `traces`. */
  readonly wanted?: ReadonlyMap<string, Selection>;
  /** The transactions that are wanted, if any are. */
  readonly transactions?: Selection;
  /** The hashes of the code whose runs are wanted. */
  readonly wasm?: readonly string[];
  /** The kinds of entry whose changes are wanted, for the same contracts. */
  readonly entryTypes: readonly EntryType[];
  readonly signal: AbortSignal;
}

/** Whether a request needs more than `getEvents` shows. */
export function needsWholeLedgers({ entryTypes, transactions, wasm = [] }: SourceRequest): boolean {
  return entryTypes.length > 0 || transactions !== undefined || wasm.length > 0;
}

export interface SourceExtent {
  /** Null when the source does not say which network it is from. */
  readonly passphrase: string | null;
  /** The inclusive ranges on offer now, in order. Empty while the source holds nothing. */
  readonly ranges: readonly { readonly from: number; readonly to: number }[];
  /** Where a new database starts when no `startLedger` is set: an RPC's tip, a local lake's beginning. */
  readonly defaultStart: number;
  readonly marks: readonly LedgerMark[];
}

/**
 * Where ledgers come from. A source retries passing faults for a while, then throws a retryable
 * `StarwakeError`. Any other error stops the run.
 */
export interface Source {
  /** For logs; holds no secret. */
  readonly name: string;
  /** It may hold only some contracts, so it is never asked for more than will be kept. */
  readonly isSelective?: boolean;
  /** Cheap enough to call at every poll. */
  extent(signal: AbortSignal): Promise<SourceExtent>;
  /**
   * Yields batches that join without a gap, the first starting at `request.from`, none passing
   * `request.to`. It ends early, perhaps with no batch at all, where it does not hold the next ledger:
   * past its tip, or below its floor. It never skips.
   */
  read(request: SourceRequest): AsyncIterable<SourceBatch>;
  close?(): Promise<void>;
}
