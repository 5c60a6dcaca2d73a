import { formatEventId } from '../../stellar/event-id.js';
import type { RawEvent } from '../../stellar/source.js';
import type { InputFilter } from './input-filter.js';
import { HASH_BYTES } from './key-set.js';
import { UnknownVariant, type Walker } from './walker.js';

const EVENT_TYPES = ['system', 'contract'] as const;
const [BEFORE_ALL_TRANSACTIONS, AFTER_TRANSACTION, AFTER_ALL_TRANSACTIONS] = [0, 1, 2];
const [SUCCESS, FEE_BUMP_INNER_SUCCESS] = [0, 1];
const LAST_TRANSACTION = 0xfffff;
const LAST_OPERATION = 0xfff;

/** Gives one ledger's events the ids that an RPC would: every event is counted, in scope or not. */
export class EventCollector {
  ledger = 0;
  closedAt = '';
  private readonly events: RawEvent[] = [];
  private hashStart = 0;
  private isSuccessful = false;
  private transaction = 0;
  private operation = 0;
  private readonly counts = { beforeAll: 0, inOperation: 0, afterTransaction: 0, afterAll: 0 };

  constructor(
    private readonly bytes: Buffer,
    private readonly walker: Walker,
    private readonly filter: InputFilter,
  ) {}

  beginTransaction(hashStart: number): void {
    this.hashStart = hashStart;
    this.transaction++;
    this.operation = this.counts.inOperation = this.counts.afterTransaction = 0;
  }

  readResult(start: number): void {
    const code = this.bytes.readInt32BE(start);
    this.isSuccessful = code === SUCCESS || code === FEE_BUMP_INNER_SUCCESS;
  }

  endOperation(): void {
    this.operation++;
    this.counts.inOperation = 0;
  }

  readOperationEvent(start: number, end: number): void {
    if (this.isSuccessful) this.read(start, end, this.transaction, this.operation, this.counts.inOperation++);
  }

  readTransactionEvent(start: number, end: number): void {
    const { counts } = this;
    const stage = this.bytes.readInt32BE(start);
    if (stage === BEFORE_ALL_TRANSACTIONS) this.read(start + 4, end, 0, 0, counts.beforeAll++);
    else if (stage === AFTER_ALL_TRANSACTIONS)
      this.read(start + 4, end, LAST_TRANSACTION, 0, counts.afterAll++);
    else if (stage === AFTER_TRANSACTION)
      this.read(start + 4, end, this.transaction, LAST_OPERATION, counts.afterTransaction++);
    else throw new UnknownVariant('TransactionEventStage', stage);
  }

  finish(): RawEvent[] {
    return this.events.sort((a, b) => (a.id < b.id ? -1 : 1));
  }

  /** A `ContractEvent` is an extension, an optional contract, a type, a body tag, the topics and the value. */
  private read(start: number, end: number, transaction: number, operation: number, index: number): void {
    const { bytes, filter, ledger, closedAt } = this;
    this.expectFirstVersion('ExtensionPoint', start);
    const hasContract = bytes.readInt32BE(start + 4) === 1;
    const isOfContract = hasContract ? filter.takesContract(bytes, start + 8) : filter.takesAll;
    if (!isOfContract && !filter.takesValues(bytes, start, end)) return;
    const typeStart = start + 8 + (hasContract ? HASH_BYTES : 0);
    const type = EVENT_TYPES[bytes.readInt32BE(typeStart)];
    if (!type) return;
    this.expectFirstVersion('ContractEventBody', typeStart + 4);

    const topics: string[] = [];
    let position = typeStart + 12;
    for (let left = bytes.readUInt32BE(typeStart + 8); left > 0; left--)
      topics.push(bytes.toString('base64', position, (position = this.walker.ScVal(position))));
    this.events.push({
      id: formatEventId({ ledger, transaction, operation, index }),
      contractId: hasContract ? bytes.toString('hex', start + 8, typeStart) : '',
      type,
      ledger,
      closedAt,
      txHash: bytes.toString('hex', this.hashStart, this.hashStart + HASH_BYTES),
      inSuccessfulCall: this.isSuccessful,
      topics,
      value: bytes.toString('base64', position, end),
    });
  }

  /** A later SDK may walk a layout that this class has yet to learn. */
  private expectFirstVersion(type: string, start: number): void {
    const tag = this.bytes.readInt32BE(start);
    if (tag !== 0) throw new UnknownVariant(type, tag);
  }
}
