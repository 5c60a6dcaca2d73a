import { type EventPosition, formatEventId, parseEventId, type RawEvent } from '@starwake/core';
import { StrKey, xdr } from '@stellar/stellar-sdk';
import { countBefore } from '../chain/history.js';
import { AFTER_ALL, LAST_OPERATION, toRpcEvent } from '../chain/script.js';
import { historyOf } from '../chain/simulated-chain.js';
import {
  checkFormat,
  extentOf,
  INVALID_PARAMS,
  INVALID_REQUEST,
  malformed,
  type Params,
  readList,
  readObject,
  readText,
  readUint,
  RpcError,
  type RpcNode,
} from './params.js';

type Pattern = readonly string[];

export interface EventFilter {
  readonly types: readonly string[];
  readonly contractIds: readonly string[];
  readonly patterns: readonly Pattern[];
}

const MAX_ITEMS = 5;
const MAX_SEGMENTS = 4;

function readSegment(value: unknown): string {
  const segment = readText(value, 'topic segment');
  if (segment === '*' || segment === '**' || xdr.ScVal.validateXdr(segment, 'base64')) return segment;
  throw malformed(`topic segment '${segment}' is not a base64 ScVal`);
}

function readFilters(value: unknown): EventFilter[] {
  return readList(value, 'filters').map((item) => {
    const filter = readObject(item, 'filter');
    const type = readText(filter.type, 'type');
    return {
      types: type === '' ? [] : type.split(','),
      contractIds: readList(filter.contractIds, 'contractIds').map((id) => readText(id, 'contract id')),
      patterns: readList(filter.topics, 'topics').map((pattern) =>
        readList(pattern, 'topic').map(readSegment),
      ),
    };
  });
}

function fixedPart(pattern: Pattern): Pattern {
  return pattern.at(-1) === '**' ? pattern.slice(0, -1) : pattern;
}

function patternFault(pattern: Pattern): string | null {
  if (pattern.length === 0) return 'topic must have at least 1 segment';
  if (fixedPart(pattern).length > MAX_SEGMENTS) return `topic cannot have more than ${MAX_SEGMENTS} segments`;
  const early = fixedPart(pattern).indexOf('**');
  return early < 0 ? null : `segment ${early + 1} invalid: wildcard '**' is only allowed as the last segment`;
}

function filterFault({ types, contractIds, patterns }: EventFilter): string | null {
  if (types.some((type) => type !== 'system' && type !== 'contract')) {
    return "filter type invalid: if set, type must be either 'system' or 'contract'";
  }
  if (contractIds.length > MAX_ITEMS) return `maximum ${MAX_ITEMS} contract IDs per filter`;
  if (patterns.length > MAX_ITEMS) return `maximum ${MAX_ITEMS} topics per filter`;
  const badId = contractIds.findIndex((id) => !StrKey.isValidContract(id));
  if (badId >= 0) return `contract ID ${badId + 1} invalid`;
  return firstFault('topic', patterns, patternFault);
}

function firstFault<Item>(
  noun: string,
  items: readonly Item[],
  faultOf: (item: Item) => string | null,
): string | null {
  const faults = items.map(faultOf);
  const index = faults.findIndex((fault) => fault !== null);
  return index < 0 ? null : `${noun} ${index + 1} invalid: ${faults[index]}`;
}

function checkFilters(filters: readonly EventFilter[]): void {
  const fault =
    filters.length > MAX_ITEMS
      ? `maximum ${MAX_ITEMS} filters per request`
      : firstFault('filter', filters, filterFault);
  if (fault) throw new RpcError(INVALID_PARAMS, fault);
}

function matchesPattern(pattern: Pattern, topics: readonly string[]): boolean {
  const fixed = fixedPart(pattern);
  const fits = fixed === pattern ? topics.length === fixed.length : topics.length >= fixed.length;
  return fits && fixed.every((segment, index) => segment === '*' || segment === topics[index]);
}

function anyOrNone<Item>(items: readonly Item[], test: (item: Item) => boolean): boolean {
  return items.length === 0 || items.some(test);
}

function matchesFilters(filters: readonly EventFilter[], event: RawEvent): boolean {
  return anyOrNone(
    filters,
    ({ types, contractIds, patterns }) =>
      anyOrNone(contractIds, (id) => id === event.contractId) &&
      anyOrNone(types, (type) => type === event.type) &&
      anyOrNone(patterns, (pattern) => matchesPattern(pattern, event.topics)),
  );
}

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
