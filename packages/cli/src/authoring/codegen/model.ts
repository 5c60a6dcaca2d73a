import { StarwakeError } from '@starwake/core';
import type { ContractSpec, SpecEvent, SpecField, SpecFunction } from '@starwake/plugin-specs';
import {
  block,
  camelCase,
  codecOfFields,
  distinct,
  type Field,
  grouped,
  literal,
  nameAllocator,
  pascalCase,
  type Rendered,
  shortNames,
} from './source-text.js';
import { TypeCatalogue } from './type-catalogue.js';

/** All that is known of a contract's interface. */
export interface ContractHistory {
  /** Oldest first. */
  readonly versions: readonly { readonly wasmHash: string; readonly spec: ContractSpec }[];
  /** Shapes of observed events that no version declares. */
  readonly inferred: readonly SpecEvent[];
}

export interface Variant {
  readonly prefix: readonly string[];
  readonly fields: readonly Field[];
  readonly layout: string;
  readonly isInferred: boolean;
}

export interface EventModel {
  /** As it is subscribed to: `swap`. */
  readonly name: string;
  readonly typeName: string;
  readonly doc: string;
  /** Newest first. */
  readonly variants: readonly Variant[];
}

export interface FunctionModel {
  readonly name: string;
  readonly doc: string;
  /** Newest first. */
  readonly variants: readonly { fields: readonly Field[]; result: Rendered; signature: string }[];
}

export interface ContractModel {
  readonly hashes: readonly string[];
  readonly declarations: readonly string[];
  readonly events: readonly EventModel[];
  readonly functions: readonly FunctionModel[];
}

/** Each shape's type names the fields of all the others, so the code grows with the square of their number. */
const MAX_VARIANTS = 128;

export const emptySpec: ContractSpec = {
  functions: [],
  events: [],
  structs: [],
  unions: [],
  enums: [],
  errors: [],
};

/** For values that travel by position. JavaScript would move a key that is a number to the front. */
function positional(fields: readonly SpecField[], taken: readonly string[] = []): SpecField[] {
  const allocate = nameAllocator(taken);
  return fields.map(({ name, type }) => ({ name: allocate(name.replace(/^\d/, '_$&')), type }));
}

function rendered(types: TypeCatalogue, spec: ContractSpec, fields: readonly SpecField[]): Field[] {
  return fields.map(({ name, type }) => ({ name, rendered: types.render(spec, type) }));
}

function variantOf(types: TypeCatalogue, spec: ContractSpec, event: SpecEvent): Variant {
  const body = event.params.filter(({ location }) => location === 'data');
  const data = rendered(
    types,
    spec,
    event.data_format === 'map' ? distinct(body, ({ name }) => name) : positional(body),
  );
  const head = event.params.filter(({ location }) => location === 'topic');
  const topics = rendered(
    types,
    spec,
    positional(
      head,
      data.map(({ name }) => name),
    ),
  );
  const lines = [
    `prefix: [${event.prefix_topics.map(literal).join(', ')}],`,
    `topics: ${codecOfFields(topics)},`,
    `format: ${literal(event.data_format)},`,
    `data: ${codecOfFields(data)},`,
  ];
  return {
    prefix: event.prefix_topics,
    fields: [...topics, ...data],
    layout: `codec.layout(${block(lines)})`,
    isInferred: spec === emptySpec,
  };
}

function signatureOf(
  types: TypeCatalogue,
  spec: ContractSpec,
  { inputs, outputs: [output] }: SpecFunction,
): FunctionModel['variants'][number] {
  // A call that returns an error fails as a whole.
  const result: Rendered = types.render(
    spec,
    (output?.kind === 'Result' ? output.ok : output) ?? { kind: 'void' },
  );
  const fields = rendered(types, spec, positional(inputs));
  return { fields, result, signature: `codec.signature(${codecOfFields(fields)}, ${result.codec})` };
}

/** Joins the versions: what has the same name and differs becomes a union. */
export function modelOf({ versions, inferred }: ContractHistory): ContractModel {
  const types = new TypeCatalogue();
  const specs = versions.map(({ spec }) => spec).toReversed();

  const declared = [
    ...specs.flatMap((spec) => {
      const shortNameOf = shortNames(spec.events.map(({ name }) => name));
      return spec.events.map((event) => ({ spec, event, name: shortNameOf(event.name) }));
    }),
    ...inferred.map((event) => ({ spec: emptySpec, event, name: event.name })),
  ];
  const events = grouped(declared, ({ name }) => camelCase(name.replace(/(?<=.)Event$/, ''))).map(
    ([name, group]) => ({
      name,
      typeName: types.allocate(`${pascalCase(name)}Event`),
      doc: group[0]?.event.doc ?? '',
      variants: distinct(
        group.map(({ spec, event }) => variantOf(types, spec, event)),
        ({ layout }) => layout,
      ),
    }),
  );

  const crowded = events.find(({ variants }) => variants.length > MAX_VARIANTS);
  if (crowded) {
    const message = `The event "${crowded.name}" has ${crowded.variants.length} shapes, and code can be generated for ${MAX_VARIANTS}. Give fewer versions with --wasm and --fresh, or subscribe to its raw events.`;
    throw new StarwakeError('spec_unreadable', message);
  }

  // The host refuses to call a function whose name starts with two underscores, such as the constructor.
  const callable = specs.flatMap((spec) =>
    spec.functions.filter(({ name }) => !name.startsWith('__')).map((method) => ({ spec, method })),
  );
  const functions = grouped(callable, ({ method }) => method.name).map(([name, group]) => ({
    name,
    doc: group[0]?.method.doc ?? '',
    variants: distinct(
      group.map(({ spec, method }) => signatureOf(types, spec, method)),
      ({ signature }) => signature,
    ),
  }));

  for (const spec of specs)
    for (const { name } of [...spec.structs, ...spec.unions, ...spec.enums, ...spec.errors])
      types.render(spec, { kind: 'named', name });
  return {
    hashes: versions.map(({ wasmHash }) => wasmHash),
    declarations: types.declarations,
    events,
    functions,
  };
}

export function isInferred({ variants }: EventModel): boolean {
  return variants.some((variant) => variant.isInferred);
}
