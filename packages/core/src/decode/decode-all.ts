import { setImmediate as nextTurn } from 'node:timers/promises';
import type { RawEvent } from '../sources/source.js';
import { type DecodedEvent, decodeEvent } from './decoder.js';

/** About a millisecond of work. */
const EVENTS_PER_TURN = 200;

/**
 * Decodes in short turns, and hands each part to `take`. In one stretch, it would leave the database with
 * nothing to do, since the commit under way could not send its next statement.
 */
export async function decodeAll(
  events: readonly RawEvent[],
  take?: (part: readonly DecodedEvent[]) => void,
): Promise<DecodedEvent[]> {
  const decoded: DecodedEvent[] = [];
  for (let start = 0; start < events.length; start += EVENTS_PER_TURN) {
    if (start > 0) await nextTurn();
    const part = events.slice(start, start + EVENTS_PER_TURN).map(decodeEvent);
    take?.(part);
    decoded.push(...part);
  }
  return decoded;
}
