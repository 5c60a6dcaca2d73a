import type { ContractCall, ReadOptions } from './chain.js';

/** An entry read as plain JSON with base64 XDR, the form in which it is recorded. */
export interface RawEntryRead {
  ledger: number;
  entry: { xdr: string; lastModifiedLedger: number; liveUntilLedger: number | null } | null;
}

export type RawCallResult =
  | {
      ok: true;
      ledger: number;
      value: string;
      events: string[];
      minResourceFee: string | null;
      /** The base64 keys of the entries that the call touched, where the node says. */
      footprint?: string[];
    }
  | { ok: false; ledger: number; error: string };

/** Carries chain reads to an RPC, or to a stand-in. Null means that the read failed; nothing throws. */
export interface ChainTransport {
  /** Keys are base64 `LedgerKey`s and may repeat. Results come in the same order. */
  entries(keys: readonly string[], options?: ReadOptions): Promise<(RawEntryRead | null)[]>;
  call(call: ContractCall, options?: ReadOptions): Promise<RawCallResult | null>;
}
