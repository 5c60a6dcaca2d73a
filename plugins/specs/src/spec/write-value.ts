import { HttpError, sortedMap, toAddress, toVariant } from '@starwake/core';
import { nativeToScVal, xdr } from '@stellar/stellar-sdk';
import { typeName } from './interface.js';
import { type ContractSpec, namedType, type SpecField, type SpecType } from './model.js';

/** More than a transaction can hold. Fields that are left out count, so a short body can stand for many. */
const MAX_VALUES = 32_768;

/** A place in a call's arguments. */
interface Site {
  readonly spec: ContractSpec;
  readonly path: string;
  /** Shared by all places of one call. */
  readonly written: { count: number };
}

function refuse({ path }: Site, problem: string): never {
  throw new HttpError(400, 'bad_request', `${path} ${problem}`);
}

function within(site: Site, step: string | number): Site {
  if (++site.written.count > MAX_VALUES) refuse(site, `takes the call past ${MAX_VALUES} values`);
  return { ...site, path: `${site.path}.${step}` };
}

function isObject(given: unknown): given is Record<string, unknown> {
  return typeof given === 'object' && given !== null && !Array.isArray(given);
}

/** A call's arguments, given as JSON by name or by position. A wrong value gives a 400 that says where and why. */
export function writeArguments(
  spec: ContractSpec,
  inputs: readonly SpecField[],
  given: unknown,
): xdr.ScVal[] {
  const site = { spec, path: 'args', written: { count: 0 } };
  const types = inputs.map(({ type }) => type);
  return Array.isArray(given) ? writeItems(site, types, given) : writeFields(site, inputs, given ?? {});
}

function writeItems(site: Site, types: readonly SpecType[], given: unknown): xdr.ScVal[] {
  if (!Array.isArray(given) || given.length !== types.length)
    refuse(site, `must be an array of ${types.length}: [${types.map(typeName).join(', ')}]`);
  return types.map((type, position) => write(within(site, position), type, given[position]));
}

function writeFields(site: Site, fields: readonly SpecField[], given: unknown): xdr.ScVal[] {
  const names = new Set(fields.map(({ name }) => name));
  const expected = (): string => [...names].join(', ') || 'no fields';
  if (!isObject(given)) refuse(site, `must be an object with ${expected()}`);
  const unknown = Object.keys(given).find((name) => !names.has(name));
  if (unknown !== undefined) refuse(within(site, unknown), `is unknown; expected ${expected()}`);
  return fields.map(({ name, type }) => {
    const place = within(site, name);
    if (Object.hasOwn(given, name)) return write(place, type, given[name]);
    return type.kind === 'Option'
      ? xdr.ScVal.scvVoid()
      : refuse(place, `is missing; it is of type ${typeName(type)}`);
  });
}

function write(site: Site, type: SpecType, given: unknown): xdr.ScVal {
  switch (type.kind) {
    case 'void':
      return given === null ? xdr.ScVal.scvVoid() : refuse(site, 'must be null');
    case 'bool':
      return typeof given === 'boolean' ? xdr.ScVal.scvBool(given) : refuse(site, 'must be true or false');
    case 'String':
      return typeof given === 'string' ? xdr.ScVal.scvString(given) : refuse(site, 'must be a string');
    case 'Symbol':
      if (typeof given === 'string' && /^\w{0,32}$/.test(given)) return xdr.ScVal.scvSymbol(given);
      return refuse(site, 'must be a Symbol: up to 32 letters, digits and underscores');
    case 'Address':
    case 'MuxedAddress':
      return writeAddress(site, given);
    case 'Bytes':
    case 'BytesN':
      return writeBytes(site, given, 'length' in type ? type.length : undefined);
    case 'Option':
      return given === null ? xdr.ScVal.scvVoid() : write(site, type.item, given);
    case 'Vec':
      if (!Array.isArray(given)) refuse(site, `must be an array of ${typeName(type.item)}`);
      return xdr.ScVal.scvVec(given.map((item, position) => write(within(site, position), type.item, item)));
    case 'tuple':
      return xdr.ScVal.scvVec(writeItems(site, type.items, given));
    case 'Map':
      return writeMap(site, type.key, type.value, given);
    case 'named':
      return writeNamed(site, type.name, given);
    case 'Val':
    case 'Error':
    case 'Result':
      return refuse(site, `is of type ${typeName(type)}, which JSON cannot express`);
    default:
      return writeInteger(site, type.kind, given);
  }
}

function writeInteger(site: Site, kind: string, given: unknown): xdr.ScVal {
  const text = typeof given === 'string' || typeof given === 'number' ? String(given).trim() : '';
  const isSigned = kind.startsWith('i');
  const bits = Number(kind.slice(1)) || 64;
  const value = /^-?\d{1,78}$/.test(text) ? BigInt(text) : null;
  if (value === null || value !== (isSigned ? BigInt.asIntN(bits, value) : BigInt.asUintN(bits, value)))
    refuse(site, `must be a whole number in the range of ${kind}, or its decimal string`);
  if (kind === 'Timepoint') return xdr.ScVal.scvTimepoint(value);
  return kind === 'Duration' ? xdr.ScVal.scvDuration(value) : nativeToScVal(value, { type: kind as 'i128' });
}

function writeAddress(site: Site, given: unknown): xdr.ScVal {
  try {
    return toAddress((given as string).trim().toUpperCase());
  } catch {
    return refuse(site, 'must be an address, such as G… or C…, with a right checksum');
  }
}

function writeBytes(site: Site, given: unknown, length: number | undefined): xdr.ScVal {
  const hex = typeof given === 'string' ? /^(?:0x)?((?:[\da-f]{2})*)$/i.exec(given.trim())?.[1] : undefined;
  if (hex === undefined || (length !== undefined && hex.length !== 2 * length))
    refuse(site, `must be ${length === undefined ? '' : `${length} `}bytes in hex`);
  return xdr.ScVal.scvBytes(Buffer.from(hex, 'hex'));
}

/** Takes both forms in which a Map is shown: an object, or `{ key, val }` pairs. */
function writeMap(site: Site, keyType: SpecType, valueType: SpecType, given: unknown): xdr.ScVal {
  const pairs = isObject(given) ? Object.entries(given).map(([key, val]) => ({ key, val })) : given;
  if (!Array.isArray(pairs)) refuse(site, 'must be an object, or an array of { key, val }');
  const fields = [
    { name: 'key', type: keyType },
    { name: 'val', type: valueType },
  ];
  return mapOf(pairs.map((pair, position) => writeFields(within(site, position), fields, pair)));
}

function writeNamed(site: Site, name: string, given: unknown): xdr.ScVal {
  const declared = namedType(site.spec, name);
  if (declared?.kind === 'struct') {
    const { fields, isTuple } = declared;
    if (isTuple)
      return xdr.ScVal.scvVec(
        writeItems(
          site,
          fields.map(({ type }) => type),
          given,
        ),
      );
    const values = writeFields(site, fields, given);
    return mapOf(fields.map((field, at) => [xdr.ScVal.scvSymbol(field.name), values[at] as xdr.ScVal]));
  }
  if (declared?.kind === 'enum') {
    const { numbers, labels } = declared;
    const number = labels.has(given as number) ? (given as number) : numbers.get(given as string);
    if (number === undefined) refuse(site, `must be one of ${[...numbers.keys()].join(', ')}`);
    return xdr.ScVal.scvU32(number);
  }
  if (declared?.kind !== 'union')
    refuse(site, `is of type ${name}, which the interface does not describe as data`);

  const entries = isObject(given) ? Object.entries(given) : [[given, []]];
  const [tag, payload] = entries.length === 1 ? (entries[0] as [string, unknown]) : [];
  const types = tag === undefined ? undefined : declared.cases.get(tag);
  if (tag === undefined || !types)
    refuse(site, `must be "Case" or { "Case": [values] }, of ${[...declared.cases.keys()].join(', ')}`);
  const isUnwrapped = types.length === 1 && !(Array.isArray(payload) && payload.length === 1);
  const values = writeItems(within(site, tag), types, isUnwrapped ? [payload] : payload);
  return toVariant(tag, ...values);
}

function mapOf(pairs: readonly (readonly xdr.ScVal[])[]): xdr.ScVal {
  return sortedMap(pairs.map(([key, val]) => ({ key: key as xdr.ScVal, val: val as xdr.ScVal })));
}
