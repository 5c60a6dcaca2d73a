import {
  columnsOf,
  type Database,
  operatorsOf,
  type PublicTable,
  type Route,
  type Schema,
  type Table,
} from '@starwake/core';
import type { RouteOptions } from '@starwake/core/internal';
import { contentTypes } from './http/export.js';
import type { Endpoint } from './http/route-table.js';
import { filterSchema, groupsSchema, pageSchema, rowReference, rowSchema } from './table-schemas.js';
import { pathSchemas } from './validation/input.js';

type Operation = Pick<Route, 'method' | 'path' | 'plugin' | 'options'> & { readonly ownErrors: boolean };

const errorSchema: Schema = {
  type: 'object',
  properties: { code: { type: 'string' }, error: { type: 'string' } },
  required: ['code', 'error'],
};

export function openApiDocument(
  endpoints: readonly Endpoint[],
  database: Pick<Database, 'publicTables' | 'relationsOf'>,
  version: string,
): object {
  const tables = database.publicTables;
  const routes = endpoints
    .map(({ route, owner }): Operation => ({ ...route, ownErrors: owner.formatError !== undefined }))
    .filter(({ options }) => !options.hidden)
    .flatMap((route) =>
      route.plugin === 'core' && route.path.startsWith('/tables/:name')
        ? [route, ...tables.map((table) => tableRoute(route, table))]
        : route,
    )
    .sort((a, b) => a.path.localeCompare(b.path));

  const schemas: Record<string, Schema> = { Error: errorSchema };
  for (const { table } of tables) schemas[table.name] = rowSchema(table, database.relationsOf(table));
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

/** A route of every table as it is for one, so that a generated client has its filters and row type. */
function tableRoute(generic: Operation, { table, plugin }: PublicTable): Operation {
  const { path, options } = generic;
  const own = { ...generic, path: path.replace(':name', table.name), plugin: plugin ?? generic.plugin };
  if (path.endsWith('*key')) {
    const key = [...columnsOf(table)].filter(([name]) => table.primaryKey.includes(name));
    const params = Object.fromEntries(key.map(([name, spec]) => [name, filterSchema(spec, 'eq')]));
    return {
      ...own,
      path: own.path.replace('*key', table.primaryKey.map((name) => `:${name}`).join('/')),
      options: { ...options, summary: `One row of ${table.name}`, params, response: { row: table } },
    };
  }
  const query = {
    ...filtersOf(table, options.query),
    ...options.query,
    ...columnChoices(table, options.query),
  };
  const total: Schema = { type: 'integer', description: 'With `count=true`.' };
  const [summary, response] = path.endsWith('/aggregate')
    ? [`Measures of ${table.name}, in groups`, groupsSchema(table)]
    : [table.description ?? `The rows of ${table.name}`, pageSchema(rowReference(table), { total })];
  return { ...own, options: { ...options, summary, query, response } };
}

/** A list's `select` and `order`, with the names that they take. */
function columnChoices(
  table: Table,
  { select, order }: Readonly<Record<string, Schema>> = {},
): Record<string, Schema> {
  if (!select) return {};
  const columns = [...columnsOf(table)];
  const terms = columns.flatMap(([name, { kind }]) => (kind === 'json' ? [] : [name, `-${name}`]));
  return {
    select: { ...select, items: { type: 'string', enum: columns.map(([name]) => name) } },
    order: { ...order, items: { type: 'string', enum: terms } },
  };
}

function filtersOf(table: Table, reserved: object = {}): Record<string, Schema> {
  const filters = [...columnsOf(table)].flatMap(([name, spec]) =>
    operatorsOf(spec)
      .filter((operator) => operator !== 'null' || spec.nullable)
      .map((operator): [string, Schema] =>
        operator === 'eq'
          ? [
              name in reserved ? `${name}.eq` : name,
              { ...filterSchema(spec, operator), description: spec.description },
            ]
          : [`${name}.${operator}`, filterSchema(spec, operator)],
      ),
  );
  return Object.fromEntries(filters);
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
      200: {
        description: 'Success',
        content: response && {
          ...contentOf(responseSchema(response, schemas)),
          ...fileContent(query.format),
        },
      },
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
  // A client would otherwise spread an object over parameters.
  const sent = schema.type === 'object' ? { type: 'string', contentMediaType: 'application/json' } : schema;
  return {
    name,
    in: place,
    required,
    description: notes.filter(Boolean).join(' ') || undefined,
    schema: sent,
  };
}

function responseSchema(
  response: NonNullable<RouteOptions['response']>,
  schemas: Record<string, Schema>,
): Schema {
  const { row, page } = response as { row?: Table; page?: Table };
  const table = row ?? page;
  if (!table) return response;
  schemas[table.name] ??= rowSchema(table);
  return row ? rowReference(table) : pageSchema(rowReference(table));
}

/** The files that a `format` parameter offers. */
function fileContent(format?: Schema): object {
  const offered = Object.entries(contentTypes).filter(([name]) => format?.enum?.includes(name));
  return Object.fromEntries(
    offered.map(([, type]) => [type.replace(/;.*/, ''), { schema: { type: 'string' } }]),
  );
}

function contentOf(schema: Schema): object {
  const { contentMediaType } = schema;
  return { [typeof contentMediaType === 'string' ? contentMediaType : 'application/json']: { schema } };
}
