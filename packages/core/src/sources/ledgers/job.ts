// What passes between the main thread and a worker. Contracts are in hex here, and addresses in hex XDR.

import type { CodeRun, EntryType, RawEntryChange, RawEvent, RawTransaction } from '../../stellar/source.js';

/** Each list is made by `packKeys`. */
export interface PackedSelection {
  readonly isAll: boolean;
  readonly contracts: SharedArrayBuffer;
  readonly addresses: SharedArrayBuffer;
}

export interface Wanted {
  /** Of events and entry changes. */
  readonly selection: PackedSelection;
  readonly entryTypes: readonly EntryType[];
  /** With `wasm`, also those whose footprint has that code. */
  readonly transactions?: PackedSelection;
  readonly wasm: readonly string[];
  /** Needed to find a transaction's envelope, and the contract of an account or a trustline. */
  readonly passphrase: string;
}

/** What a ledger shows of the code that ran in a transaction whose footprint has some that is asked for. */
export interface CodeEvidence {
  readonly txHash: string;
  /** All hashes in the footprint. No other code can have run. */
  readonly footprint: readonly string[];
  /** The contracts that were called, emitted an event or wrote to their storage. */
  active: readonly string[];
  /** Of each instance that it wrote: the code's hash, or null for an asset's contract. */
  readonly instances: { contractId: string; before: string | null; after: string | null }[];
}

export interface Job {
  /** A lake's compressed batch, or one `LedgerCloseMeta` in base64. */
  readonly input: Uint8Array | string;
  readonly wanted: Wanted;
}

/** What is in scope of one ledger. */
export interface Ledger {
  sequence: number;
  closeTime: number;
  hash: string;
  previousHash: string;
  events: RawEvent[];
  changes: RawEntryChange[];
  transactions: RawTransaction[];
  evidence: CodeEvidence[];
  /** Made of the evidence, on the main thread. */
  runs?: CodeRun[];
}

export interface Failure {
  /** Absent when the input broke before it named a ledger. */
  readonly ledger?: number;
  readonly reason: string;
  readonly needsUpgrade: boolean;
}

/** The ledgers before a failure are good. */
export interface Outcome {
  readonly ledgers: Ledger[];
  readonly failure?: Failure;
}
