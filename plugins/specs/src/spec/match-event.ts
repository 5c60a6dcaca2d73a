import type { Json } from '@starwake/core';
import type { xdr } from '@stellar/stellar-sdk';
import { typeName } from './interface.js';
import type { ContractSpec, SpecEvent } from './model.js';
import { fieldsOf, itemsOf, readValue, textOf } from './read-value.js';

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

/**
 * Finds an event's declaration by SEP-48: its prefix topics, the shape of its data and each parameter's
 * type must fit. Of several that do, the one that leaves least unexplained wins, and then the first.
 */
export function matchEvent(
  spec: ContractSpec,
  topics: readonly xdr.ScVal[],
  data: xdr.ScVal,
): EventMatch | null {
  const texts = topics.slice(0, 2).map(textOf);
  let best: EventMatch | null = null;
  let leastSurplus = Infinity;
  for (const declaration of spec.events) {
    if (!declaration.prefix_topics.every((prefix, position) => prefix === texts[position])) continue;
    const layout = layoutOf(declaration, topics.slice(declaration.prefix_topics.length), data);
    if (!layout || layout.surplus >= leastSurplus) continue;
    const params = readParams(spec, declaration, layout);
    if (!params) continue;
    best = { declaration, enriched: { event: declaration.name, params } };
    leastSurplus = layout.surplus;
  }
  return best;
}

function layoutOf(
  { params, data_format }: SpecEvent,
  topics: readonly xdr.ScVal[],
  data: xdr.ScVal,
): Layout | null {
  const names = params.filter(({ location }) => location === 'data').map(({ name }) => name);
  const spareTopics = topics.length - (params.length - names.length);
  const body = spareTopics >= 0 && dataLayout(data_format, names, data);
  if (!body) return null;
  let [topic, field] = [0, 0];
  return {
    values: params.map(({ location }) => (location === 'topic' ? topics[topic++] : body.values[field++])),
    surplus: spareTopics + body.surplus,
  };
}

function dataLayout(
  format: SpecEvent['data_format'],
  names: readonly string[],
  data: xdr.ScVal,
): Layout | null {
  if (format === 'single') {
    return names.length === 1 || data.type === 'scvVoid' ? { values: [data], surplus: 0 } : null;
  }
  if (format === 'vec') {
    const values = itemsOf(data);
    return values?.length === names.length ? { values, surplus: 0 } : null;
  }
  const fields = fieldsOf(data);
  if (!fields) return null;
  const values = names.map((name) => fields.get(name));
  return { values, surplus: fields.size - values.filter(Boolean).length };
}

function readParams(
  spec: ContractSpec,
  { params }: SpecEvent,
  { values }: Layout,
): EnrichedEvent['params'] | null {
  const entries: [string, EnrichedEvent['params'][string]][] = [];
  for (const [position, { name, type }] of params.entries()) {
    const value = readValue(spec, type, values[position]);
    if (value === undefined) return null;
    entries.push([name, { type: typeName(type), value }]);
  }
  return Object.fromEntries(entries);
}
