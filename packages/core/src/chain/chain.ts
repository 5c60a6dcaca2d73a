import type { xdr } from '@stellar/stellar-sdk';
import type { Value } from '../decode/value.js';

export interface LedgerEntry {
  readonly data: xdr.LedgerEntryData;
  readonly lastModifiedLedger: number;
  /** 0 for an archived entry, whose value is still right. Null for kinds that never expire. */
  readonly liveUntilLedger: number | null;
}

export interface EntryRead {
  /** The ledger that the RPC had reached when it answered. */
  readonly ledger: number;
  /** Null when no such entry exists. */
  readonly entry: LedgerEntry | null;
}

export type CallResult =
  | {
      readonly ok: true;
      readonly ledger: number;
      readonly value: Value;
      readonly scValue: xdr.ScVal;
      readonly events: readonly xdr.DiagnosticEvent[];
      readonly minResourceFee: bigint | null;
    }
  /** The contract itself failed, or has no such function. */
  | { readonly ok: false; readonly ledger: number; readonly error: string };

export interface ContractCall {
  contract: string;
  function: string;
  args?: readonly xdr.ScVal[];
  /** The `G…` account that the call is simulated from. */
  source?: string;
}

/**
 * Reads of the chain as it is now, not as it was at an event's ledger.
 *
 * Nothing here throws or waits long: a read gives null when no RPC is configured or it does not answer.
 * Store null then, and try again in a `poll`. In a handler, a read that succeeded is recorded, and a
 * rebuild gets the same answer without the network.
 */
export interface Chain {
  /** One result for each key, in the same order. Any number of keys; they are fetched in batches. */
  entries(keys: readonly xdr.LedgerKey[]): Promise<(EntryRead | null)[]>;
  /** Simulates a call. Nothing is submitted. */
  call(call: ContractCall): Promise<CallResult | null>;
}
