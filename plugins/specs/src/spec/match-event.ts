import { type Json, shape } from '@starwake/core';
import type { xdr } from '@stellar/stellar-sdk';
import { typeName } from './interface.js';
import type { ContractSpec, SpecEvent } from './model.js';
import { Budget, ValueReader } from './read-value.js';

/** The value of an event's `enriched` column. */
export type EnrichedEvent = {
  readonly event: string;
  readonly params: { readonly [name: string]: { readonly type: string; readonly value: Json } };
};

export interface EventMatch {
  /** The entry of `spec.events` that describes the event. */
  readonly declaration: SpecEvent;
  readonly enriched: EnrichedEvent;
}

/** Where an event holds each of a declaration's parameters, and how much more it holds. */
interface Layout {
  readonly values: readonly (xdr.ScVal | undefined)[];
  readonly surplus: number;
}

/** What it costs to try a declaration, and each of its parameters. */
const TRIAL_UNITS = 8;

const indexes = new WeakMap<ContractSpec, ReadonlyMap<string, readonly number[]>>();

/** The positions in `spec.events` of the declarations that have each prefix. */
function indexOf(spec: ContractSpec): ReadonlyMap<string, readonly number[]> {
  const known = indexes.get(spec);
  if (known) return known;
  const index = new Map<string, number[]>();
  for (const [position, { prefix_topics }] of spec.events.entries()) {
    const prefix = JSON.stringify(prefix_topics);
    if (!index.get(prefix)?.push(position)) index.set(prefix, [position]);
  }
  indexes.set(spec, index);
  return index;
}

/** The declarations whose prefix fits, in their order. None if there are too many to try. */
function candidatesFor(spec: ContractSpec, topics: readonly xdr.ScVal[], budget: Budget): SpecEvent[] {
  const index = indexOf(spec);
  const texts = [shape.text(topics[0]), shape.text(topics[1])];
  const groups = [0, 1, 2].map((length) => index.get(JSON.stringify(texts.slice(0, length))) ?? []);
  if (!groups.every(({ length }) => budget.spend(TRIAL_UNITS * length))) return [];
  return groups
    .flat()
    .sort((a, b) => a - b)
    .map((position) => spec.events[position] as SpecEvent);
}

/**
 * Finds an event's declaration by SEP-48: its prefix topics, the shape of its data and each parameter's
 * type must fit. Of several that do, the one that leaves least unexplained wins, and then the first.
 * Null also when the work or the result would be out of proportion to the event.
 */
export function matchEvent(
  spec: ContractSpec,
  topics: readonly xdr.ScVal[],
  data: xdr.ScVal,
): EventMatch | null {
  const budget = new Budget([...topics, data]);
  const reader = new ValueReader(spec, budget);
  let best: EventMatch | null = null;
  let leastSurplus = Infinity;
  for (const declaration of candidatesFor(spec, topics, budget)) {
    const layout = layoutOf(reader, declaration, topics, data);
    const params = layout && layout.surplus < leastSurplus && readParams(reader, declaration, layout);
    if (budget.isSpent) return null;
    if (!layout || !params) continue;
    best = { declaration, enriched: { event: declaration.name, params } };
    if ((leastSurplus = layout.surplus) === 0) break;
  }
  return best;
}

function layoutOf(
  reader: ValueReader,
  { prefix_topics, params, data_format }: SpecEvent,
  topics: readonly xdr.ScVal[],
  data: xdr.ScVal,
): Layout | null {
  if (!reader.budget.spend(TRIAL_UNITS * params.length)) return null;
  const names = params.filter(({ location }) => location === 'data').map(({ name }) => name);
  const spareTopics = topics.length - prefix_topics.length - (params.length - names.length);
  const body = spareTopics >= 0 && dataLayout(reader, data_format, names, data);
  if (!body) return null;
  let [topic, field] = [prefix_topics.length, 0];
  return {
    values: params.map(({ location }) => (location === 'topic' ? topics[topic++] : body.values[field++])),
    surplus: spareTopics + body.surplus,
  };
}

function dataLayout(
  reader: ValueReader,
  format: SpecEvent['data_format'],
  names: readonly string[],
  data: xdr.ScVal,
): Layout | null {
  if (format === 'single') {
    return names.length === 1 || data.type === 'scvVoid' ? { values: [data], surplus: 0 } : null;
  }
  if (format === 'vec') {
    const values = shape.items(data);
    return values?.length === names.length ? { values, surplus: 0 } : null;
  }
  const fields = reader.fieldsOf(data);
  if (!fields) return null;
  const values = names.map((name) => fields.get(name));
  return { values, surplus: fields.size - values.filter(Boolean).length };
}

function readParams(
  reader: ValueReader,
  { params }: SpecEvent,
  { values }: Layout,
): EnrichedEvent['params'] | null {
  const entries: [string, EnrichedEvent['params'][string]][] = [];
  for (const [position, { name, type }] of params.entries()) {
    const value = reader.read(type, values[position]);
    if (value === undefined) return null;
    const spelled = typeName(type);
    if (!reader.budget.spend(name.length + spelled.length)) return null;
    entries.push([name, { type: spelled, value }]);
  }
  return Object.fromEntries(entries);
}
