/** The types that hold no other type, by the names that interfaces show. */
export const PLAIN_TYPES = [
  ...['Val', 'bool', 'void', 'Error', 'u32', 'i32', 'u64', 'i64', 'Timepoint', 'Duration'],
  ...['u128', 'i128', 'u256', 'i256', 'Bytes', 'String', 'Symbol', 'Address', 'MuxedAddress'],
] as const;

export type PlainType = (typeof PLAIN_TYPES)[number];

export type SpecType =
  | { readonly kind: PlainType }
  | { readonly kind: 'BytesN'; readonly length: number }
  | { readonly kind: 'Option' | 'Vec'; readonly item: SpecType }
  | { readonly kind: 'Result'; readonly ok: SpecType; readonly error: SpecType }
  | { readonly kind: 'Map'; readonly key: SpecType; readonly value: SpecType }
  | { readonly kind: 'tuple'; readonly items: readonly SpecType[] }
  /** A struct, union, enum or error enum of the same spec, which need not declare it. */
  | { readonly kind: 'named'; readonly name: string };

export interface SpecField<Type = SpecType> {
  readonly name: string;
  readonly type: Type;
}

export interface SpecFunction<Type = SpecType> {
  readonly name: string;
  readonly doc: string;
  readonly inputs: readonly SpecField<Type>[];
  readonly outputs: readonly Type[];
}

export interface SpecEvent<Type = SpecType> {
  readonly name: string;
  readonly doc: string;
  readonly prefix_topics: readonly string[];
  readonly params: readonly (SpecField<Type> & { readonly location: 'topic' | 'data' })[];
  readonly data_format: 'single' | 'vec' | 'map';
}

export interface SpecEnum {
  readonly name: string;
  readonly cases: readonly (readonly [name: string, value: number])[];
}

interface Declarations<Type> {
  readonly functions: readonly SpecFunction<Type>[];
  readonly events: readonly SpecEvent<Type>[];
  readonly structs: readonly { readonly name: string; readonly fields: readonly SpecField<Type>[] }[];
  readonly unions: readonly {
    readonly name: string;
    readonly cases: readonly { readonly name: string; readonly types: readonly Type[] }[];
  }[];
  readonly enums: readonly SpecEnum[];
}

/** What a contract declares, as plain JSON. Anyone can deploy one, so its names and docs are untrusted text. */
export interface ContractSpec extends Declarations<SpecType> {
  readonly errors: readonly SpecEnum[];
}

/** A spec as the tables and routes show it, with each type spelled out: `Vec<Address>`. */
export type ContractInterface = Declarations<string>;

export interface DiffSection {
  readonly added: readonly string[];
  readonly removed: readonly string[];
  readonly changed: readonly { readonly name: string; readonly from: string; readonly to: string }[];
}

export interface InterfaceDiff {
  readonly breaking: boolean;
  readonly summary: readonly string[];
  readonly functions: DiffSection;
  readonly events: DiffSection;
  readonly types: DiffSection;
}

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
