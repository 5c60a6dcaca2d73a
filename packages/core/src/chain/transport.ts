import type { ContractCall } from './chain.js';

/** An entry read as plain JSON with base64 XDR, the form in which it is recorded. */
export interface RawEntryRead {
  ledger: number;
  entry: { xdr: string; lastModifiedLedger: number; liveUntilLedger: number | null } | null;
}

export type RawCallResult =
  | { ok: true; ledger: number; value: string; events: string[]; minResourceFee: string | null }
  | { ok: false; ledger: number; error: string };

/** Carries chain reads to an RPC, or to a stand-in. Null means that the read failed; nothing throws. */
export interface ChainTransport {
  /** Keys are base64 `LedgerKey`s and may repeat. Results come in the same order. */
  entries(keys: readonly string[]): Promise<(RawEntryRead | null)[]>;
  call(call: ContractCall): Promise<RawCallResult | null>;
}
