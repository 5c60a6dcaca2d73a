import { isDeepStrictEqual } from 'node:util';
import {
  type Database,
  type Dialect,
  type events,
  type FromSchema,
  type Json,
  type ListQuery,
  type period,
  type StoredEvent,
} from '@starwake/core';
import { invalidQuery, parseJson } from '../validation/check.js';
import { combine, type Condition, contains, elementEquals, hasElement, holds } from './json-match.js';

export const contractParam = { id: { type: 'string', format: 'contract' } } as const;

export const contractFilter = {
  contract: {
    type: 'array',
    items: contractParam.id,
    maxItems: 200,
    aliases: ['contract_id'],
    description: 'Contracts, between commas.',
  },
} as const;

const topic = {
  type: 'string',
  maxLength: 1024,
  description: 'The decoded topic at this position, as JSON or as bare text.',
} as const;

/** The filters on what an event says, which lists and streams share. */
export const contentFilters = {
  event_name: {
    type: 'string',
    maxLength: 256,
    aliases: ['name'],
    description: 'The first topic, when it is text.',
  },
  topic: { ...topic, description: 'A decoded topic at any position, as JSON or as bare text.' },
  topic0: topic,
  topic1: topic,
  topic2: topic,
  topic3: topic,
  param: {
    type: 'string',
    maxLength: 1024,
    description:
      'A parameter of the enriched event, as `name:value`; or a JSON object that `enriched` contains.',
  },
} as const;

type ContentQuery = FromSchema<{ properties: typeof contentFilters }>;

const topicNames = ['topic0', 'topic1', 'topic2', 'topic3', 'topic'] as const;

/** Beyond this many values, SQLite's limits on the depth of an expression come near. */
const maxJsonValues = 24;

/** Undefined when the query has none of these filters. */
export function contentConditions(dialect: Dialect, query: ContentQuery): ListQuery<typeof events>['modify'] {
  const conditions = topicNames.flatMap((name, position) => {
    const text = query[name];
    if (text === undefined) return [];
    const test = (value: Json): Condition =>
      name === 'topic'
        ? hasElement(dialect, 'decoded_topics', value)
        : elementEquals(dialect, 'decoded_topics', position, value);
    return combine('or', interpretations(name, text).map(test));
  });
  if (query.param !== undefined) {
    const choices = paramFragments(query.param).map((fragment) => contains(dialect, 'enriched', fragment));
    conditions.push(combine('or', choices));
  }
  if (query.event_name !== undefined) {
    conditions.push({ sql: 'event_name = ?', bindings: [query.event_name] });
  }
  if (conditions.length === 0) return undefined;
  const { sql, bindings } = combine('and', conditions);
  return (builder) => void builder.whereRaw(sql, bindings);
}

/** The same filters as `contentConditions`, for an event in memory. */
export function contentTest(query: ContentQuery): (event: StoredEvent) => boolean {
  const topics = topicNames.flatMap((name, position) => {
    const text = query[name];
    return text === undefined ? [] : { name, position, values: interpretations(name, text) };
  });
  const fragments = query.param === undefined ? undefined : paramFragments(query.param);
  return ({ event_name, decoded_topics, enriched }) =>
    (query.event_name ?? event_name) === event_name &&
    topics.every(({ name, position, values }) =>
      (name === 'topic' ? decoded_topics : decoded_topics.slice(position, position + 1)).some((found) =>
        values.some((value) => isDeepStrictEqual(found, value)),
      ),
    ) &&
    (fragments?.some((fragment) => holds(enriched, fragment)) ?? true);
}

/** `enriched` must contain one of these. */
function paramFragments(text: string): Json[] {
  if (text.startsWith('{')) return [smallJson('param', text)];
  const [, name, value] = /^([^:=]+)[:=](.*)$/s.exec(text) ?? [];
  if (name === undefined || value === undefined) {
    throw invalidQuery('param', text, 'must be name:value, or a JSON object');
  }
  return interpretations('param', value.trim()).map((each) => ({
    params: { [name.trim()]: { value: each } },
  }));
}

/** The values that the text may stand for. Bare `7` is the number, as a u32 decodes, or the string, as an i128 does. */
function interpretations(name: string, text: string): Json[] {
  if (/^["[{]/.test(text)) return [smallJson(name, text)];
  return /^(true|false|null|0|-?[1-9]\d{0,14})$/.test(text) ? [text, JSON.parse(text) as Json] : [text];
}

function smallJson(name: string, text: string): Json {
  const value = parseJson({ in: 'query', name, value: text }) as Json;
  if (countValues(value) > maxJsonValues)
    throw invalidQuery(name, text, `must hold at most ${maxJsonValues} values`);
  return value;
}

function countValues(value: unknown): number {
  const members = typeof value === 'object' && value !== null ? Object.values(value) : [];
  return members.reduce<number>((sum, member) => sum + countValues(member), 1);
}

type RangeQuery = FromSchema<{ properties: typeof period }>;

export interface LedgerBounds {
  readonly gte: number;
  readonly lte: number;
}

/** Ledger numbers are 31 bits in an event id. */
const beyondLastLedger = 2 ** 31;

/** Turns times into ledgers too, since the log is indexed by ledger and not by time. */
export async function ledgerRange(
  database: Database,
  query: RangeQuery,
  timeNames: readonly [string, string] = ['since', 'until'],
): Promise<LedgerBounds> {
  let { from_ledger: gte = 0, to_ledger: lte = Infinity } = query;
  const [since, until] = [query.since, query.until].map((time) =>
    time === undefined ? time : Date.parse(time),
  );
  if (gte > lte) throw invalidQuery('from_ledger', gte, `must not be above to_ledger (${lte})`);
  if (since !== undefined && until !== undefined && since > until) {
    throw invalidQuery(timeNames[0], query.since, `must not be after ${timeNames[1]} (${query.until})`);
  }
  if (since !== undefined) gte = Math.max(gte, await database.firstLedgerFrom(new Date(since)));
  if (until !== undefined) lte = Math.min(lte, (await database.firstLedgerFrom(new Date(until + 1))) - 1);
  return { gte: Math.min(gte, beyondLastLedger), lte: Math.min(lte, beyondLastLedger) };
}
