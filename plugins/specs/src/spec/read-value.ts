import { isRecord, type Json, toJson, toValue } from '@starwake/core';
import type { xdr } from '@stellar/stellar-sdk';
import type { ContractSpec, SpecField, SpecType } from './model.js';
import { namedType } from './named-types.js';

/** Contracts cannot build deeper values. */
const MAX_DEPTH = 100;

/** A Symbol's or a String's text. */
export function textOf(value: xdr.ScVal | undefined): string | undefined {
  return value?.type === 'scvSymbol' || value?.type === 'scvString' ? (toValue(value) as string) : undefined;
}

/** A Map's values by name. Undefined for anything but a Map. */
export function fieldsOf(value: xdr.ScVal): Map<string | undefined, xdr.ScVal> | undefined {
  return value.type === 'scvMap' ? new Map(value.map?.map(({ key, val }) => [textOf(key), val])) : undefined;
}

export function plain(value: xdr.ScVal): Json {
  return toJson(toValue(value));
}

/** A value as JSON, with enum and union cases by name. Undefined if it is not of this type. */
export function readValue(
  spec: ContractSpec,
  type: SpecType,
  value: xdr.ScVal | undefined,
  depth = 0,
): Json | undefined {
  // Newer SDKs leave a None out of a Map.
  if (value === undefined) return type.kind === 'Option' || type.kind === 'void' ? null : undefined;
  if (depth > MAX_DEPTH) return undefined;
  const plainIf = (fits: boolean): Json | undefined => (fits ? plain(value) : undefined);
  switch (type.kind) {
    case 'Val':
      return plain(value);
    case 'MuxedAddress':
      return plainIf(value.type === 'scvAddress');
    case 'BytesN':
      return plainIf(value.type === 'scvBytes' && value.bytes.value.length === type.length);
    case 'Option':
      return value.type === 'scvVoid' ? null : readValue(spec, type.item, value, depth + 1);
    case 'Result':
      return value.type === 'scvError' ? plain(value) : readValue(spec, type.ok, value, depth + 1);
    case 'Vec':
      return readItems(spec, itemsOf(value)?.map(() => type.item) ?? [], itemsOf(value), depth);
    case 'tuple':
      if (type.items.length === 0 && value.type === 'scvVoid') return null;
      return readItems(spec, type.items, itemsOf(value), depth);
    case 'Map':
      return value.type === 'scvMap' ? readMap(spec, type, value, depth) : undefined;
    case 'named':
      return readNamed(spec, type.name, value, depth);
    default:
      return plainIf(value.type.toLowerCase() === `scv${type.kind.toLowerCase()}`);
  }
}

export function itemsOf(value: xdr.ScVal): readonly xdr.ScVal[] | undefined {
  return value.type === 'scvVec' ? (value.vec ?? []) : undefined;
}

function readItems(
  spec: ContractSpec,
  types: readonly SpecType[],
  values: readonly (xdr.ScVal | undefined)[] | undefined,
  depth: number,
): Json[] | undefined {
  if (values?.length !== types.length) return undefined;
  const items: Json[] = [];
  for (const [position, type] of types.entries()) {
    const item = readValue(spec, type, values[position], depth + 1);
    if (item === undefined) return undefined;
    items.push(item);
  }
  return items;
}

function readMap(
  spec: ContractSpec,
  type: Extract<SpecType, { kind: 'Map' }>,
  value: Extract<xdr.ScVal, { type: 'scvMap' }>,
  depth: number,
): Json | undefined {
  const pairs: { key: Json; val: Json }[] = [];
  for (const entry of value.map ?? []) {
    const [key, val] = readItems(spec, [type.key, type.value], [entry.key, entry.val], depth) ?? [];
    if (key === undefined || val === undefined) return undefined;
    pairs.push({ key, val });
  }
  if (!isRecord(toValue(value))) return pairs;
  return Object.fromEntries(pairs.map(({ key, val }) => [key as string, val]));
}

function readStruct(
  spec: ContractSpec,
  fields: readonly SpecField[],
  value: xdr.ScVal,
  depth: number,
): Json | undefined {
  const given = fieldsOf(value);
  const types = fields.map(({ type }) => type);
  const items = readItems(spec, types, given && fields.map(({ name }) => given.get(name)), depth);
  return items && Object.fromEntries(fields.map(({ name }, position) => [name, items[position] as Json]));
}

function readNamed(spec: ContractSpec, name: string, value: xdr.ScVal, depth: number): Json | undefined {
  const declared = namedType(spec, name);
  switch (declared?.kind) {
    // Types from libraries are often left out of a spec.
    case undefined:
    case 'error':
      return plain(value);
    case 'enum':
      if (value.type !== 'scvU32') return undefined;
      return declared.cases.find(([, number]) => number === value.value)?.[0] ?? value.value;
    case 'struct':
      if (!declared.isTuple) return readStruct(spec, declared.fields, value, depth);
      return readItems(
        spec,
        declared.fields.map(({ type }) => type),
        itemsOf(value),
        depth,
      );
    case 'union': {
      const [tag, ...payload] = itemsOf(value) ?? [];
      const caseName = textOf(tag);
      const choice = declared.cases.find((candidate) => candidate.name === caseName);
      const items = choice && readItems(spec, choice.types, payload, depth);
      if (!choice || !items) return undefined;
      return items.length === 0 ? choice.name : { [choice.name]: items };
    }
  }
}
