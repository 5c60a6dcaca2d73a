import type { PublicTable, Route, Schema, Table } from '@starwake/core';
import type { RouteOptions } from '@starwake/core/internal';
import type { Endpoint } from '../http/route-table.js';
import { pathSchemas } from '../validation/input.js';
import { version } from '../version.js';
import { columnsOf, rowSchema, valueSchema } from './table-schema.js';

type Described = Pick<Route, 'method' | 'path' | 'plugin' | 'options'> & { readonly ownErrors: boolean };

const errorSchema: Schema = {
  type: 'object',
  properties: { code: { type: 'string' }, error: { type: 'string' } },
  required: ['code', 'error'],
};

export function openApiDocument(endpoints: readonly Endpoint[], tables: readonly PublicTable[]): object {
  const routes = endpoints
    .map(({ route, owner }): Described => ({ ...route, ownErrors: owner.formatError !== undefined }))
    .filter(({ options }) => !options.hidden)
    .flatMap((route) =>
      route.plugin === 'core' && route.path === '/tables/:name'
        ? [route, ...tables.map((table) => tableRoute(route, table))]
        : route,
    )
    .sort((a, b) => a.path.localeCompare(b.path));

  const schemas: Record<string, Schema> = { Error: errorSchema };
  const paths: Record<string, Record<string, object>> = {};
  const ids = new Set<string>();
  for (const route of routes) {
    const path = route.path.replace(/[:*](\w+)/g, '{$1}');
    const operation = { operationId: uniqueId(route, ids), ...operationOf(route, schemas) };
    paths[path] = { ...paths[path], [route.method.toLowerCase()]: operation };
  }
  return {
    openapi: '3.1.0',
    info: { title: 'Starwake', version },
    paths,
    components: {
      schemas,
      securitySchemes: {
        apiKey: { type: 'apiKey', in: 'header', name: 'X-API-Key' },
        bearer: { type: 'http', scheme: 'bearer' },
      },
    },
  };
}

/** `/tables/:name` as it is for one table, so that a generated client has its filters and row type. */
function tableRoute(generic: Described, { table, plugin }: PublicTable): Described {
  const filters = [...columnsOf(table)]
    .filter(([, { kind }]) => kind !== 'json')
    .map(([name, spec]): [string, Schema] => [
      name in (generic.options.query ?? {}) ? `${name}.eq` : name,
      { ...valueSchema(spec), description: spec.description },
    ]);
  return {
    ...generic,
    path: `/tables/${table.name}`,
    plugin: plugin ?? generic.plugin,
    options: {
      summary: table.description ?? `The rows of ${table.name}`,
      description: generic.options.description,
      query: { ...Object.fromEntries(filters), ...generic.options.query },
      response: { page: table },
    },
  };
}

function uniqueId({ method, path }: Described, taken: Set<string>): string {
  const words = path.replaceAll(':', 'by/').match(/[a-z\d]+/gi) ?? [];
  let id = method.toLowerCase() + words.map((word) => word.charAt(0).toUpperCase() + word.slice(1)).join('');
  while (taken.has(id)) id += '_';
  taken.add(id);
  return id;
}

function operationOf(
  { path, plugin, options, ownErrors }: Described,
  schemas: Record<string, Schema>,
): object {
  const { summary, description, params, query = {}, requiredQuery = [], body, response, access } = options;
  return {
    summary,
    description,
    tags: [plugin],
    parameters: [
      ...pathSchemas(path, params).map(([name, schema]) => parameterOf('path', name, schema, true)),
      ...Object.entries(query).map(([name, schema]) =>
        parameterOf('query', name, schema, requiredQuery.includes(name)),
      ),
    ],
    requestBody: body && { required: true, content: contentOf(body) },
    responses: {
      200: { description: 'Success', content: response && contentOf(responseSchema(response, schemas)) },
      default: {
        description: 'An error',
        content: contentOf(ownErrors ? {} : { $ref: '#/components/schemas/Error' }),
      },
    },
    security: access === 'admin' ? [{ apiKey: [] }, { bearer: [] }] : undefined,
  };
}

function parameterOf(place: string, name: string, declared: Schema, required: boolean): object {
  const { description, aliases, clamp, ...schema } = declared;
  const notes = [
    description,
    aliases && `Also accepted as ${aliases.join(', ')}.`,
    clamp && 'A value out of range is moved into it.',
  ];
  return { name, in: place, required, description: notes.filter(Boolean).join(' ') || undefined, schema };
}

function responseSchema(
  response: NonNullable<RouteOptions['response']>,
  schemas: Record<string, Schema>,
): Schema {
  const { row, page } = response as { row?: Table; page?: Table };
  const table = row ?? page;
  if (!table) return response;
  schemas[table.name] = rowSchema(table);
  const item = { $ref: `#/components/schemas/${table.name}` };
  if (row) return item;
  return {
    type: 'object',
    properties: {
      data: { type: 'array', items: item },
      next_cursor: { anyOf: [{ type: 'string' }, { type: 'null' }] },
    },
    required: ['data', 'next_cursor'],
  };
}

function contentOf(schema: Schema): object {
  const { contentMediaType } = schema;
  return { [typeof contentMediaType === 'string' ? contentMediaType : 'application/json']: { schema } };
}
