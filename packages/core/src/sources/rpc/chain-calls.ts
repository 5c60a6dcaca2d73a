import { Account, Contract, TransactionBuilder, xdr } from '@stellar/stellar-sdk';
import type { ContractCall } from '../../chain/chain.js';
import { toBase64 } from '../../chain/reader.js';
import type { RawCallResult, RawEntryRead } from '../../chain/transport.js';
import type { RpcCall } from './endpoint.js';
import { isLedger } from './node-extent.js';

/** A simulation checks neither its source nor its signatures. */
const NOBODY = 'GAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAWHF';

interface EntryItem {
  key?: string;
  xdr?: string;
  lastModifiedLedgerSeq?: number;
  liveUntilLedgerSeq?: number;
}

/** Missing entries leave no placeholder in the answer, so the others are matched by key. */
export function entriesCall(keys: readonly string[]): RpcCall<Map<string, RawEntryRead>> {
  return {
    method: 'getLedgerEntries',
    params: { keys },
    read({ entries, latestLedger: ledger }) {
      const items: unknown = entries ?? [];
      if (!isLedger(ledger) || !Array.isArray(items)) return null;
      const reads = new Map<string, RawEntryRead>(keys.map((key) => [key, { ledger, entry: null }]));
      for (const item of items as (EntryItem | null)[]) {
        const { key = '', xdr: data, lastModifiedLedgerSeq = 0, liveUntilLedgerSeq = null } = item ?? {};
        if (!reads.has(key) || typeof data !== 'string') return null;
        const entry = {
          xdr: data,
          lastModifiedLedger: lastModifiedLedgerSeq,
          liveUntilLedger: liveUntilLedgerSeq,
        };
        reads.set(key, { ledger, entry });
      }
      return reads;
    },
  };
}

/** Throws for a call that cannot be put in an envelope, such as one to a malformed address. */
export function simulationCall(call: ContractCall): RpcCall<RawCallResult> {
  // The passphrase matters only for signing.
  const options = { fee: '100', networkPassphrase: 'unsigned' };
  const transaction = new TransactionBuilder(new Account(call.source ?? NOBODY, '0'), options)
    .addOperation(new Contract(call.contract).call(call.function, ...(call.args ?? [])))
    .setTimeout(0)
    .build();
  return {
    method: 'simulateTransaction',
    params: { transaction: toBase64(transaction.toEnvelope()) },
    read({ latestLedger: ledger, error, results, events, minResourceFee: fee, transactionData }) {
      if (!isLedger(ledger) || ledger === 0) return null;
      if (typeof error === 'string' && error)
        return isContractError(error) ? { ok: false, ledger, error } : null;
      const value = (results as { xdr?: unknown }[] | undefined)?.[0]?.xdr;
      if (typeof value !== 'string') return null;
      const minResourceFee = /^\d+$/.test(String(fee)) ? String(fee) : null;
      const footprint = footprintIn(transactionData);
      return {
        ok: true,
        ledger,
        value,
        events: Array.isArray(events) ? events : [],
        minResourceFee,
        footprint,
      };
    },
  };
}

/** The Soroban host reports how a call failed. Any other error, and an internal one, is the node's own. */
function isContractError(error: string): boolean {
  const [, code] = /HostError: Error\(\w+, (#?\w+)\)/.exec(error) ?? [];
  return code !== undefined && code !== 'InternalError';
}

function footprintIn(data: unknown): string[] | undefined {
  if (typeof data !== 'string' || !xdr.SorobanTransactionData.validateXdr(data, 'base64')) return undefined;
  const { readOnly, readWrite } = xdr.SorobanTransactionData.fromXdr(data, 'base64').resources.footprint;
  return [...readOnly, ...readWrite].map(toBase64);
}
