import { xdr } from '@stellar/stellar-sdk';
import {
  type Codecs,
  containers,
  entriesIn,
  type Fields,
  itemsIn,
  readFields,
  textIn,
  writeFields,
} from './containers.js';

type Format = 'single' | 'vec' | 'map';

/** Where one version of an event holds its parameters, as SEP-48 declares it. */
export interface EventLayout<Params> {
  readonly prefix: readonly string[];
  /** `surplus` counts the topics and Map keys that the layout does not explain. */
  read(topics: readonly xdr.ScVal[], data: xdr.ScVal): { params: Params; surplus: number } | undefined;
  write(params: Params): { topics: xdr.ScVal[]; data: xdr.ScVal };
}

function readData(format: Format, fields: Fields, data: xdr.ScVal): { params?: object; surplus: number } {
  const names = Object.keys(fields);
  if (format === 'map') {
    const given = entriesIn(data);
    const values = names.map((name) => given?.get(name));
    return {
      params: given && readFields(fields, values),
      surplus: (given?.size ?? 0) - values.filter(Boolean).length,
    };
  }
  const isEmpty = names.length === 0 && data.type === 'scvVoid';
  const values = format === 'vec' ? itemsIn(data) : isEmpty ? [] : [data];
  return { params: values?.length === names.length ? readFields(fields, values) : undefined, surplus: 0 };
}

function writeData(format: Format, fields: Fields, params: unknown): xdr.ScVal {
  if (format === 'map') return containers.struct(fields).write(params as never);
  const values = writeFields(fields, params);
  return format === 'vec' ? xdr.ScVal.scvVec(values) : (values[0] ?? xdr.ScVal.scvVoid());
}

export function layout<Topics extends object, Data extends object>(declared: {
  prefix: readonly string[];
  topics: Codecs<Topics>;
  format: Format;
  data: Codecs<Data>;
}): EventLayout<Topics & Data> {
  const { prefix, format } = declared;
  const topicCount = prefix.length + Object.keys(declared.topics).length;
  return {
    prefix,
    read(topics, data) {
      if (topics.length < topicCount || prefix.some((text, at) => text !== textIn(topics[at])))
        return undefined;
      const head = readFields(declared.topics, topics.slice(prefix.length));
      const body = head && readData(format, declared.data, data);
      if (!body?.params) return undefined;
      return {
        params: { ...head, ...body.params } as Topics & Data,
        surplus: topics.length - topicCount + body.surplus,
      };
    },
    write: (params) => ({
      topics: [...prefix.map((text) => xdr.ScVal.scvSymbol(text)), ...writeFields(declared.topics, params)],
      data: writeData(format, declared.data, params),
    }),
  };
}
