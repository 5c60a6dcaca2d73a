import { type ContractEvent, toValue } from '@starwake/core';
import type { SpecEvent, SpecType } from '@starwake/plugin-specs';

type ScVal = ObservedEvent['data'];
type Param = SpecEvent['params'][number];

/** A second topic with more values than this is data, not a part of the name. */
const MAX_SUBNAMES = 12;
/** The most frequent shapes are kept, so that a contract that makes names up still gives a small file. */
const MAX_SHAPES = 100;
const MAX_PARAMS = 64;
const ANY: SpecType = { kind: 'Val' };

const KINDS = [
  'bool',
  'u32',
  'i32',
  'u64',
  'i64',
  'u128',
  'i128',
  'u256',
  'i256',
  'Timepoint',
  'Duration',
  'Bytes',
  'String',
  'Symbol',
  'Address',
] as const;

function nameIn(value: ScVal | undefined): string | undefined {
  const text = value?.type === 'scvSymbol' || value?.type === 'scvString' ? (toValue(value) as string) : '';
  return /^[a-z_][\w -]{0,31}$/i.test(text) ? text : undefined;
}

function itemsIn(value: ScVal | undefined): readonly ScVal[] | undefined {
  return value?.type === 'scvVec' ? (value.vec ?? []) : undefined;
}

/** The narrowest type that holds all of these. */
function typeOf(values: readonly (ScVal | undefined)[], isNested = false): SpecType {
  const present = values.filter((value) => value !== undefined && value.type !== 'scvVoid');
  const [first, ...others] = new Set(present.map((value) => value?.type.toLowerCase()));
  const kind = KINDS.find((each) => `scv${each.toLowerCase()}` === first);
  const isList = first === 'scvvec' && !isNested;
  if (others.length > 0 || !(kind || isList)) return ANY;
  const type: SpecType = kind
    ? { kind }
    : {
        kind: 'Vec',
        item: typeOf(
          present.flatMap((value) => itemsIn(value) ?? []),
          true,
        ),
      };
  return present.length < values.length ? { kind: 'Option', item: type } : type;
}

function fieldsIn(data: ScVal): Map<string, ScVal> | undefined {
  if (data.type !== 'scvMap' || !data.map || data.map.length > MAX_PARAMS) return undefined;
  const isStruct = data.map.every(({ key }) => key.type === 'scvSymbol' && nameIn(key));
  return isStruct ? new Map(data.map.map(({ key, val }) => [nameIn(key) as string, val])) : undefined;
}

function dataOf(bodies: readonly ScVal[]): { format: SpecEvent['data_format']; params: Param[] } {
  const param = (name: string, values: readonly (ScVal | undefined)[]): Param => ({
    name,
    type: typeOf(values),
    location: 'data',
  });
  const structs = bodies.map(fieldsIn);
  const names = [...new Set(structs.flatMap((fields) => [...(fields?.keys() ?? [])]))];
  if (structs.every(Boolean) && names.length <= MAX_PARAMS)
    return {
      format: 'map',
      params: names.map((name) =>
        param(
          name,
          structs.map((fields) => fields?.get(name)),
        ),
      ),
    };
  const lists = bodies.map(itemsIn);
  const [first = []] = lists;
  if (
    first.length > 0 &&
    first.length <= MAX_PARAMS &&
    lists.every((items) => items?.length === first.length)
  )
    return {
      format: 'vec',
      params: first.map((_, at) =>
        param(
          `value_${at}`,
          lists.map((items) => items?.[at]),
        ),
      ),
    };
  return {
    format: 'single',
    params: bodies.every(({ type }) => type === 'scvVoid') ? [] : [param('value', bodies)],
  };
}

/** Describes observed events as a contract would have declared them. One with no name in its first topic is left out. */
export function inferEvents(events: readonly ObservedEvent[]): SpecEvent[] {
  const subnames = new Map<string | undefined, Set<string | undefined>>();
  for (const {
    topics: [first, second],
  } of events)
    subnames.set(nameIn(first), (subnames.get(nameIn(first)) ?? new Set()).add(nameIn(second)));

  const shapes = new Map<string, { prefix: string[]; members: ObservedEvent[] }>();
  for (const event of events) {
    const [name, subname] = event.topics.map(nameIn);
    if (name === undefined) continue;
    const prefix = subname && (subnames.get(name)?.size ?? 0) <= MAX_SUBNAMES ? [name, subname] : [name];
    const identity = JSON.stringify([prefix, event.topics.length, Boolean(fieldsIn(event.data))]);
    const shape = shapes.get(identity) ?? { prefix, members: [] };
    shape.members.push(event);
    shapes.set(identity, shape);
  }

  const frequent = [...shapes.values()]
    .sort((a, b) => b.members.length - a.members.length)
    .slice(0, MAX_SHAPES);
  return frequent.map(({ prefix, members }) => {
    const head = (members[0]?.topics ?? []).slice(0, MAX_PARAMS).map((_, at): Param => ({
      name: `topic_${at}`,
      type: typeOf(members.map(({ topics }) => topics[at])),
      location: 'topic',
    }));
    const { format, params } = dataOf(members.map(({ data }) => data));
    return {
      name: prefix.join('_'),
      doc: '',
      prefix_topics: prefix,
      params: [...head.slice(prefix.length), ...params],
      data_format: format,
    };
  });
}

export interface ObservedEvent {
  readonly contractId: string;
  readonly type: ContractEvent['type'];
  readonly topics: ContractEvent['scTopics'];
  readonly data: ContractEvent['scValue'];
}
