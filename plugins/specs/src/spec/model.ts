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
