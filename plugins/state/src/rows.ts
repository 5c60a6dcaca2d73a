import {
  addressOf,
  isList,
  isRecord,
  type Json,
  type NewRow,
  type Row,
  toJson,
  toValue,
} from '@starwake/core';
import { xdr } from '@stellar/stellar-sdk';
import type { data, state } from './tables.js';
import { sha256, type Target, toBase64 } from './targets.js';

const MAX_NAME_LENGTH = 200;

/** When a value was written, and through which ledger it is known to have held. */
export interface Span {
  readonly ledger: number;
  readonly exact_through: number;
}

const decode = (base64: string): xdr.ScVal => xdr.ScVal.fromXdr(base64, 'base64');

/** `Admin` for a Symbol or a bare variant, `Reserve(1)` for a variant with values, and otherwise JSON. */
function nameOf(key: xdr.ScVal): string {
  const value = toValue(key);
  const [first, ...rest] = isList(value) ? value : [value];
  const spell = (part: Json): string => (typeof part === 'string' ? part : JSON.stringify(part));
  if (typeof first !== 'string') return spell(toJson(value));
  return rest.length === 0 ? first : `${first}(${rest.map(toJson).map(spell).join(', ')})`;
}

/** One row for each key. An empty snapshot has one too, or the snapshot before it would pass for the latest. */
export function stateRows(contract_id: string, span: Span, content: string | null): NewRow<typeof state>[] {
  const storage = content === null ? null : decode(content);
  const entries = storage?.type === 'scvMap' ? (storage.map ?? []) : [];
  const common = { contract_id, ...span };
  if (entries.length === 0)
    return [{ ...common, key: '', value: null, raw_key: '', raw_value: '', position: 0 }];

  const taken = new Set(['']);
  return entries.map(({ key, val }, position) => {
    const raw_key = toBase64(key);
    let name = nameOf(key);
    // Different keys can read alike, as a Symbol and a String do, and one can be longer than an index allows.
    if (name.length > MAX_NAME_LENGTH || taken.has(name))
      name = `${[...name].slice(0, 64).join('')}#${sha256(raw_key).slice(0, 16)}`;
    while (taken.has(name)) name += '#';
    taken.add(name);
    return { ...common, key: name, value: toJson(toValue(val)), raw_key, raw_value: toBase64(val), position };
  });
}

/** A snapshot's rows as the Map that they came from. */
export function storageOf(rows: readonly Row<typeof state>[]): Json {
  const entries = rows
    .filter(({ raw_key }) => raw_key !== '')
    .sort((a, b) => a.position - b.position)
    .map(({ raw_key, raw_value }) => new xdr.ScMapEntry({ key: decode(raw_key), val: decode(raw_value) }));
  return toJson(toValue(xdr.ScVal.scvMap(entries)));
}

export function dataRow(target: Target, span: Span, content: string | null): NewRow<typeof data> {
  const { contract_id, key_hash, durability, label } = target;
  const key = decode(target.raw_key);
  const [symbol, holder] = key.type === 'scvVec' ? (key.vec ?? []) : [];
  const value = content === null ? null : toValue(decode(content));
  const amount = content === null ? 0n : isRecord(value) ? value.amount : value;
  return {
    ...{ contract_id, key_hash, durability, label, ...span },
    holder: addressOf(holder) ?? contract_id,
    key: toValue(symbol as xdr.ScVal) as string,
    decoded_key: toJson(toValue(key)),
    value: toJson(value),
    raw_value: content ?? '',
    amount: typeof amount === 'bigint' || typeof amount === 'number' ? BigInt(amount) : null,
  };
}
