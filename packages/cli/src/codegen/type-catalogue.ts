import type { ContractSpec, SpecType } from '@starwake/plugin-specs';
import {
  anything,
  codecOfFields,
  distinct,
  nothing,
  type Rendered,
  sampleOfFields,
  scalar,
  tuple,
  typeOfFields,
  whenAll,
} from './rendered.js';
import { literal, nameAllocator, objectOf, pascalCase } from './source-text.js';

const SAMPLE_ADDRESS = 'GAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAWHF';
/** Names that the generated file imports, or that its compiled form relies on. */
const RESERVED = ['Codec', 'Value', 'Record', 'Object', 'Promise'];

function declarationOf(spec: ContractSpec, name: string): unknown {
  return [spec.structs, spec.unions, spec.enums, spec.errors].map(
    (list) => list.find((each) => each.name === name) ?? null,
  );
}

/** Equal for two versions of a type when it, and all that it refers to, is unchanged. */
function fingerprint(spec: ContractSpec, name: string): string {
  const names = new Set([name]);
  const parts: string[] = [];
  for (const each of names)
    parts.push(
      JSON.stringify(
        [each, declarationOf(spec, each)],
        (_, value: { kind?: string; name: string } | null) => {
          if (value?.kind === 'named') names.add(value.name);
          return value;
        },
      ),
    );
  return parts.join();
}

/** Renders the types of all versions of a contract, and declares each distinct named one once. */
export class TypeCatalogue {
  readonly declarations: string[] = [];
  readonly allocate = nameAllocator(RESERVED);
  private readonly known = new Map<string, Rendered>();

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

  private named(spec: ContractSpec, name: string): Rendered {
    const identity = fingerprint(spec, name);
    const known = this.known.get(identity);
    if (known) return known;
    const isNamed = (each: { name: string }): boolean => each.name === name;
    const isDeclared = [...spec.structs, ...spec.unions, ...spec.enums, ...spec.errors].some(isNamed);
    // Types from libraries are often left out of an interface.
    if (!isDeclared) return anything;

    const type = this.allocate(pascalCase(name));
    const isText = !spec.structs.some(isNamed) && !spec.unions.some(isNamed);
    const sample = (depth: number): string | undefined => (depth > 0 ? body.sample(depth - 1) : undefined);
    const rendered: Rendered = { type, codec: type, column: isText ? 'text' : 'json', sample };
    this.known.set(identity, rendered);
    const body = this.bodyOf(spec, isNamed);
    this.declarations.push(
      `export type ${type} =${body.type.startsWith('\n') ? '' : ' '}${body.type};\n` +
        `export const ${type}: Codec<${type}> = codec.lazy(() => ${body.codec});`,
    );
    return rendered;
  }

  private bodyOf(spec: ContractSpec, isNamed: (each: { name: string }) => boolean): Omit<Rendered, 'column'> {
    const oneOf = (types: readonly string[]): string =>
      types.map((type) => `\n  | ${type}`).join('') || 'never';
    const struct = spec.structs.find(isNamed);
    if (struct) {
      const fields = distinct(struct.fields, ({ name }) => name).map(({ name, type }) => ({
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
    const union = spec.unions.find(isNamed);
    if (union) {
      const cases = distinct(union.cases, ({ name }) => name).map(({ name, types }) => ({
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
    const numbered = spec.enums.find(isNamed);
    const cases = distinct((numbered ?? spec.errors.find(isNamed))?.cases ?? [], ([name]) => name);
    return {
      type: oneOf(cases.map(([name]) => literal(name))),
      codec: `codec.${numbered ? 'enum' : 'errors'}(${objectOf(cases.map(([name, number]) => [name, String(number)]))})`,
      sample: () => cases[0] && literal(cases[0][0]),
    };
  }
}
