import type { RawEvent } from '@starwake/core';
import { StrKey, xdr } from '@stellar/stellar-sdk';
import { INVALID_PARAMS, malformed, readList, readObject, readText, RpcError } from './params.js';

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

export function readFilters(value: unknown): EventFilter[] {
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

export function checkFilters(filters: readonly EventFilter[]): void {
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

export function matchesFilters(filters: readonly EventFilter[], event: RawEvent): boolean {
  return anyOrNone(
    filters,
    ({ types, contractIds, patterns }) =>
      anyOrNone(contractIds, (id) => id === event.contractId) &&
      anyOrNone(types, (type) => type === event.type) &&
      anyOrNone(patterns, (pattern) => matchesPattern(pattern, event.topics)),
  );
}
