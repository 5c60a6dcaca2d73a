/**
 * The JSON Schema of options and route parameters, checked by ajv. Besides the standard keywords, `format`
 * may be `contract`, `account`, `address`, `amount`, `event-id`, `hash`, `date-time` or `url`.
 */
export interface Schema {
  readonly type?: 'string' | 'integer' | 'number' | 'boolean' | 'array' | 'object' | 'null';
  readonly description?: string;
  readonly format?: string;
  readonly enum?: readonly unknown[];
  readonly default?: unknown;
  readonly items?: Schema;
  readonly properties?: Readonly<Record<string, Schema>>;
  readonly required?: readonly string[];
  readonly additionalProperties?: boolean | Schema;
  readonly anyOf?: readonly Schema[];
  /** On an option: false lets it change without a rebuild. */
  readonly affectsRows?: boolean;
  /** Set by `contractsOption`. */
  readonly isScope?: boolean;
  /** On an option: its value is never shown in errors or listings. */
  readonly secret?: boolean;
  /** On a query parameter: a number beyond `minimum` or `maximum` is moved there, not refused. */
  readonly clamp?: boolean;
  /** On a query parameter: other names that it is accepted under. */
  readonly aliases?: readonly string[];
  readonly [keyword: string]: unknown;
}

/** A schema that stands for a type of the author's choosing. */
export interface TypedSchema<T> extends Schema {
  /** Carries the type; never set. */
  readonly standsFor: { value: T };
}

/** Gives a schema a TypeScript type that JSON Schema cannot express, such as an object of functions. */
export function typed<T>(schema: Schema): TypedSchema<T> {
  return schema as TypedSchema<T>;
}

type Side = 'given' | 'checked';

type Defaulted<P> = { [N in keyof P]: P[N] extends { default: unknown } ? N : never }[keyof P];

type FromProperties<P, Present, S extends Side> = {
  -readonly [N in keyof P as N extends Present ? N : never]: FromSchema<P[N], S>;
} & { -readonly [N in keyof P as N extends Present ? never : N]?: FromSchema<P[N], S> };

/** The values of a map of schemas. Once checked, those with a default are always present. */
export type FromSchemas<P, Required = never, S extends Side = 'checked'> = FromProperties<
  P,
  Required | (S extends 'checked' ? Defaulted<P> : never),
  S
>;

/** The type that a schema describes: as a user gives it, or after defaults have been filled in. */
export type FromSchema<T, S extends Side = 'checked'> = T extends { standsFor: { value: infer Value } }
  ? Value
  : T extends { enum: readonly (infer Choice)[] }
    ? Choice
    : T extends { anyOf: readonly (infer Member)[] }
      ? FromSchema<Member, S>
      : T extends { properties: infer P }
        ? FromSchemas<P, T extends { required: readonly (infer Name)[] } ? Name : never, S>
        : T extends { items: infer Item }
          ? readonly FromSchema<Item, S>[]
          : T extends { type: infer Name extends keyof Primitives }
            ? Primitives[Name]
            : unknown;

interface Primitives {
  string: string;
  integer: number;
  number: number;
  boolean: boolean;
  null: null;
  array: readonly unknown[];
  object: Record<string, unknown>;
}
