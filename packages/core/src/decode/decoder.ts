import { xdr } from '@stellar/stellar-sdk';
import { LRUCache } from 'lru-cache';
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
const MAX_REMEMBERED_LENGTH = 160;

// Names, assets and busy addresses repeat without end. Bodies seldom do, so they stay out.
const topicMemo = new LRUCache<string, DecodedValue>({ max: 20_000 });

function decodeValue(base64: string): DecodedValue | null {
  try {
    const scVal = xdr.ScVal.fromXdr(Buffer.from(base64, 'base64'));
    return new DecodedValue(scVal, toValue(scVal));
  } catch {
    return null;
  }
}

function decodeTopic(base64: string): DecodedValue | null {
  const known = topicMemo.get(base64);
  if (known) return known;
  const decoded = decodeValue(base64);
  if (decoded && base64.length <= MAX_REMEMBERED_LENGTH) topicMemo.set(base64, decoded);
  return decoded;
}

/** The text of a Symbol or a String. */
export function textOf(topic: DecodedValue | null | undefined): string | null {
  const type = topic?.scVal.type;
  return type === 'scvSymbol' || type === 'scvString' ? (topic?.value as string) : null;
}

export function decodeEvent(raw: RawEvent): DecodedEvent {
  const topics = raw.topics.map(decodeTopic);
  const body = decodeValue(raw.value);
  const name = textOf(topics[0]);
  return {
    raw,
    topics,
    body,
    name: name !== null && name.length <= MAX_NAME_LENGTH ? name : null,
    undecodable: body === null || topics.includes(null),
  };
}
