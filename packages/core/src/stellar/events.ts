import type { xdr } from '@stellar/stellar-sdk';
import { takingTurns } from '../base/waiting.js';
import { DecodedValue } from './decoded-value.js';
import type { Value } from './scval.js';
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

/** Where two addresses, amounts, names or assets nearly always differ. A clash only costs a decoding. */
function sampleOf(base64: string): number {
  let hash = base64.length;
  for (let at = Math.max(0, base64.length - 10); at < base64.length; at++)
    hash = Math.imul(hash, 31) + base64.charCodeAt(at);
  for (let at = Math.min(base64.length, 16) - 1; at >= 11; at--)
    hash = Math.imul(hash, 31) + base64.charCodeAt(at);
  return Math.imul(hash, 0x9e3779b1);
}

/** Keeps the latest value in each of `2 ** bits` slots. A `Map` would hash all of every text, at twice the cost. */
function remembering(bits: number, longest: number): typeof DecodedValue.of {
  const slots = Array<DecodedValue | null>(2 ** bits).fill(null);
  return (base64) => {
    if (base64.length > longest) return DecodedValue.of(base64);
    const slot = sampleOf(base64) >>> (32 - bits);
    const known = slots[slot];
    return known?.base64 === base64 ? known : (slots[slot] = DecodedValue.of(base64));
  };
}

// Names, assets and busy addresses repeat without end. Of bodies only a few do, such as the usual fees.
const decodeTopic = remembering(14, LONGEST_TOPIC_REMEMBERED);
const decodeBody = remembering(9, LONGEST_BODY_REMEMBERED);

/** The text of a Symbol or a String. */
export function textOf(topic: DecodedValue | null | undefined): string | null {
  const type = topic?.type;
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

/**
 * Decodes in short turns. In one stretch, it would leave the database with nothing to do, since the commit
 * under way could not send its next statement.
 */
export async function decodeAll(events: readonly RawEvent[]): Promise<DecodedEvent[]> {
  const decoded: DecodedEvent[] = [];
  const endOfTurn = takingTurns();
  for (const raw of events) {
    decoded.push(decodeEvent(raw));
    const turn = endOfTurn();
    if (turn) await turn;
  }
  return decoded;
}
