// What passes between the main thread and a worker. Contracts are in hex here, not strkeys.

import type { EntryType, RawEntryChange, RawEvent } from '../../stellar/source.js';

export interface Wanted {
  readonly contracts: 'all' | readonly string[];
  readonly entryTypes: readonly EntryType[];
  /** Needed to tell which contract an account or a trustline belongs to. */
  readonly passphrase: string;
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
