import type { ContractSpec, SpecType } from '@starwake/plugin-specs';
import {
  anything,
  codecOfFields,
  distinct,
  literal,
  nameAllocator,
  nothing,
  objectOf,
  pascalCase,
  type Rendered,
  sampleOfFields,
  scalar,
  shortNames,
  tuple,
  typeOfFields,
  whenAll,
} from './source-text.js';

type Declaration =
  | ({ readonly kind: 'struct' } & ContractSpec['structs'][number])
  | ({ readonly kind: 'union' } & ContractSpec['unions'][number])
  | ({ readonly kind: 'enum' | 'errors' } & ContractSpec['enums'][number]);

/** The named types of one version of an interface. */
class NamedTypes {
  readonly declarations = new Map<string, Declaration>();
  readonly shortNameOf: (name: string) => string;
  private readonly texts = new Map<string, string>();
  /** For each name, declared or not, the types that refer to it. */
  private readonly users = new Map<string, Set<string>>();

  constructor({ structs, unions, enums, errors }: ContractSpec) {
    const all: Declaration[] = [
      ...structs.map((each) => ({ kind: 'struct' as const, ...each })),
      ...unions.map((each) => ({ kind: 'union' as const, ...each })),
      ...enums.map((each) => ({ kind: 'enum' as const, ...each })),
      ...errors.map((each) => ({ kind: 'errors' as const, ...each })),
    ];
    for (const declaration of all) if (!this.declarations.has(declaration.name)) this.add(declaration);
    this.shortNameOf = shortNames([...this.declarations.keys()]);
  }

  /** The types that another version declares otherwise, or that refer to one that it does. */
  differingFrom(other: NamedTypes): Set<string> {
    const names = [...this.texts.keys(), ...this.users.keys()];
    const differing = new Set(names.filter((name) => this.texts.get(name) !== other.texts.get(name)));
    for (const name of differing) for (const user of this.users.get(name) ?? []) differing.add(user);
    return differing;
  }

  private add(declaration: Declaration): void {
    const text = JSON.stringify(declaration, (_, value: { kind?: string; name: string } | null) => {
      if (value?.kind === 'named')
        this.users.set(value.name, (this.users.get(value.name) ?? new Set<string>()).add(declaration.name));
      return value;
    });
    this.declarations.set(declaration.name, declaration);
    this.texts.set(declaration.name, text);
  }
}

const SAMPLE_ADDRESS = 'GAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAWHF';
/** Names that the generated file imports, or that its compiled form relies on. */
const RESERVED = ['Codec', 'Value', 'Record', 'Object', 'Promise'];
/** A sample of a named type holds samples of others, which multiply at each level. */
const LONGEST_SAMPLE = 2000;

type Body = Omit<Rendered, 'column'>;

interface Version {
  readonly types: NamedTypes;
  readonly known: Map<string, Rendered>;
  /** The versions that were met before it, each with the names that mean something else there. */
  readonly others: readonly { readonly spec: ContractSpec; readonly differing: ReadonlySet<string> }[];
}

/** Renders the types of all versions of a contract, and declares each distinct named one once. */
export class TypeCatalogue {
  readonly declarations: string[] = [];
  readonly allocate = nameAllocator(RESERVED);
  private readonly versions = new Map<ContractSpec, Version>();
  /** Types that have a name and no body yet. Recursion would overflow on a long chain of them. */
  private readonly pending: (() => void)[] = [];

  render(spec: ContractSpec, type: SpecType): Rendered {
    const inner = (member: SpecType): Rendered => this.render(spec, member);
    const name = type.kind.toLowerCase();
    switch (type.kind) {
      case 'void':
        return nothing;
      case 'Val':
      case 'Error':
      case 'Result':
        return anything;
      case 'bool':
        return scalar(name, 'boolean', 'boolean', 'true');
      case 'u32':
      case 'i32':
        return scalar(name, 'number', 'integer', '7');
      case 'String':
      case 'Symbol':
        return scalar(name, 'string', 'text', "'sample'");
      case 'Address':
      case 'MuxedAddress':
        return scalar('address', 'string', 'address', literal(SAMPLE_ADDRESS));
      case 'Bytes':
        return scalar(name, 'string', 'text', "'0x01'");
      case 'BytesN':
        return scalar(`bytesN(${type.length})`, 'string', 'text', `'0x' + '01'.repeat(${type.length})`);
      case 'Option': {
        const item = inner(type.item);
        const sample = (depth: number): string => item.sample(depth) ?? 'null';
        return {
          ...item,
          type: `${item.type} | null`,
          codec: `codec.option(${item.codec})`,
          isOptional: true,
          sample,
        };
      }
      case 'Vec': {
        const item = inner(type.item);
        const element = /^\w+$/.test(item.type) ? item.type : `(${item.type})`;
        const sample = (depth: number): string => `[${item.sample(depth) ?? ''}]`;
        return { type: `readonly ${element}[]`, codec: `codec.vec(${item.codec})`, column: 'json', sample };
      }
      case 'Map': {
        const [from, to] = [inner(type.key), inner(type.value)];
        const pair = `{ readonly key: ${from.type}; readonly val: ${to.type} }`;
        return {
          type: `readonly ${pair}[]`,
          codec: `codec.map(${from.codec}, ${to.codec})`,
          column: 'json',
          sample: () => '[]',
        };
      }
      case 'tuple':
        return type.items.length === 0 ? nothing : tuple(type.items.map(inner));
      case 'named':
        return this.named(spec, type.name);
      default:
        return scalar(name, 'bigint', 'amount', '1_000n');
    }
  }

  private versionOf(spec: ContractSpec): Version {
    const known = this.versions.get(spec);
    if (known) return known;
    const types = new NamedTypes(spec);
    const others = [...this.versions].map(([spec, other]) => ({
      spec,
      differing: types.differingFrom(other.types),
    }));
    const version = { types, others, known: new Map<string, Rendered>() };
    this.versions.set(spec, version);
    return version;
  }

  private named(spec: ContractSpec, name: string): Rendered {
    const { types, known, others } = this.versionOf(spec);
    const declaration = types.declarations.get(name);
    // Types from libraries are often left out of an interface.
    if (!declaration) return anything;
    const same = others.find(({ differing }) => !differing.has(name));
    const earlier = same ? this.named(same.spec, name) : known.get(name);
    if (earlier) return earlier;

    const type = this.allocate(pascalCase(types.shortNameOf(name)));
    const isText = declaration.kind === 'enum' || declaration.kind === 'errors';
    let body: Body;
    const samples = new Map<number, string | undefined>([[0, undefined]]);
    function sample(depth: number): string | undefined {
      if (!samples.has(depth)) {
        const text = body.sample(depth - 1);
        samples.set(depth, text && text.length <= LONGEST_SAMPLE ? text : undefined);
      }
      return samples.get(depth);
    }
    const rendered: Rendered = { type, codec: type, column: isText ? 'text' : 'json', sample };
    known.set(name, rendered);
    this.enqueue(() => {
      body = this.bodyOf(spec, declaration);
      this.declarations.push(
        `export type ${type} =${body.type.startsWith('\n') ? '' : ' '}${body.type};\n` +
          `export const ${type}: Codec<${type}> = codec.lazy(() => ${body.codec});`,
      );
    });
    return rendered;
  }

  /** The outermost call does the work of those within it. */
  private enqueue(work: () => void): void {
    if (this.pending.push(work) > 1) return;
    for (const next of this.pending) next();
    this.pending.length = 0;
  }

  private bodyOf(spec: ContractSpec, declaration: Declaration): Body {
    const oneOf = (types: readonly string[]): string =>
      types.map((type) => `\n  | ${type}`).join('') || 'never';
    if (declaration.kind === 'struct') {
      const fields = distinct(declaration.fields, ({ name }) => name).map(({ name, type }) => ({
        name,
        rendered: this.render(spec, type),
      }));
      // The fields of a tuple struct are named 0, 1 and so on, and it travels as a Vec.
      if (fields[0]?.name === '0') return tuple(fields.map(({ rendered }) => rendered));
      return {
        type: typeOfFields(fields),
        codec: `codec.struct(${codecOfFields(fields)})`,
        sample: (depth) => sampleOfFields(fields, depth),
      };
    }
    if (declaration.kind === 'union') {
      const cases = distinct(declaration.cases, ({ name }) => name).map(({ name, types }) => ({
        name,
        rendered: tuple(types.map((type) => this.render(spec, type))),
      }));
      return {
        type: oneOf(
          cases.map(
            ({ name, rendered }) => `{ readonly tag: ${literal(name)}; readonly values: ${rendered.type} }`,
          ),
        ),
        codec: `codec.union(${codecOfFields(cases)})`,
        sample: (depth) =>
          cases
            .map(({ name, rendered }) =>
              whenAll([rendered.sample(depth)], ([values]) => `{ tag: ${literal(name)}, values: ${values} }`),
            )
            .find(Boolean),
      };
    }
    const cases = distinct(declaration.cases, ([name]) => name);
    return {
      type: oneOf(cases.map(([name]) => literal(name))),
      codec: `codec.${declaration.kind}(${objectOf(cases.map(([name, number]) => [name, String(number)]))})`,
      sample: () => cases[0] && literal(cases[0][0]),
    };
  }
}
