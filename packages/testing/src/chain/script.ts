import type { xdr } from '@stellar/stellar-sdk';
import { type RawValue, sc } from '../values/sc.js';

/** A plain string is an Address if it is as long as one, and otherwise a Symbol. */
export type Topic = string | xdr.ScVal | RawValue;

export interface ScriptedEvent {
  contract: string;
  topics: readonly Topic[];
  /** Default: void. */
  data?: xdr.ScVal | RawValue;
  /** Default: `contract`. */
  type?: 'contract' | 'system';
}

export interface ScriptedTransaction {
  /** The events of its only operation. */
  events?: readonly ScriptedEvent[];
  /** In place of `events`: the events of each of several operations. */
  operations?: readonly (readonly ScriptedEvent[])[];
  /** Entries that it creates or updates. */
  set?: readonly xdr.LedgerEntryData[];
  remove?: readonly xdr.LedgerKey[];
  /** Emits the native asset's `fee` events, in stroops: a charge before all transactions, a refund after. */
  fee?: { payer: string; amount: bigint; refund?: bigint };
  /** A failed transaction keeps its position and pays its fee. Its other events and its writes are dropped. */
  failed?: boolean;
  /** Events that appear only in the diagnostic list of the ledger's meta. */
  diagnostics?: readonly ScriptedEvent[];
  /** Hex. Default: derived from its ledger and position. */
  hash?: string;
}

/** `event(token, ['transfer', alice, bob], sc.i128(5))` */
export function event(
  contract: string,
  topics: readonly Topic[],
  data?: xdr.ScVal | RawValue,
): ScriptedEvent {
  return { contract, topics, data };
}

/** The system event of an upgrade between two Wasm modules, given by their hex hashes. */
export function upgradeEvent(contract: string, from: string, to: string): ScriptedEvent {
  const executables = [from, to].map((hash) => sc.variant('Wasm', sc.bytes(hash)));
  return { contract, type: 'system', topics: ['executable_update', ...executables], data: sc.vec([]) };
}

const ADDRESS_LENGTH = 56;
const MAX_REMEMBERED = 10_000;
// Names and addresses repeat, and encoding them is most of what a scripted event costs.
const encodedTexts = new Map<string, string>();

export function encode(value: Topic = sc.void()): string {
  if (typeof value !== 'string') return 'base64' in value ? value.base64 : toBase64(value);
  let encoded = encodedTexts.get(value);
  if (encoded === undefined) {
    encoded = toBase64(value.length >= ADDRESS_LENGTH ? sc.address(value) : sc.symbol(value));
    if (encodedTexts.size === MAX_REMEMBERED) encodedTexts.clear();
    encodedTexts.set(value, encoded);
  }
  return encoded;
}

export function toBase64(value: { toXdr(): Uint8Array }): string {
  return Buffer.from(value.toXdr()).toString('base64');
}
