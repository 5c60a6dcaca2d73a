import { xdr } from '@stellar/stellar-sdk';
import { toValue } from '../decode/scval.js';
import type { CallResult, Chain, EntryRead } from './chain.js';
import type { ChainTransport, RawCallResult, RawEntryRead } from './transport.js';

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
