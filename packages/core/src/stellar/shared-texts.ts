import { memoised } from '../base/collections.js';
import type { RawEvent } from './source.js';

const sharedContract = memoised(5000, (contractId: string) => contractId);

/**
 * The event, with one copy of each text that it has in common with others. A batch then takes less memory, and
 * each later pass over it finds these texts in the processor's cache.
 */
export function sharingTexts(event: RawEvent, previous: RawEvent | undefined): RawEvent {
  return {
    id: event.id,
    contractId: sharedContract(event.contractId),
    type: event.type,
    ledger: event.ledger,
    closedAt: event.closedAt === previous?.closedAt ? previous.closedAt : event.closedAt,
    txHash: event.txHash === previous?.txHash ? previous.txHash : event.txHash,
    inSuccessfulCall: event.inSuccessfulCall,
    topics: event.topics,
    value: event.value,
  };
}
