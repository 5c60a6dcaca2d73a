import { isUtf8 } from 'node:buffer';
import { Address, StrKey, xdr } from '@stellar/stellar-sdk';
import { perObject } from '../base/collections.js';
import { type Frame, framesOf } from './call-frames.js';
import { formatEventId, operationOf } from './event-id.js';
import { toValue, type Value } from './scval.js';
import type { RawTransaction } from './source.js';

/** `text_hex` is a text memo whose bytes are no valid text, and are given in hex. */
export type MemoType = 'none' | 'text' | 'text_hex' | 'id' | 'hash' | 'return';

export interface Operation {
  /** From 0. */
  readonly index: number;
  /** As in the XDR, such as `payment` or `invokeHostFunction`. */
  readonly type: xdr.OperationBody['type'];
  /** Its own source, or else the transaction's. */
  readonly sourceAccount: string;
  readonly sourceMuxed: string | null;
  readonly body: xdr.OperationBody;
  /** Null if the transaction failed before its operations. In a failed one, even a success had no effect. */
  readonly result: xdr.OperationResult | null;
}

/** A transaction as a handler sees it. Of a fee bump, the source, memo and operations are the inner ones. */
export interface LedgerTransaction {
  /** How the ids of its first operation's events begin. Its order as text is chain order. */
  readonly id: string;
  readonly hash: string;
  /** Null unless it is a fee bump. */
  readonly innerHash: string | null;
  readonly ledger: number;
  readonly closedAt: Date;
  /** From 1, in the order of applying. */
  readonly index: number;
  readonly successful: boolean;
  /** Such as `txSuccess` or `txBadSeq`. */
  readonly resultCode: string;
  /** Always a `G…` address. `sourceMuxed` has the `M…` address, if one was used. */
  readonly sourceAccount: string;
  readonly sourceMuxed: string | null;
  readonly feeAccount: string;
  readonly feeMuxed: string | null;
  /** In stroops, after any refund. */
  readonly feeCharged: bigint;
  readonly memoType: MemoType;
  /** Text, a decimal id, or hex. */
  readonly memo: string | null;
  readonly operations: readonly Operation[];
  /** In the order of entry. Without a trace, only the call in the envelope is known. */
  readonly calls: readonly Call[];
  /** False if the source had no trace of it. Its inner calls are then unknown. */
  readonly hasAllCalls: boolean;
  /** Those that send it or one of its operations, pay for it, or are in a topic of its events. */
  readonly addresses: readonly string[];
  readonly envelope: xdr.TransactionEnvelope;
  readonly result: xdr.TransactionResult;
  readonly raw: RawTransaction;
}

/** One call of a contract's function. */
export interface Call {
  /** Its transaction's id and its place there. Its order as text is chain order. */
  readonly id: string;
  readonly ledger: number;
  readonly closedAt: Date;
  readonly txHash: string;
  /** Of its operation. A relayer's transaction has another. */
  readonly sourceAccount: string;
  readonly contractId: string;
  readonly function: string;
  /** Of an inner call, one Vec looks like several arguments, and one Void like none. See `argumentsOf`. */
  readonly args: readonly Value[];
  readonly scArgs: readonly xdr.ScVal[];
  /** Null unless it was successful. */
  readonly result: Value;
  readonly scResult: xdr.ScVal | null;
  /** Whether it took effect. A call that returned is undone if its caller then fails. */
  readonly successful: boolean;
  /** 0 for the call in the envelope. */
  readonly depth: number;
  /** The contract that made it. Null if the transaction did, or the host, as for a constructor. */
  readonly caller: string | null;
  readonly transaction: LedgerTransaction;
}

/** A call's arguments, given how many its function takes. */
export function argumentsOf({ depth, scArgs }: Call, count: number): readonly xdr.ScVal[] {
  if (depth === 0 || count !== 1 || scArgs.length === 1) return scArgs;
  return [scArgs.length === 0 ? xdr.ScVal.scvVoid() : xdr.ScVal.scvVec([...scArgs])];
}

type Account = readonly [account: string, muxed: string | null];

function accountOf(source: xdr.MuxedAccount): Account {
  if (source.type === 'keyTypeEd25519')
    return [StrKey.encodeEd25519PublicKey(source.ed25519.toBytes()), null];
  const { id, ed25519 } = source.med25519;
  const muxed = xdr.ScAddress.scAddressTypeMuxedAccount(new xdr.MuxedEd25519Account({ id, ed25519 }));
  return [StrKey.encodeEd25519PublicKey(ed25519.toBytes()), Address.fromScAddress(muxed).toString()];
}

function memoOf(memo: xdr.Memo): [MemoType, string | null] {
  switch (memo.type) {
    case 'memoNone':
      return ['none', null];
    case 'memoId':
      return ['id', memo.id.toString()];
    case 'memoText': {
      const bytes = Buffer.from(memo.text.bytes);
      return isUtf8(bytes) && !bytes.includes(0)
        ? ['text', bytes.toString()]
        : ['text_hex', bytes.toString('hex')];
    }
    default:
      return [memo.type === 'memoHash' ? 'hash' : 'return', memo.value.toString()];
  }
}

function innerOf(envelope: xdr.TransactionEnvelope): xdr.Transaction | xdr.TransactionV0 {
  return envelope.type === 'envelopeTypeTxFeeBump' ? envelope.feeBump.tx.innerTx.v1.tx : envelope.value.tx;
}

function callOf(transaction: LedgerTransaction, frame: Frame, position: number): Call {
  const { id, ledger, closedAt, hash, operations } = transaction;
  const { sourceAccount } = operations[0] as Operation;
  const call: Call = {
    id: `${id}-${String(position).padStart(10, '0')}`,
    ledger,
    closedAt,
    txHash: hash,
    sourceAccount,
    ...frame,
    args: frame.scArgs.map(toValue),
    result: frame.scResult && toValue(frame.scResult),
    successful: frame.scResult !== null,
    transaction,
  };
  // Not enumerable, so that a call can be logged without running in circles.
  return Object.freeze(Object.defineProperty(call, 'transaction', { enumerable: false }));
}

function decode(raw: RawTransaction): LedgerTransaction {
  const envelope = xdr.TransactionEnvelope.fromXdr(Buffer.from(raw.envelope, 'base64'));
  const result = xdr.TransactionResult.fromXdr(Buffer.from(raw.result, 'base64'));
  const inner = innerOf(envelope);
  const pair = 'innerResultPair' in result.result ? result.result.innerResultPair : undefined;
  const outcome = (pair?.result ?? result).result;
  const source = accountOf(
    'sourceAccount' in inner
      ? inner.sourceAccount
      : xdr.MuxedAccount.keyTypeEd25519(inner.sourceAccountEd25519),
  );
  const payer = envelope.type === 'envelopeTypeTxFeeBump' ? accountOf(envelope.feeBump.tx.feeSource) : source;
  const [memoType, memo] = memoOf(inner.memo);
  const operations = inner.operations.map(({ sourceAccount: own, body }, index): Operation => {
    const [sourceAccount, sourceMuxed] = own ? accountOf(own) : source;
    const result = 'results' in outcome ? outcome.results[index] : undefined;
    return { index, type: body.type, sourceAccount, sourceMuxed, body, result: result ?? null };
  });

  const successful = outcome.type === 'txSuccess';
  const { frames, isWhole } = framesOf(operations[0]?.body, raw, successful);
  const calls: Call[] = [];
  const transaction: LedgerTransaction = {
    id: operationOf(formatEventId({ ledger: raw.ledger, transaction: raw.index, operation: 0, index: 0 })),
    hash: raw.hash,
    innerHash: pair?.transactionHash.toString() ?? null,
    ledger: raw.ledger,
    closedAt: new Date(raw.closedAt),
    index: raw.index,
    successful,
    resultCode: outcome.type,
    sourceAccount: source[0],
    sourceMuxed: source[1],
    feeAccount: payer[0],
    feeMuxed: payer[1],
    feeCharged: BigInt(raw.feeCharged),
    memoType,
    memo,
    operations: Object.freeze(operations),
    calls,
    hasAllCalls: isWhole,
    addresses: raw.addresses,
    envelope,
    result,
    raw,
  };
  for (const frame of frames) calls.push(callOf(transaction, frame, calls.length));
  Object.freeze(calls);
  return Object.freeze(transaction);
}

/** Plugins share the result. */
export const decodeTransaction = perObject(decode);
