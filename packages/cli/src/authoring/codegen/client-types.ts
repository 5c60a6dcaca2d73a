// An OpenAPI document as the types that openapi-fetch takes. Its text may be a stranger's, so none of it becomes code.

import type { Schema } from '@starwake/core';
import { GENERATED_MARK } from './bindings.js';

type Content = Readonly<Record<string, { readonly schema?: Schema }>>;

interface Parameter {
  readonly name: string;
  readonly in: string;
  readonly required?: boolean;
  readonly description?: string;
  readonly schema: Schema;
}

interface Operation {
  readonly summary?: string;
  readonly parameters?: readonly Parameter[];
  readonly requestBody?: { readonly content: Content };
  readonly responses: Readonly<Record<string, { readonly content?: Content }>>;
}

/** The part of OpenAPI that `/openapi.json` uses. */
export interface ApiDocument {
  readonly paths: Readonly<Record<string, Readonly<Record<string, Operation>>>>;
  readonly components: { readonly schemas: Readonly<Record<string, Schema>> };
}

interface Member {
  readonly name: string;
  readonly type: string;
  readonly optional?: boolean;
  readonly description?: string;
}

const JSON_TYPE = 'application/json';
const SCHEMAS = '#/components/schemas/';
const PRIMITIVES = new Map([
  ['string', 'string'],
  ['integer', 'number'],
  ['number', 'number'],
  ['boolean', 'boolean'],
  ['null', 'null'],
]);

export function clientTypes({ paths, components }: ApiDocument): string {
  const routes = Object.entries(paths).map(([path, methods]) => ({
    name: path,
    type: objectOf(
      Object.entries(methods).map(([name, operation]) => ({
        name,
        type: operationType(operation),
        description: operation.summary,
      })),
    ),
  }));
  const schemas = Object.entries(components.schemas).map(([name, schema]) => ({
    name,
    type: typeOf(schema),
    description: schema.description,
  }));
  return [
    `${GENERATED_MARK} Changes are lost when it runs again.`,
    "/** For `createClient<paths>()` of 'openapi-fetch'. */",
    `export interface paths ${objectOf(routes)}\n`,
    `export interface components ${objectOf([{ name: 'schemas', type: objectOf(schemas) }])}\n`,
    "/** A row of a table, such as `Row<'events'>`. */",
    "export type Row<Name extends keyof components['schemas']> = components['schemas'][Name];\n",
  ].join('\n');
}

function operationType({ parameters = [], requestBody, responses }: Operation): string {
  const places = ['path', 'query'].map((place): Member => {
    const own = parameters.filter((parameter) => parameter.in === place);
    const members = own.map(({ name, schema, required, description }) => ({
      name,
      type: typeOf(schema),
      optional: !required,
      description,
    }));
    return {
      name: place,
      type: own.length > 0 ? objectOf(members) : 'never',
      optional: !own.some(({ required }) => required),
    };
  });
  const answers = Object.entries(responses).map(([name, { content }]) => ({
    name,
    type: contentType(content),
  }));
  return objectOf([
    { name: 'parameters', type: objectOf(places) },
    {
      name: 'requestBody',
      type: requestBody ? contentType(requestBody.content) : 'never',
      optional: !requestBody,
    },
    { name: 'responses', type: objectOf(answers) },
  ]);
}

/** JSON alone where it is offered, or every page would be typed as perhaps a CSV file. `parseAs` types a file. */
function contentType(content: Content = { [JSON_TYPE]: {} }): string {
  const offered = Object.entries(content).filter(([name]) => name === JSON_TYPE || !(JSON_TYPE in content));
  const members = offered.map(([name, { schema }]) => ({ name, type: typeOf(schema) }));
  return objectOf([{ name: 'content', type: objectOf(members) }]);
}

/** What it does not understand is `unknown`. */
function typeOf(schema: Schema = {}): string {
  const { $ref, type, items, properties } = schema;
  const choices = 'const' in schema ? [schema.const] : schema.enum;
  const members = (schema.anyOf ?? schema.oneOf) as readonly Schema[] | undefined;
  if (typeof $ref === 'string' && $ref.startsWith(SCHEMAS))
    return `Row<${JSON.stringify($ref.slice(SCHEMAS.length))}>`;
  if (choices) return unionOf(choices.map((choice) => JSON.stringify(choice)));
  if (members) return unionOf(members.map((member) => typeOf(member)));
  if (Array.isArray(type))
    return unionOf(type.map((each: unknown) => typeOf({ ...schema, type: each } as Schema)));
  if (type === 'array') return `Array<${typeOf(items)}>`;
  if (type === 'object' || properties) return recordOf(schema);
  return PRIMITIVES.get(type as string) ?? 'unknown';
}

function recordOf({ properties = {}, required = [], additionalProperties: others }: Schema): string {
  const members = Object.entries(properties).map(([name, schema]) => ({
    name,
    type: typeOf(schema),
    optional: !required.includes(name),
    description: schema.description,
  }));
  if (members.length > 0) return objectOf(members);
  return `Record<string, ${typeof others === 'object' ? typeOf(others as Schema) : 'unknown'}>`;
}

function unionOf(types: readonly string[]): string {
  return [...new Set(types)].join(' | ') || 'never';
}

function objectOf(members: readonly Member[]): string {
  const lines = members.flatMap(({ name, type, optional, description }) => [
    ...(description ? [`/** ${description.replace(/\s+/g, ' ').replaceAll('*/', '* /')} */`] : []),
    `${/^([a-z_]\w*|[1-5]\d\d)$/i.test(name) ? name : JSON.stringify(name)}${optional ? '?' : ''}: ${type};`,
  ]);
  return `{\n  ${lines.join('\n').replaceAll('\n', '\n  ')}\n}`;
}
