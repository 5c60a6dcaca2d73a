import { xdr } from '@stellar/stellar-sdk';
import { memoised } from '../memo.js';
import type { RawEvent } from '../sources/source.js';
import { toJson, toValue } from './scval.js';
import type { Value } from './value.js';

/** One topic or body in all of its forms. */
export class DecodedValue {
  private text?: string;

  constructor(
    readonly scVal: xdr.ScVal,
    readonly value: Value,
  ) {}

  /** Made on demand, since a rebuild has no use for it. */
  get json(): string {
    return (this.text ??= JSON.stringify(toJson(this.value)));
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

function decodeValue(base64: string): DecodedValue | null {
  try {
    const scVal = xdr.ScVal.fromXdr(Buffer.from(base64, 'base64'));
    return new DecodedValue(scVal, toValue(scVal));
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
