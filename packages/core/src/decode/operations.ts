import type { xdr } from '@stellar/stellar-sdk';
import { operationOf } from '../chain/event-id.js';
import type { RawEvent } from '../sources/source.js';
import type { DecodedEvent, DecodedValue } from './decoder.js';
import type { ContractEvent } from './event.js';
import type { Value } from './value.js';

class EventView implements ContractEvent {
  readonly id: string;
  readonly contractId: string;
  readonly type: RawEvent['type'];
  readonly ledger: number;
  readonly txHash: string;
  readonly name: string | null;
  readonly topics: readonly Value[];
  readonly value: Value;
  readonly scTopics: readonly xdr.ScVal[];
  readonly scValue: xdr.ScVal;
  readonly raw: RawEvent;
  // Private, so that an event can be logged without running in circles.
  readonly #operation: readonly ContractEvent[];

  constructor(
    event: DecodedEvent,
    readonly closedAt: Date,
    operation: readonly ContractEvent[],
  ) {
    const { raw } = event;
    const topics = event.topics as readonly DecodedValue[];
    const body = event.body as DecodedValue;
    this.id = raw.id;
    this.contractId = raw.contractId;
    this.type = raw.type;
    this.ledger = raw.ledger;
    this.txHash = raw.txHash;
    this.name = event.name;
    this.topics = topics.map((topic) => topic.value);
    this.value = body.value;
    this.scTopics = topics.map((topic) => topic.scVal);
    this.scValue = body.scVal;
    this.raw = raw;
    this.#operation = operation;
  }

  get operation(): readonly ContractEvent[] {
    return this.#operation;
  }
}

/** Events as one plugin sees them, each linked to the others of its operation. Undecodable ones are left out. */
export function linkOperations(events: readonly DecodedEvent[]): ContractEvent[] {
  const views: ContractEvent[] = [];
  let operation: ContractEvent[] = [];
  let previous: RawEvent | undefined;
  let closeTime = 0;
  for (const event of events) {
    if (event.undecodable) continue;
    const { raw } = event;
    if (raw.ledger !== previous?.ledger) closeTime = Date.parse(raw.closedAt);
    // All fee events of a ledger share one position, so the transaction tells them apart.
    if (raw.txHash !== previous?.txHash || operationOf(raw.id) !== operationOf(previous.id)) operation = [];
    const view = new EventView(event, new Date(closeTime), operation);
    operation.push(view);
    views.push(view);
    previous = raw;
  }
  return views;
}
