// The core lets the SDK write the long names of protocol 30.
import '@starwake/core';
import { xdr } from '@stellar/stellar-sdk';

const { ScSpecEntry, ScSpecTypeDef } = xdr;

type Plain =
  | `${'u' | 'i'}${32 | 64 | 128 | 256}`
  | ('bool' | 'void' | 'Val' | 'Timepoint' | 'Duration' | 'Bytes' | 'String' | 'Symbol' | 'Address');

/** A plain type by name, or any type as XDR. */
type Type = Plain | xdr.ScSpecTypeDef;
type Fields = Readonly<Record<string, Type>>;

interface EventShape {
  /** The topics that start every such event. */
  prefix: readonly string[];
  topics?: Fields;
  data?: Fields;
  /** Default: `map`. */
  format?: 'single' | 'vec' | 'map';
}

const formats = {
  single: xdr.ScSpecEventDataFormat.scSpecEventDataFormatSingleValue,
  vec: xdr.ScSpecEventDataFormat.scSpecEventDataFormatVec,
  map: xdr.ScSpecEventDataFormat.scSpecEventDataFormatMap,
};

function typeOf(type: Type): xdr.ScSpecTypeDef {
  if (typeof type !== 'string') return type;
  return ScSpecTypeDef[`scSpecType${(type.charAt(0).toUpperCase() + type.slice(1)) as Capitalize<Plain>}`]();
}

function members(fields: Fields = {}): { doc: string; name: string; type: xdr.ScSpecTypeDef }[] {
  return Object.entries(fields).map(([name, type]) => ({ doc: '', name, type: typeOf(type) }));
}

/** Builders of a contract's interface, for `wasmWithSpec`. */
export const spec = {
  option: (type: Type): xdr.ScSpecTypeDef =>
    ScSpecTypeDef.scSpecTypeOption(new xdr.ScSpecTypeOption({ valueType: typeOf(type) })),
  vec: (type: Type): xdr.ScSpecTypeDef =>
    ScSpecTypeDef.scSpecTypeVec(new xdr.ScSpecTypeVec({ elementType: typeOf(type) })),
  map: (key: Type, value: Type): xdr.ScSpecTypeDef =>
    ScSpecTypeDef.scSpecTypeMap(new xdr.ScSpecTypeMap({ keyType: typeOf(key), valueType: typeOf(value) })),
  /** Refers to a struct, a union or an enum. */
  named: (name: string): xdr.ScSpecTypeDef => ScSpecTypeDef.scSpecTypeUdt(new xdr.ScSpecTypeUdt({ name })),

  function: (name: string, inputs: Fields = {}, output?: Type): xdr.ScSpecEntry =>
    ScSpecEntry.scSpecEntryFunctionV0(
      new xdr.ScSpecFunctionV0({
        doc: '',
        name,
        inputs: members(inputs).map((input) => new xdr.ScSpecFunctionInputV0(input)),
        outputs: output ? [typeOf(output)] : [],
      }),
    ),

  event(name: string, { prefix, topics, data, format = 'map' }: EventShape): xdr.ScSpecEntry {
    const { scSpecEventParamLocationTopicList: topic, scSpecEventParamLocationData: body } =
      xdr.ScSpecEventParamLocationV0;
    const params = [
      ...members(topics).map((param) => new xdr.ScSpecEventParamV0({ ...param, location: topic })),
      ...members(data).map((param) => new xdr.ScSpecEventParamV0({ ...param, location: body })),
    ];
    return ScSpecEntry.scSpecEntryEventV0(
      new xdr.ScSpecEventV0({
        doc: '',
        lib: '',
        name,
        prefixTopics: [...prefix],
        params,
        dataFormat: formats[format],
      }),
    );
  },

  struct(name: string, types: Fields): xdr.ScSpecEntry {
    const fields = members(types).map((field) => new xdr.ScSpecUdtStructFieldV0(field));
    return ScSpecEntry.scSpecEntryUdtStructV0(new xdr.ScSpecUdtStructV0({ doc: '', lib: '', name, fields }));
  },

  union(name: string, payloads: Readonly<Record<string, readonly Type[]>>): xdr.ScSpecEntry {
    const cases = Object.entries(payloads).map(([name, types]) =>
      types.length === 0
        ? xdr.ScSpecUdtUnionCaseV0.scSpecUdtUnionCaseVoidV0(
            new xdr.ScSpecUdtUnionCaseVoidV0({ doc: '', name }),
          )
        : xdr.ScSpecUdtUnionCaseV0.scSpecUdtUnionCaseTupleV0(
            new xdr.ScSpecUdtUnionCaseTupleV0({ doc: '', name, type: types.map(typeOf) }),
          ),
    );
    return ScSpecEntry.scSpecEntryUdtUnionV0(new xdr.ScSpecUdtUnionV0({ doc: '', lib: '', name, cases }));
  },

  enum(name: string, values: Readonly<Record<string, number>>): xdr.ScSpecEntry {
    const cases = Object.entries(values).map(
      ([name, value]) => new xdr.ScSpecUdtEnumCaseV0({ doc: '', name, value }),
    );
    return ScSpecEntry.scSpecEntryUdtEnumV0(new xdr.ScSpecUdtEnumV0({ doc: '', lib: '', name, cases }));
  },

  errors(name: string, codes: Readonly<Record<string, number>>): xdr.ScSpecEntry {
    const cases = Object.entries(codes).map(
      ([name, value]) => new xdr.ScSpecUdtErrorEnumCaseV0({ doc: '', name, value }),
    );
    return ScSpecEntry.scSpecEntryUdtErrorEnumV0(
      new xdr.ScSpecUdtErrorEnumV0({ doc: '', lib: '', name, cases }),
    );
  },
};
