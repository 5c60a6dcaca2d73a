import { StarwakeError } from '@starwake/core';
import { xdr } from '@stellar/stellar-sdk';
import {
  type ContractSpec,
  PLAIN_TYPES,
  type PlainType,
  type SpecEnum,
  type SpecEvent,
  type SpecField,
  type SpecType,
} from './model.js';

const MAX_TYPE_DEPTH = 32;

const plainTypes = new Map(PLAIN_TYPES.map((kind) => [`scspectype${kind.toLowerCase()}`, kind]));

const dataFormats = {
  scSpecEventDataFormatSingleValue: 'single',
  scSpecEventDataFormatVec: 'vec',
  scSpecEventDataFormatMap: 'map',
} as const;

/** Reads the `contractspecv0` section of a Wasm module. It throws if there is none, or it is malformed. */
export function specFromWasm(wasm: Uint8Array): ContractSpec {
  try {
    return specFromXdr(customSection(wasm, 'contractspecv0'));
  } catch (cause) {
    const message = `The Wasm has no readable contractspecv0 section: ${storable((cause as Error).message)}`;
    throw new StarwakeError('spec_unreadable', message, { cause });
  }
}

/** Reads a stream of `ScSpecEntry`s, as that section holds them. It throws if they are malformed. */
export function specFromXdr(entries: Uint8Array): ContractSpec {
  return specOf(xdr.decodeStream(xdr.ScSpecEntry, entries));
}

function specOf(entries: readonly xdr.ScSpecEntry[]): ContractSpec {
  const all = <Type extends xdr.ScSpecEntry['type']>(
    type: Type,
  ): Extract<xdr.ScSpecEntry, { type: Type }>[] =>
    entries.filter((entry): entry is Extract<xdr.ScSpecEntry, { type: Type }> => entry.type === type);
  return {
    functions: all('scSpecEntryFunctionV0').map(({ functionV0: { name, doc, inputs, outputs } }) => ({
      name: storable(name),
      doc: storable(doc),
      inputs: inputs.map(fieldOf),
      outputs: outputs.map((type) => typeOf(type)),
    })),
    events: all('scSpecEntryEventV0').map(({ eventV0 }) => eventOf(eventV0)),
    structs: all('scSpecEntryUdtStructV0').map(({ udtStructV0: { name, fields } }) => ({
      name: storable(name),
      fields: fields.map(fieldOf),
    })),
    unions: all('scSpecEntryUdtUnionV0').map(({ udtUnionV0: { name, cases } }) => ({
      name: storable(name),
      cases: cases.map((choice) => ({
        name: storable(choice.value.name),
        types: 'tupleCase' in choice ? choice.tupleCase.type.map((type) => typeOf(type)) : [],
      })),
    })),
    enums: all('scSpecEntryUdtEnumV0').map(({ udtEnumV0 }) => enumOf(udtEnumV0)),
    errors: all('scSpecEntryUdtErrorEnumV0').map(({ udtErrorEnumV0 }) => enumOf(udtErrorEnumV0)),
  };
}

function eventOf({ name, doc, prefixTopics, params, dataFormat }: xdr.ScSpecEventV0): SpecEvent {
  return {
    name: storable(name),
    doc: storable(doc),
    prefix_topics: prefixTopics.map(storable),
    params: params.map((param) => ({
      ...fieldOf(param),
      location: param.location.name === 'scSpecEventParamLocationData' ? 'data' : 'topic',
    })),
    data_format: dataFormats[dataFormat.name],
  };
}

function enumOf({ name, cases }: xdr.ScSpecUdtEnumV0 | xdr.ScSpecUdtErrorEnumV0): SpecEnum {
  return { name: storable(name), cases: cases.map((choice) => [storable(choice.name), choice.value]) };
}

function fieldOf({ name, type }: Pick<xdr.ScSpecFunctionInputV0, 'name' | 'type'>): SpecField {
  return { name: storable(name), type: typeOf(type) };
}

function typeOf(type: xdr.ScSpecTypeDef, depth = 0): SpecType {
  if (depth > MAX_TYPE_DEPTH) throw new Error(`a type is nested more than ${MAX_TYPE_DEPTH} levels deep`);
  const inner = (member: xdr.ScSpecTypeDef): SpecType => typeOf(member, depth + 1);
  switch (type.type) {
    case 'scSpecTypeOption':
      return { kind: 'Option', item: inner(type.option.valueType) };
    case 'scSpecTypeVec':
      return { kind: 'Vec', item: inner(type.vec.elementType) };
    case 'scSpecTypeResult':
      return { kind: 'Result', ok: inner(type.result.okType), error: inner(type.result.errorType) };
    case 'scSpecTypeMap':
      return { kind: 'Map', key: inner(type.map.keyType), value: inner(type.map.valueType) };
    case 'scSpecTypeTuple':
      return { kind: 'tuple', items: type.tuple.valueTypes.map(inner) };
    case 'scSpecTypeBytesN':
      return { kind: 'BytesN', length: type.bytesN.n };
    case 'scSpecTypeUdt':
      return { kind: 'named', name: storable(type.udt.name) };
    default:
      return { kind: plainTypes.get(type.type.toLowerCase()) as PlainType };
  }
}

/** Postgres stores no NUL. */
function storable(text: { toString(): string }): string {
  return text.toString().replaceAll('\0', '\uFFFD');
}

const PREAMBLE = Buffer.from('0061736d01000000', 'hex');
const CUSTOM_SECTION = 0;
const LONGEST_LEB128 = 5;

/**
 * The contents of a module's first custom section of this name. The SDK's reader collects all sections,
 * in time that grows with the square of their number.
 */
function customSection(wasm: Uint8Array, name: string): Uint8Array {
  if (!PREAMBLE.equals(wasm.subarray(0, PREAMBLE.length))) throw new Error('it is not a Wasm module');
  const wanted = Buffer.from(name);
  for (let rest = wasm.subarray(PREAMBLE.length); rest.length > 0;) {
    const [section, after] = splitSized(rest.subarray(1));
    if (rest[0] === CUSTOM_SECTION) {
      const [title, contents] = splitSized(section);
      if (wanted.equals(title) && contents.length > 0) return contents;
    }
    rest = after;
  }
  throw new Error('the section is missing or empty');
}

/** Splits off the bytes that a leading LEB128 number counts. */
function splitSized(bytes: Uint8Array): [counted: Uint8Array, rest: Uint8Array] {
  let size = 0;
  for (const [at, byte] of bytes.subarray(0, LONGEST_LEB128).entries()) {
    size += (byte & 0x7f) * 0x80 ** at;
    const end = at + 1 + size;
    if (byte < 0x80 && end <= bytes.length) return [bytes.subarray(at + 1, end), bytes.subarray(end)];
  }
  throw new Error('a section is cut short');
}
