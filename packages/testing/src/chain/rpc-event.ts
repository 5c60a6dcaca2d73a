import { parseEventId, type RawEvent } from '@starwake/core';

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
