import { type EventPosition, parseEventId, type RawEvent } from '@starwake/core';
import { StrKey, xdr } from '@stellar/stellar-sdk';
import type { AppliedTransaction } from '../chain/history.js';
import { AFTER_ALL, BEFORE_ALL, encode, LAST_OPERATION, type ScriptedEvent } from '../chain/script.js';
import type { EntryWrite, RpcEntry } from '../chain/state.js';
import { sc } from '../values/sc.js';
import { traceOf } from './trace.js';

const ext = xdr.ExtensionPoint.v0();

function scValue(base64: string): xdr.ScVal {
  try {
    return xdr.ScVal.fromXdr(base64, 'base64');
  } catch (cause) {
    throw new Error(
      `A ledger's meta cannot hold ${base64}, which is no ScVal. Only getEvents can serve it.`,
      {
        cause,
      },
    );
  }
}

function contractEvent(event: Pick<RawEvent, 'contractId' | 'type' | 'topics' | 'value'>): xdr.ContractEvent {
  const body = new xdr.ContractEventV0({ topics: event.topics.map(scValue), data: scValue(event.value) });
  return new xdr.ContractEvent({
    ext,
    contractId: event.contractId ? new xdr.ContractId(StrKey.decodeContract(event.contractId)) : null,
    type: xdr.ContractEventType[event.type],
    body: xdr.ContractEventBody.v0(body),
  });
}

function diagnosticEvent({ contract, type = 'contract', topics, data }: ScriptedEvent): xdr.DiagnosticEvent {
  const encoded = {
    contractId: contract,
    type,
    topics: topics.map((topic) => encode(topic)),
    value: encode(data),
  };
  return new xdr.DiagnosticEvent({ inSuccessfulContractCall: true, event: contractEvent(encoded) });
}

function ledgerEntry({ xdr: data, lastModifiedLedgerSeq }: RpcEntry): xdr.LedgerEntry {
  return new xdr.LedgerEntry({
    lastModifiedLedgerSeq,
    data: xdr.LedgerEntryData.fromXdr(data, 'base64'),
    ext: xdr.LedgerEntryExt.v0(),
  });
}

function entryChanges({ key, before, after }: EntryWrite): xdr.LedgerEntryChange[] {
  const change = xdr.LedgerEntryChange;
  if (!before) return after ? [change.ledgerEntryCreated(ledgerEntry(after))] : [];
  const old = ledgerEntry(before);
  return [
    before.liveUntilLedgerSeq === 0 ? change.ledgerEntryRestored(old) : change.ledgerEntryState(old),
    after
      ? change.ledgerEntryUpdated(ledgerEntry(after))
      : change.ledgerEntryRemoved(xdr.LedgerKey.fromXdr(key, 'base64')),
  ];
}

function stageOf({ transaction, operation }: EventPosition): xdr.TransactionEventStage | null {
  const stage = xdr.TransactionEventStage;
  if (transaction === BEFORE_ALL) return stage.transactionEventStageBeforeAllTxs;
  if (transaction === AFTER_ALL) return stage.transactionEventStageAfterAllTxs;
  return operation === LAST_OPERATION ? stage.transactionEventStageAfterTx : null;
}

function operationResults({ failed, signed }: AppliedTransaction): xdr.OperationResult[] {
  const { InvokeHostFunctionResult: invoked, OperationResultTr: of } = xdr;
  const outcome = signed?.call
    ? of.invokeHostFunction(
        failed ? invoked.invokeHostFunctionTrapped() : invoked.invokeHostFunctionSuccess(new Uint8Array(32)),
      )
    : of.bumpSequence(
        failed ? xdr.BumpSequenceResult.bumpSequenceBadSeq() : xdr.BumpSequenceResult.bumpSequenceSuccess(),
      );
  return Array<xdr.OperationResult>(signed?.operationCount ?? 0).fill(xdr.OperationResult.opInner(outcome));
}

function resultOf(transaction: AppliedTransaction): xdr.TransactionResultResult {
  const [outcome, results] = [
    transaction.failed ? 'txFailed' : 'txSuccess',
    operationResults(transaction),
  ] as const;
  const innerHash = transaction.signed?.innerHash;
  if (!innerHash) return xdr.TransactionResultResult[outcome](results);
  const result = new xdr.InnerTransactionResult({
    feeCharged: 0n,
    result: xdr.InnerTransactionResultResult[outcome](results),
    ext: xdr.InnerTransactionResultExt.v0(),
  });
  return xdr.TransactionResultResult[transaction.failed ? 'txFeeBumpInnerFailed' : 'txFeeBumpInnerSuccess'](
    new xdr.InnerTransactionResultPair({ transactionHash: innerHash, result }),
  );
}

function resultPair(transaction: AppliedTransaction): xdr.TransactionResultPair {
  const result = new xdr.TransactionResult({
    feeCharged: transaction.signed?.feeCharged ?? 100n,
    result: resultOf(transaction),
    ext: xdr.TransactionResultExt.v0(),
  });
  return new xdr.TransactionResultPair({ transactionHash: transaction.hash, result });
}

/** A transaction's part of a ledger, from its events in id order. Its writes go to its first operation. */
export function transactionMeta(
  transaction: AppliedTransaction,
  events: readonly RawEvent[],
): xdr.TransactionResultMetaV1 {
  const staged: xdr.TransactionEvent[] = [];
  const operations: xdr.ContractEvent[][] = transaction.failed ? [] : [[]];
  for (const raw of events) {
    const position = parseEventId(raw.id) as EventPosition;
    const stage = stageOf(position);
    if (stage) staged.push(new xdr.TransactionEvent({ stage, event: contractEvent(raw) }));
    else (operations[position.operation] ??= []).push(contractEvent(raw));
  }

  const { call, trace = true } = transaction.signed ?? {};
  const changes = transaction.writes.flatMap(entryChanges);
  const meta = new xdr.TransactionMetaV4({
    ext,
    txChangesBefore: [],
    operations: Array.from(
      operations,
      (emitted, index) =>
        new xdr.OperationMetaV2({ ext, changes: index === 0 ? changes : [], events: emitted ?? [] }),
    ),
    txChangesAfter: [],
    sorobanMeta: call
      ? new xdr.SorobanTransactionMetaV2({
          ext: xdr.SorobanTransactionMetaExt.v0(),
          returnValue: transaction.failed ? null : (call.result ?? sc.void()),
        })
      : null,
    events: staged,
    diagnosticEvents: [
      ...(call && trace ? traceOf({ ...call, fails: transaction.failed }) : []),
      ...transaction.diagnostics.map(diagnosticEvent),
    ],
  });
  return new xdr.TransactionResultMetaV1({
    ext,
    result: resultPair(transaction),
    feeProcessing: [],
    txApplyProcessing: xdr.TransactionMeta.v4(meta),
    postTxApplyFeeProcessing: [],
  });
}
