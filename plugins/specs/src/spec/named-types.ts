import type { ContractSpec, SpecEnum, SpecField } from './model.js';

export type NamedType =
  | { readonly kind: 'struct'; readonly fields: readonly SpecField[]; readonly isTuple: boolean }
  | { readonly kind: 'union'; readonly cases: ContractSpec['unions'][number]['cases'] }
  | { readonly kind: 'enum' | 'error'; readonly cases: SpecEnum['cases'] };

const indexes = new WeakMap<ContractSpec, ReadonlyMap<string, NamedType>>();

export function namedType(spec: ContractSpec, name: string): NamedType | undefined {
  let index = indexes.get(spec);
  if (!index) indexes.set(spec, (index = indexOf(spec)));
  return index.get(name);
}

function indexOf({ structs, unions, enums, errors }: ContractSpec): Map<string, NamedType> {
  const index = new Map<string, NamedType>();
  for (const { name, cases } of errors) index.set(name, { kind: 'error', cases });
  for (const { name, cases } of enums) index.set(name, { kind: 'enum', cases });
  for (const { name, cases } of unions) index.set(name, { kind: 'union', cases });
  // The fields of a tuple struct are named 0, 1 and so on, and it travels as a Vec.
  for (const { name, fields } of structs)
    index.set(name, { kind: 'struct', fields, isTuple: fields[0]?.name === '0' });
  return index;
}
