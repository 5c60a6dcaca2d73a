import type { ContractSpec, SpecField, SpecType } from './model.js';

export type NamedType =
  | { readonly kind: 'struct'; readonly fields: readonly SpecField[]; readonly isTuple: boolean }
  | { readonly kind: 'union'; readonly cases: ReadonlyMap<string, readonly SpecType[]> }
  | {
      readonly kind: 'enum';
      readonly numbers: ReadonlyMap<string, number>;
      readonly labels: ReadonlyMap<number, string>;
    }
  | { readonly kind: 'error' };

const indexes = new WeakMap<ContractSpec, ReadonlyMap<string, NamedType>>();

export function namedType(spec: ContractSpec, name: string): NamedType | undefined {
  let index = indexes.get(spec);
  if (!index) indexes.set(spec, (index = indexOf(spec)));
  return index.get(name);
}

/** Nothing stops an interface from repeating a field or a case. The first counts. */
function firstOfEach<Key, Item>(pairs: readonly (readonly [Key, Item])[]): Map<Key, Item> {
  const firsts = new Map<Key, Item>();
  for (const [key, item] of pairs) if (!firsts.has(key)) firsts.set(key, item);
  return firsts;
}

function indexOf({ structs, unions, enums, errors }: ContractSpec): Map<string, NamedType> {
  const index = new Map<string, NamedType>();
  for (const { name } of errors) index.set(name, { kind: 'error' });
  for (const { name, cases } of enums) {
    const labels = firstOfEach(cases.map(([label, number]) => [number, label]));
    index.set(name, { kind: 'enum', numbers: firstOfEach(cases), labels });
  }
  for (const { name, cases } of unions)
    index.set(name, { kind: 'union', cases: firstOfEach(cases.map(({ name, types }) => [name, types])) });
  for (const struct of structs) {
    const fields = [...firstOfEach(struct.fields.map((field) => [field.name, field])).values()];
    // The fields of a tuple struct are named 0, 1 and so on, and it travels as a Vec.
    index.set(struct.name, { kind: 'struct', fields, isTuple: fields[0]?.name === '0' });
  }
  return index;
}
