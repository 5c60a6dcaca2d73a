import { type EventPosition, formatEventId, parseEventId, type RawEvent } from '@starwake/core';
import { AFTER_ALL, LAST_OPERATION } from '../chain/number-events.js';
import { toRpcEvent } from '../chain/rpc-event.js';
import { historyOf } from '../chain/simulated-chain.js';
import { countBefore } from '../chain/sorted.js';
import { checkFilters, matchesFilters, readFilters } from './event-filters.js';
import { extentOf } from './node-facts.js';
import {
  checkFormat,
  INVALID_PARAMS,
  INVALID_REQUEST,
  malformed,
  type Params,
  readObject,
  readText,
  readUint,
  RpcError,
  type RpcNode,
} from './params.js';

const DEFAULT_LIMIT = 100;
const LAST_INDEX = 0xffffffff;

function readCursor(value: unknown): EventPosition | null {
  if (value === undefined || value === null) return null;
  const text = readText(value, 'cursor');
  const position = parseEventId(text);
  if (!position || position.index > LAST_INDEX) throw malformed(`invalid event id ${text}`);
  return position;
}

export function getEvents(params: Params, node: RpcNode): object {
  const startLedger = readUint(params.startLedger, 'startLedger');
  const endLedger = readUint(params.endLedger, 'endLedger');
  const filters = readFilters(params.filters);
  const pagination = readObject(params.pagination, 'pagination');
  const cursor = readCursor(pagination.cursor);
  const limit = Math.min(readUint(pagination.limit, 'limit') || DEFAULT_LIMIT, node.limitCap);

  checkFormat(params);
  if (cursor && (startLedger || endLedger)) {
    throw new RpcError(INVALID_PARAMS, 'ledger ranges and cursor cannot both be set');
  }
  if (!cursor && !startLedger) throw new RpcError(INVALID_PARAMS, 'startLedger must be positive');
  if (pagination.limit && limit > node.maxEventsLimit) {
    throw new RpcError(INVALID_PARAMS, `limit must not exceed ${node.maxEventsLimit}`);
  }
  checkFilters(filters);

  // The index wraps and never carries, so a window-end marker stays in its own ledger.
  const start = cursor
    ? { ...cursor, index: (cursor.index + 1) >>> 0 }
    : { ledger: startLedger, transaction: 0, operation: 0, index: 0 };
  if (start.ledger < node.oldest || start.ledger > node.latest) {
    const message = `startLedger must be within the ledger range: ${node.oldest} - ${node.latest}`;
    throw new RpcError(INVALID_REQUEST, message);
  }
  const end = Math.min(start.ledger + node.scanWindow, node.latest + 1, endLedger || Infinity);

  const { events } = historyOf(node.chain);
  const firstId = formatEventId(start);
  const page: RawEvent[] = [];
  for (let at = countBefore(events, ({ id }) => id < firstId); page.length < limit; at++) {
    const event = events[at];
    if (!event || event.ledger >= end) break;
    if (matchesFilters(filters, event)) page.push(event);
  }

  const windowEnd = { ledger: end - 1, transaction: AFTER_ALL, operation: LAST_OPERATION, index: LAST_INDEX };
  return {
    events: page.map(toRpcEvent),
    cursor: page[limit - 1]?.id ?? formatEventId(windowEnd),
    ...extentOf(node, String),
  };
}
