import { setImmediate as nextTurn } from 'node:timers/promises';
import { xdr } from '@stellar/stellar-sdk';
import { memoised } from '../base/collections.js';
import { operationOf } from './event-id.js';
import { convertOnce, toJson, type Value } from './scval.js';
import type { RawEvent } from './source.js';
import type { LedgerTransaction } from './transactions.js';

/** An event as a handler sees it. */
export interface ContractEvent {
  /** The RPC's id. Its order as text is chain order. */
  readonly id: string;
  readonly contractId: string;
  readonly type: 'contract' | 'system';
  readonly ledger: number;
  readonly closedAt: Date;
  readonly txHash: string;
  /** The first topic, when it reads as text. */
  readonly name: string | null;
  readonly topics: readonly Value[];
  readonly value: Value;
  /** For telling apart what `topics` merges, such as an Address from a String that spells one. */
  readonly scTopics: readonly xdr.ScVal[];
  readonly scValue: xdr.ScVal;
  /** The event as it is stored, in base64 XDR. */
  readonly raw: RawEvent;
  /** Every event of the same operation within the plugin's scope, this one included, in chain order. */
  readonly operation: readonly ContractEvent[];
  /** For a subscription with `transaction: true`. Null otherwise, and where the log lacks it. */
  readonly transaction: LedgerTransaction | null;
}

/** One topic or body in all of its forms. */
export class DecodedValue {
  private text?: string;
  private rawText?: string;

  constructor(
    readonly scVal: xdr.ScVal,
    readonly value: Value,
    private readonly base64: string,
  ) {}

  get rawJson(): string {
    return (this.rawText ??= JSON.stringify(this.base64));
  }

  /** Made on demand, since a rebuild has no use for it. */
  get json(): string {
    const { value } = this;
    return (this.text ??= typeof value === 'bigint' ? `"${value}"` : JSON.stringify(toJson(value)));
  }
}

/** Null stands where the XDR could not be read. */
export interface DecodedEvent {
  readonly raw: RawEvent;
  readonly topics: readonly (DecodedValue | null)[];
  readonly body: DecodedValue | null;
  readonly name: string | null;
  readonly undecodable: boolean;
}

/** Longer names would not fit an index. */
const MAX_NAME_LENGTH = 256;
const LONGEST_TOPIC_REMEMBERED = 160;
/** An i128 in base64. */
const LONGEST_BODY_REMEMBERED = 28;

const [I128, ADDRESS] = [xdr.ScValType.scvI128.value, xdr.ScValType.scvAddress.value];

/** Amounts and accounts are most of what never repeats. Built directly, they cost a tenth of the SDK's parse. */
function parseScVal(bytes: Buffer): xdr.ScVal {
  const tag = bytes.readInt32BE(0);
  if (tag === I128 && bytes.length === 20)
    return xdr.ScVal.scvI128(
      new xdr.Int128Parts({ hi: bytes.readBigInt64BE(4), lo: bytes.readBigUInt64BE(12) }),
    );
  if (tag === ADDRESS && bytes.length === 44 && bytes.readUInt32BE(4) + bytes.readUInt32BE(8) === 0) {
    const key = xdr.PublicKey.publicKeyTypeEd25519(new Uint8Array(bytes.subarray(12)));
    return xdr.ScVal.scvAddress(xdr.ScAddress.scAddressTypeAccount(key));
  }
  return xdr.ScVal.fromXdr(bytes);
}

function decodeValue(base64: string): DecodedValue | null {
  try {
    const scVal = parseScVal(Buffer.from(base64, 'base64'));
    return new DecodedValue(scVal, convertOnce(scVal), base64);
  } catch {
    return null;
  }
}

function remembering(size: number, longest: number): typeof decodeValue {
  const remembered = memoised(size, decodeValue);
  return (base64) => (base64.length <= longest ? remembered(base64) : decodeValue(base64));
}

// Names, assets and busy addresses repeat without end. Of bodies only a few do, such as the usual fees.
const decodeTopic = remembering(20_000, LONGEST_TOPIC_REMEMBERED);
const decodeBody = remembering(500, LONGEST_BODY_REMEMBERED);

/** The text of a Symbol or a String. */
export function textOf(topic: DecodedValue | null | undefined): string | null {
  const type = topic?.scVal.type;
  return type === 'scvSymbol' || type === 'scvString' ? (topic?.value as string) : null;
}

/** Whether a first topic with this text is kept as the event's name. */
export function isEventName(text: unknown): text is string {
  return typeof text === 'string' && text.length <= MAX_NAME_LENGTH;
}

export function decodeEvent(raw: RawEvent): DecodedEvent {
  const topics = raw.topics.map(decodeTopic);
  const body = decodeBody(raw.value);
  const name = textOf(topics[0]);
  return {
    raw,
    topics,
    body,
    name: isEventName(name) ? name : null,
    undecodable: body === null || topics.includes(null),
  };
}

/** About a millisecond of work. */
const EVENTS_PER_TURN = 200;

/**
 * Decodes in short turns. In one stretch, it would leave the database with nothing to do, since the commit
 * under way could not send its next statement.
 */
export async function decodeAll(events: readonly RawEvent[]): Promise<DecodedEvent[]> {
  const decoded: DecodedEvent[] = [];
  for (const raw of events) if (decoded.push(decodeEvent(raw)) % EVENTS_PER_TURN === 0) await nextTurn();
  return decoded;
}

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
    readonly transaction: LedgerTransaction | null,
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
export function linkOperations(
  events: readonly DecodedEvent[],
  transactionOf?: (event: DecodedEvent) => LedgerTransaction | null,
): ContractEvent[] {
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
    const view = new EventView(event, new Date(closeTime), operation, transactionOf?.(event) ?? null);
    operation.push(view);
    views.push(view);
    previous = raw;
  }
  return views;
}
