import { type Json, shape, toJson, toValue } from '@starwake/core';
import type { xdr } from '@stellar/stellar-sdk';
import { type ContractSpec, namedType, type SpecField, type SpecType } from './model.js';

const BASE_UNITS = 8192;
const UNITS_PER_BYTE = 32;

/** About the length of a value's XDR, without encoding it. */
function sizeOf(value: xdr.ScVal): number {
  switch (value.type) {
    case 'scvVec':
      return (value.vec ?? []).reduce((size, item) => size + sizeOf(item), 12);
    case 'scvMap':
      return (value.map ?? []).reduce((size, { key, val }) => size + sizeOf(key) + sizeOf(val), 12);
    case 'scvBytes':
      return 8 + value.bytes.value.length;
    case 'scvString':
    case 'scvSymbol':
      return 8 + (value.type === 'scvString' ? value.str : value.sym).length;
    case 'scvContractInstance':
    case 'scvExecutableTag':
      return value.toXdr().length;
    case 'scvAddress':
      return 40;
    default:
      return 12;
  }
}

/**
 * Anyone can write an interface, so it must not decide how much work a value causes. A budget grows with
 * the values alone. A unit is a step of work, or about a character of output.
 */
export class Budget {
  private left: number;

  constructor(values: readonly xdr.ScVal[]) {
    this.left = values.reduce((units, value) => units + UNITS_PER_BYTE * sizeOf(value), BASE_UNITS);
  }

  get isSpent(): boolean {
    return this.left < 0;
  }

  /** False from the moment that it runs out. */
  spend(units: number): boolean {
    return (this.left -= units) >= 0;
  }
}

/** Contracts cannot build deeper values. */
const MAX_DEPTH = 100;
/** What a value costs beside its text: a step of work, and its punctuation in JSON. */
const VALUE_UNITS = 8;

export function plain(value: xdr.ScVal): Json {
  return toJson(toValue(value));
}

/** A value as JSON by its type, or as plain JSON if it does not fit. */
export function readValue(spec: ContractSpec, type: SpecType, value: xdr.ScVal): Json {
  return new ValueReader(spec, new Budget([value])).read(type, value) ?? plain(value);
}

/** Each method gives undefined for a value that is not of the type, and once the budget is spent. */
export class ValueReader {
  constructor(
    private readonly spec: ContractSpec,
    readonly budget: Budget,
  ) {}

  /** A value as JSON, with enum and union cases by name. */
  read(type: SpecType, value: xdr.ScVal | undefined, depth = 0): Json | undefined {
    if (!this.budget.spend(VALUE_UNITS)) return undefined;
    // Newer SDKs leave a None out of a Map.
    if (value === undefined) return type.kind === 'Option' || type.kind === 'void' ? null : undefined;
    if (depth > MAX_DEPTH) return undefined;
    const plainIf = (fits: boolean): Json | undefined => (fits ? this.plain(value) : undefined);
    switch (type.kind) {
      case 'Val':
        return this.plain(value);
      case 'MuxedAddress':
        return plainIf(value.type === 'scvAddress');
      case 'BytesN':
        return plainIf(value.type === 'scvBytes' && value.bytes.value.length === type.length);
      case 'Option':
        return value.type === 'scvVoid' ? null : this.read(type.item, value, depth + 1);
      case 'Result':
        return value.type === 'scvError' ? this.plain(value) : this.read(type.ok, value, depth + 1);
      case 'Vec':
        return this.readEach(shape.items(value), () => type.item, depth);
      case 'tuple':
        if (type.items.length === 0 && value.type === 'scvVoid') return null;
        return this.readTuple(type.items, shape.items(value), depth);
      case 'Map':
        return value.type === 'scvMap' ? this.readMap(type, value.map ?? [], depth) : undefined;
      case 'named':
        return this.readNamed(type.name, value, depth);
      default:
        return plainIf(value.type.toLowerCase() === `scv${type.kind.toLowerCase()}`);
    }
  }

  /** A Map's values by name. */
  fieldsOf(value: xdr.ScVal): Map<string | undefined, xdr.ScVal> | undefined {
    if (value.type !== 'scvMap') return undefined;
    const entries = value.map ?? [];
    if (!entries.every(({ key }) => this.budget.spend(sizeOf(key)))) return undefined;
    return new Map(entries.map(({ key, val }) => [shape.text(key), val]));
  }

  private plain(value: xdr.ScVal): Json | undefined {
    return this.budget.spend(sizeOf(value)) ? plain(value) : undefined;
  }

  private readEach(
    values: readonly (xdr.ScVal | undefined)[] | undefined,
    typeAt: (position: number) => SpecType,
    depth: number,
  ): Json[] | undefined {
    if (!values) return undefined;
    const items: Json[] = [];
    for (const [position, value] of values.entries()) {
      const item = this.read(typeAt(position), value, depth + 1);
      if (item === undefined) return undefined;
      items.push(item);
    }
    return items;
  }

  private readTuple(
    types: readonly SpecType[],
    values: readonly xdr.ScVal[] | undefined,
    depth: number,
  ): Json[] | undefined {
    if (values?.length !== types.length) return undefined;
    return this.readEach(values, (position) => types[position] as SpecType, depth);
  }

  private readMap(
    type: Extract<SpecType, { kind: 'Map' }>,
    entries: readonly xdr.ScMapEntry[],
    depth: number,
  ): Json | undefined {
    const pairs: { key: Json; val: Json }[] = [];
    const names = new Set<string>();
    for (const entry of entries) {
      const [key, val] = this.readTuple([type.key, type.value], [entry.key, entry.val], depth) ?? [];
      const name = val === undefined ? undefined : this.plain(entry.key);
      if (key === undefined || val === undefined || name === undefined) return undefined;
      pairs.push({ key, val });
      if (typeof name === 'string') names.add(name);
    }
    // As without an interface, a Map is an object when its keys read as distinct text.
    if (names.size < pairs.length) return pairs;
    return Object.fromEntries(pairs.map(({ key, val }) => [key as string, val]));
  }

  private readStruct(fields: readonly SpecField[], value: xdr.ScVal, depth: number): Json | undefined {
    const given = this.fieldsOf(value);
    if (!given) return undefined;
    const entries: [string, Json][] = [];
    for (const { name, type } of fields) {
      const item = this.budget.spend(name.length) ? this.read(type, given.get(name), depth + 1) : undefined;
      if (item === undefined) return undefined;
      entries.push([name, item]);
    }
    return Object.fromEntries(entries);
  }

  private readNamed(name: string, value: xdr.ScVal, depth: number): Json | undefined {
    const declared = namedType(this.spec, name);
    const items = shape.items(value);
    switch (declared?.kind) {
      // Types from libraries are often left out of a spec.
      case undefined:
      case 'error':
        return this.plain(value);
      case 'enum': {
        if (value.type !== 'scvU32') return undefined;
        const label = declared.labels.get(value.value);
        return this.budget.spend(label?.length ?? 0) ? (label ?? value.value) : undefined;
      }
      case 'struct': {
        const { fields, isTuple } = declared;
        if (!isTuple) return this.readStruct(fields, value, depth);
        if (items?.length !== fields.length) return undefined;
        return this.readEach(items, (position) => (fields[position] as SpecField).type, depth);
      }
      case 'union': {
        if (!items?.[0] || !this.budget.spend(items.length + sizeOf(items[0]))) return undefined;
        const tag = shape.text(items[0]);
        const types = tag === undefined ? undefined : declared.cases.get(tag);
        const payload = types && this.readTuple(types, items.slice(1), depth);
        if (tag === undefined || !payload) return undefined;
        return payload.length === 0 ? tag : { [tag]: payload };
      }
    }
  }
}
