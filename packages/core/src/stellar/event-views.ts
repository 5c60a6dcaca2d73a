import type { xdr } from '@stellar/stellar-sdk';
import type { DecodedValue } from './decoded-value.js';
import { operationOf } from './event-id.js';
import type { ContractEvent, DecodedEvent } from './events.js';
import type { Value } from './scval.js';
import type { RawEvent } from './source.js';
import type { LedgerTransaction } from './transactions.js';

class EventView implements ContractEvent {
  readonly id: string;
  readonly contractId: string;
  readonly type: RawEvent['type'];
  readonly ledger: number;
  readonly txHash: string;
  readonly name: string | null;
  readonly topics: readonly Value[];
  readonly value: Value;
  readonly raw: RawEvent;
  // Private, so that an event can be logged without running in circles.
  readonly #operation: readonly ContractEvent[];
  readonly #event: DecodedEvent;
  #scTopics?: readonly xdr.ScVal[];
  #scValue?: xdr.ScVal;

  constructor(
    event: DecodedEvent,
    readonly closedAt: Date,
    operation: readonly ContractEvent[],
    readonly transaction: LedgerTransaction | null,
  ) {
    const { raw } = event;
    this.id = raw.id;
    this.contractId = raw.contractId;
    this.type = raw.type;
    this.ledger = raw.ledger;
    this.txHash = raw.txHash;
    this.name = event.name;
    this.topics = event.topics.map((topic) => (topic as DecodedValue).value);
    this.value = (event.body as DecodedValue).value;
    this.raw = raw;
    this.#operation = operation;
    this.#event = event;
  }

  get scTopics(): readonly xdr.ScVal[] {
    return (this.#scTopics ??= this.#event.topics.map((topic) => (topic as DecodedValue).scVal));
  }

  get scValue(): xdr.ScVal {
    return (this.#scValue ??= (this.#event.body as DecodedValue).scVal);
  }

  get operation(): readonly ContractEvent[] {
    return this.#operation;
  }
}

/** All fee events of a ledger share one position, so the transaction tells them apart. */
function isSameOperation(raw: RawEvent, other: RawEvent | undefined): boolean {
  return raw.txHash === other?.txHash && operationOf(raw.id) === operationOf(other.id);
}

/**
 * Events as one plugin sees them, each linked to the others of its operation. They are made an operation at a
 * time, as they are handled, so that the garbage collector never has to move them.
 */
export class EventViews {
  private readonly kept = new Map<number, ContractEvent>();
  private operation: readonly ContractEvent[] = [];
  private first = 0;
  private closed = { text: '', time: 0 };

  constructor(
    /** None is undecodable. */
    private readonly events: readonly DecodedEvent[],
    private readonly transactionOf?: (position: number) => LedgerTransaction | null,
  ) {}

  at(position: number): ContractEvent {
    const view =
      position < this.first
        ? this.kept.get(position)
        : (this.operation[position - this.first] ?? this.kept.get(position));
    if (view) return view;
    const { events } = this;
    const { raw } = events[position] as DecodedEvent;
    if (raw.closedAt !== this.closed.text)
      this.closed = { text: raw.closedAt, time: Date.parse(raw.closedAt) };
    let first = position;
    while (isSameOperation(raw, events[first - 1]?.raw)) first--;
    const operation: ContractEvent[] = [];
    for (let at = first; at <= position || isSameOperation(raw, events[at]?.raw); at++) {
      const transaction = this.transactionOf?.(at) ?? null;
      operation.push(
        new EventView(events[at] as DecodedEvent, new Date(this.closed.time), operation, transaction),
      );
    }
    [this.operation, this.first] = [operation, first];
    return operation[position - first] as ContractEvent;
  }

  /** The same, and every later call gives this very object. */
  keep(position: number): ContractEvent {
    const view = this.at(position);
    if (!this.kept.has(position))
      this.operation.forEach((one, offset) => this.kept.set(this.first + offset, one));
    return view;
  }
}
