import { xdr } from '@stellar/stellar-sdk';
import { toAddress, type Value } from './scval.js';
import { shape } from './shapes.js';

export interface LedgerEntry {
  readonly data: xdr.LedgerEntryData;
  readonly lastModifiedLedger: number;
  /** 0 for an archived entry, whose value is still right. Null if it never expires, or came from the log. */
  readonly liveUntilLedger: number | null;
}

export interface EntryRead {
  /** A ledger at which this was the entry's state: the RPC's latest, or the event's. */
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

export interface ReadOptions {
  /** In a handler, asks for the present instead of the event's time. Elsewhere reads are always of the present. */
  readonly at?: 'latest';
}

/**
 * Reads of the chain. In a handler they give the state in which the event's ledger left it, or null if that
 * cannot be known. Anywhere else they give the present state.
 *
 * Nothing here throws or waits long: a read also gives null when no RPC is configured or it does not answer.
 * Store null then, and try again in a `poll`. A handler's reads are recorded, and a rebuild gets the same
 * answers without the network.
 */
export interface Chain {
  /** One result for each key, in the same order. Any number of keys; they are fetched in batches. */
  entries(keys: readonly xdr.LedgerKey[], options?: ReadOptions): Promise<(EntryRead | null)[]>;
  /** Simulates a call. Nothing is submitted. */
  call(call: ContractCall, options?: ReadOptions): Promise<CallResult | null>;
}

/** Keys for `chain.entries`. */
export const ledgerKey = {
  /** A contract's executable and instance storage. */
  instance(contract: string): xdr.LedgerKey {
    return ledgerKey.data(contract, xdr.ScVal.scvLedgerKeyContractInstance());
  },

  data(
    contract: string,
    key: xdr.ScVal,
    durability: 'persistent' | 'temporary' = 'persistent',
  ): xdr.LedgerKey {
    return xdr.LedgerKey.contractData(
      new xdr.LedgerKeyContractData({
        contract: (toAddress(contract) as xdr.ScValAddress).address,
        key,
        durability: xdr.ContractDataDurability[durability],
      }),
    );
  },

  /** A Wasm module, by its hash in hex. */
  code(hash: string): xdr.LedgerKey {
    return xdr.LedgerKey.contractCode(new xdr.LedgerKeyContractCode({ hash: Buffer.from(hash, 'hex') }));
  },
};

/** The instance storage in an entry. Empty for any entry that is not a contract's instance. */
export function instanceStorage(entry: xdr.LedgerEntryData | null | undefined): readonly xdr.ScMapEntry[] {
  if (entry?.type !== 'contractData' || entry.contractData.val.type !== 'scvContractInstance') return [];
  return entry.contractData.val.instance.storage ?? [];
}

export function toSymbol(name: string): xdr.ScVal {
  return xdr.ScVal.scvSymbol(name);
}

/** A case of a Rust enum, such as the storage key `Balance(address)`. */
export function toVariant(name: string, ...values: xdr.ScVal[]): xdr.ScVal {
  return xdr.ScVal.scvVec([toSymbol(name), ...values]);
}

/** The value of a contract's entry. Undefined if the read failed or there is no such entry. */
export function storedValue(read: EntryRead | null | undefined): xdr.ScVal | undefined {
  const data = read?.entry?.data;
  return data?.type === 'contractData' ? data.contractData.val : undefined;
}

/** What a contract's instance stores under a Symbol or an enum case of this name. */
export function instanceValue(read: EntryRead | null | undefined, name: string): xdr.ScVal | undefined {
  return instanceStorage(read?.entry?.data).find(
    ({ key }) => (shape.variant(key) ?? shape.text(key)) === name,
  )?.val;
}
