import { formatEventId, parseEventId, type RawEvent } from '@starwake/core';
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

export interface ScriptedCall {
  contract: string;
  function: string;
  args?: readonly xdr.ScVal[];
  /** Default: void. */
  result?: xdr.ScVal;
  /** The calls that it makes, which show in the trace. */
  calls?: readonly ScriptedCall[];
  /** An inner call that fails, and whose caller goes on. */
  fails?: boolean;
}

export interface ScriptedTransaction {
  /** `G…` or `M…`. Default: the payer of `fee`, or else the first account in its first event's topics. */
  source?: string;
  /** Wraps it in a fee bump that this account pays for. */
  feeBump?: string;
  /** Text, an id, or any other kind. */
  memo?: string | bigint | xdr.Memo;
  /** What its only operation calls. Without it, the operations are ones that do nothing. */
  call?: ScriptedCall;
  /** False leaves the call's trace out, as some sources do. */
  trace?: boolean;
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
  /** Hex. Default: that of its envelope. With another, it can give events but cannot be read as a transaction. */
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

/** `call(token, 'transfer', [sc.address(alice), sc.address(bob), sc.i128(5)])` */
export function call(
  contract: string,
  name: string,
  args: readonly xdr.ScVal[] = [],
  result?: xdr.ScVal,
): ScriptedCall {
  return { contract, function: name, args, result };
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

/** The transaction indexes that stand for the stages before and after all of a ledger's transactions. */
export const BEFORE_ALL = 0;
export const AFTER_ALL = 0xfffff;
export const LAST_OPERATION = 0xfff;

export type HashedTransaction = ScriptedTransaction & { hash: string };

/** A ledger's events with the ids that an RPC gives them, in id order. */
export function numberEvents(
  transactions: readonly HashedTransaction[],
  { ledger, closedAt, nativeContract }: { ledger: number; closedAt: string; nativeContract: string },
): RawEvent[] {
  const charges: RawEvent[] = [];
  const applied: RawEvent[] = [];
  const refunds: RawEvent[] = [];

  transactions.forEach(({ hash, fee, failed, operations, events }, position) => {
    const raw = (
      scripted: ScriptedEvent,
      transaction: number,
      operation: number,
      index: number,
    ): RawEvent => ({
      id: formatEventId({ ledger, transaction, operation, index }),
      contractId: scripted.contract,
      type: scripted.type ?? 'contract',
      ledger,
      closedAt,
      txHash: hash,
      inSuccessfulCall: !failed,
      topics: scripted.topics.map((topic) => encode(topic)),
      value: encode(scripted.data),
    });

    if (events && operations) throw new Error('Give a transaction `events` or `operations`, not both.');
    if (fee) {
      const paid = (amount: bigint): ScriptedEvent =>
        event(nativeContract, ['fee', fee.payer], sc.i128(amount));
      if (fee.amount) charges.push(raw(paid(fee.amount), BEFORE_ALL, 0, charges.length));
      if (fee.refund) refunds.push(raw(paid(-fee.refund), AFTER_ALL, 0, refunds.length));
    }
    if (failed) return;
    (operations ?? [events ?? []]).forEach((emitted, operation) =>
      emitted.forEach((scripted, index) => applied.push(raw(scripted, position + 1, operation, index))),
    );
  });
  return charges.concat(applied, refunds);
}

/** An item of a `getEvents` result. */
export interface RpcEvent {
  type: string;
  ledger: number;
  ledgerClosedAt: string;
  contractId: string;
  id: string;
  operationIndex?: number;
  transactionIndex?: number;
  txHash: string;
  inSuccessfulContractCall?: boolean;
  topic?: readonly string[];
  value: string;
}

export function fromRpcEvent(item: RpcEvent): RawEvent {
  return {
    id: item.id,
    contractId: item.contractId,
    type: item.type === 'system' ? 'system' : 'contract',
    ledger: item.ledger,
    closedAt: item.ledgerClosedAt,
    txHash: item.txHash,
    inSuccessfulCall: item.inSuccessfulContractCall ?? true,
    topics: item.topic ?? [],
    value: item.value,
  };
}

export function toRpcEvent(event: RawEvent): RpcEvent {
  const position = parseEventId(event.id);
  return {
    type: event.type,
    ledger: event.ledger,
    ledgerClosedAt: event.closedAt,
    contractId: event.contractId,
    id: event.id,
    operationIndex: position?.operation,
    transactionIndex: position?.transaction,
    txHash: event.txHash,
    inSuccessfulContractCall: event.inSuccessfulCall,
    topic: event.topics.length > 0 ? event.topics : undefined,
    value: event.value,
  };
}
