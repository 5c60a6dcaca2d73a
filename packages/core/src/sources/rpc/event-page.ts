import { parseEventId } from '../../chain/event-id.js';
import type { RawEvent } from '../source.js';
import { isLedger, type NodeExtent, readNodeExtent } from './node-extent.js';

export interface EventPage extends NodeExtent {
  readonly events: readonly RawEvent[];
  /** The id of the last event, when its ledger may have more. */
  readonly resumeAfter: string | null;
  /** The last ledger that has been delivered whole. */
  readonly through: number;
}

const WINDOW_END_INDEX = 0xffffffff;

function isText(value: unknown): value is string {
  return typeof value === 'string';
}

function readEvent(item: Record<string, unknown> | null): RawEvent | null {
  const { id, type, ledger, ledgerClosedAt: closedAt, txHash, value } = item ?? {};
  const [contractId, topics] = [item?.contractId ?? '', item?.topic ?? []];
  if (!isText(id) || !isLedger(ledger) || (type !== 'contract' && type !== 'system')) return null;
  if (!isText(contractId) || !isText(closedAt) || !isText(txHash) || !isText(value)) return null;
  if (!Array.isArray(topics) || !topics.every(isText)) return null;
  const inSuccessfulCall = item?.inSuccessfulContractCall !== false;
  return { id, contractId, type, ledger, closedAt, txHash, inSuccessfulCall, topics, value };
}

/** Only the cursor says how far a scan went: a short or empty page proves nothing. */
export function readEventPage(result: Record<string, unknown>): EventPage | null {
  const extent = readNodeExtent(result);
  const cursor = isText(result.cursor) ? parseEventId(result.cursor) : null;
  if (!extent || !cursor || !Array.isArray(result.events)) return null;
  const items = result.events as (Record<string, unknown> | null)[];
  // Diagnostic events are not indexed, but the cursor may rest on one.
  const events = items.filter((item) => item?.type !== 'diagnostic').map(readEvent);
  if (!events.every((event) => event !== null)) return null;
  const lastId = items.at(-1)?.id;
  if (isText(lastId) && lastId === result.cursor)
    return { ...extent, events, resumeAfter: lastId, through: cursor.ledger - 1 };
  const isWindowEnd = cursor.index === WINDOW_END_INDEX && cursor.ledger <= extent.latest;
  return isWindowEnd ? { ...extent, events, resumeAfter: null, through: cursor.ledger } : null;
}
