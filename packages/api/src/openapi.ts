import type { ColumnSpec, PublicTable, Route, Schema, Table } from '@starwake/core';
import type { RouteOptions } from '@starwake/core/internal';
import type { Endpoint } from './http/route-table.js';
import { pathSchemas } from './validation/input.js';

type Operation = Pick<Route, 'method' | 'path' | 'plugin' | 'options'> & { readonly ownErrors: boolean };

const errorSchema: Schema = {
  type: 'object',
  properties: { code: { type: 'string' }, error: { type: 'string' } },
  required: ['code', 'error'],
};

export function openApiDocument(
  endpoints: readonly Endpoint[],
  tables: readonly PublicTable[],
  version: string,
): object {
  const routes = endpoints
    .map(({ route, owner }): Operation => ({ ...route, ownErrors: owner.formatError !== undefined }))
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
function tableRoute(generic: Operation, { table, plugin }: PublicTable): Operation {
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

function uniqueId({ method, path }: Operation, taken: Set<string>): string {
  const words = path.replaceAll(':', 'by/').match(/[a-z\d]+/gi) ?? [];
  let id = method.toLowerCase() + words.map((word) => word.charAt(0).toUpperCase() + word.slice(1)).join('');
  while (taken.has(id)) id += '_';
  taken.add(id);
  return id;
}

function operationOf(
  { path, plugin, options, ownErrors }: Operation,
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

const seq: ColumnSpec = { kind: 'integer', nullable: false, description: 'Rises with every row written.' };

const kinds: Readonly<Record<ColumnSpec['kind'], Schema>> = {
  text: { type: 'string' },
  address: { type: 'string', format: 'address' },
  amount: { type: 'string', format: 'amount' },
  integer: { type: 'integer' },
  serial: { type: 'integer' },
  boolean: { type: 'boolean' },
  timestamp: { type: 'string', format: 'date-time' },
  uuid: { type: 'string', pattern: '^[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$' },
  json: {},
};

/** The declared columns, and the `seq` that every derived table has. */
export function columnsOf(table: Table): Map<string, ColumnSpec> {
  const columns = new Map(Object.entries(table.columns).map(([name, { spec }]) => [name, spec]));
  return table.durable ? columns : columns.set('seq', seq);
}

/** The schema of a column's values, null aside. */
export function valueSchema({ kind, values }: ColumnSpec): Schema {
  return values ? { type: 'string', enum: values } : kinds[kind];
}

export function rowSchema(table: Table): Schema {
  const properties = [...columnsOf(table)].map(([name, spec]): [string, Schema] => {
    const schema: Schema = spec.nullable
      ? { anyOf: [valueSchema(spec), { type: 'null' }] }
      : valueSchema(spec);
    return [name, { ...schema, description: spec.description }];
  });
  return {
    type: 'object',
    description: table.description,
    properties: Object.fromEntries(properties),
    required: Object.keys(table.columns),
  };
}
