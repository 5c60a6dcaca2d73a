import { xdr } from '@stellar/stellar-sdk';
import type { CallResult, Chain, ContractCall, EntryRead, ReadOptions } from './chain.js';
import { toValue } from './scval.js';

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

export function toBase64(value: { toXdr(): Uint8Array }): string {
  return Buffer.from(value.toXdr()).toString('base64');
}

/** Stands in when no RPC is configured. */
export const noTransport: ChainTransport = {
  entries: async (keys) => keys.map(() => null),
  call: async () => null,
};

/** The typed face of a transport. An answer that cannot be decoded counts as a failed read. */
export function chainOver(transport: ChainTransport): Chain {
  return {
    entries: async (keys, options) =>
      (await transport.entries(keys.map(toBase64), options)).map((read) =>
        decodeOrNull(read, decodeEntryRead),
      ),
    call: async (call, options) => decodeOrNull(await transport.call(call, options), decodeCallResult),
  };
}

function decodeOrNull<Raw, Decoded>(raw: Raw | null, decode: (raw: Raw) => Decoded): Decoded | null {
  try {
    return raw && decode(raw);
  } catch {
    return null;
  }
}

function decodeEntryRead({ ledger, entry }: RawEntryRead): EntryRead {
  if (!entry) return { ledger, entry };
  const { lastModifiedLedger, liveUntilLedger } = entry;
  const data = xdr.LedgerEntryData.fromXdr(entry.xdr, 'base64');
  return { ledger, entry: { data, lastModifiedLedger, liveUntilLedger } };
}

function decodeCallResult(result: RawCallResult): CallResult {
  if (!result.ok) return { ok: false, ledger: result.ledger, error: result.error };
  const scValue = xdr.ScVal.fromXdr(result.value, 'base64');
  return {
    ok: true,
    ledger: result.ledger,
    value: toValue(scValue),
    scValue,
    events: result.events.map((event) => xdr.DiagnosticEvent.fromXdr(event, 'base64')),
    minResourceFee: result.minResourceFee === null ? null : BigInt(result.minResourceFee),
  };
}
