import type { ContractSpec, PlainType, SpecEvent, SpecField, SpecFunction } from './model.js';

// The SDK's copy is not exported, and misses the memo and fee events of CAP-67 as the chain emits them.

type Fields = Readonly<Record<string, PlainType>>;

function fields(types: Fields): SpecField[] {
  return Object.entries(types).map(([name, kind]) => ({ name, type: { kind } }));
}

function method(name: string, inputs: Fields, output?: PlainType): SpecFunction {
  return { name, doc: '', inputs: fields(inputs), outputs: output ? [{ kind: output }] : [] };
}

function event(
  prefix: string,
  topics: Fields,
  data: SpecField[],
  format: SpecEvent['data_format'] = 'single',
): SpecEvent {
  return {
    name: prefix.replace(/(?:^|_)(.)/g, (_, letter: string) => letter.toUpperCase()),
    doc: '',
    prefix_topics: [prefix],
    params: [
      ...fields(topics).map((field) => ({ ...field, location: 'topic' as const })),
      ...data.map((field) => ({ ...field, location: 'data' as const })),
    ],
    data_format: format,
  };
}

const [from, to, id, spender, admin] = ['Address', 'Address', 'Address', 'Address', 'Address'] as const;
const amount = 'i128';
const bare = fields({ amount });
// A number, text or 32 bytes, by the kind of memo.
const withMemo: SpecField[] = [
  ...bare,
  { name: 'to_muxed_id', type: { kind: 'Option', item: { kind: 'Val' } } },
];

/** The interface of every classic asset's contract. Events with an `admin` are from before protocol 23. */
export const assetSpec: ContractSpec = {
  functions: [
    method('allowance', { from, spender }, 'i128'),
    method('approve', { from, spender, amount, expiration_ledger: 'u32' }),
    method('balance', { id }, 'i128'),
    method('transfer', { from, to: 'MuxedAddress', amount }),
    method('transfer_from', { spender, from, to, amount }),
    method('burn', { from, amount }),
    method('burn_from', { spender, from, amount }),
    method('decimals', {}, 'u32'),
    method('name', {}, 'String'),
    method('symbol', {}, 'String'),
    method('admin', {}, 'Address'),
    method('set_admin', { new_admin: 'Address' }),
    method('authorized', { id }, 'bool'),
    method('set_authorized', { id, authorize: 'bool' }),
    method('mint', { to, amount }),
    method('clawback', { from, amount }),
  ],
  events: [
    event('transfer', { from, to }, bare),
    event('transfer', { from, to }, withMemo, 'map'),
    event('fee', { from }, bare),
    event('mint', { to }, bare),
    event('mint', { to }, withMemo, 'map'),
    event('mint', { admin, to }, bare),
    event('burn', { from }, bare),
    event('clawback', { from }, bare),
    event('clawback', { admin, from }, bare),
    event('approve', { from, spender }, fields({ amount, expiration_ledger: 'u32' }), 'vec'),
    event('set_admin', { admin }, fields({ new_admin: 'Address' })),
    event('set_authorized', { id }, fields({ authorize: 'bool' })),
    event('set_authorized', { admin, id }, fields({ authorize: 'bool' })),
  ],
  structs: [],
  unions: [],
  enums: [],
  errors: [],
};
