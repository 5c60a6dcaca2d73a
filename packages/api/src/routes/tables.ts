import {
  type ColumnSpec,
  type Database,
  HttpError,
  isFollowable,
  paging,
  type PublicTable,
  type Routes,
  type Schema,
  type Table,
  type Where,
} from '@starwake/core';
import { closest } from 'fastest-levenshtein';
import { columnsOf, valueSchema } from '../openapi.js';
import { invalidQuery, shorten } from '../validation/check.js';
import { type Given, type ParameterReader, parameterReader } from '../validation/input.js';

export const tableParam = { name: { type: 'string', maxLength: 256 } } as const;

const listQuery = {
  order: {
    type: 'array',
    items: { type: 'string' },
    maxItems: 8,
    description: 'Columns between commas; a leading `-` descends. The primary key by default.',
  },
  ...paging,
} as const;

export function addTableRoutes(routes: Routes, database: Database): void {
  routes.get(
    '/tables',
    {
      summary: 'The public tables, with their columns, keys and indexes',
      response: { type: 'object', properties: { data: { type: 'array', items: { type: 'object' } } } },
    },
    () => ({ data: database.publicTables.map(declarationOf), next_cursor: null }),
  );

  routes.get(
    '/tables/:name',
    {
      summary: 'The rows of a table',
      description: filterSyntax,
      params: tableParam,
      query: listQuery,
      allowUnknownQuery: true,
    },
    ({ params, query, url }) => {
      const table = publicTable(database, params.name);
      return database.table(table).list({
        ...query,
        where: tableFilters(table, url, Object.keys(listQuery)),
        order: query.order && tableOrder(table, query.order),
      });
    },
  );
}

/** A private table gets the same answer as one that does not exist. */
export function publicTable({ publicTables }: Database, name: string): Table {
  const found = publicTables.find(({ table }) => table.name === name);
  if (found) return found.table;
  const nearest = closest(
    name,
    publicTables.map(({ table }) => table.name),
  );
  const message = `no public table ${shorten(JSON.stringify(name))}; did you mean ${nearest}? /tables lists them all`;
  throw new HttpError(404, 'not_found', message);
}

function declarationOf({ table, plugin }: PublicTable): object {
  return {
    name: table.name,
    plugin,
    description: table.description ?? null,
    durable: table.durable,
    streams: isFollowable(table),
    columns: [...columnsOf(table)].map(([name, spec]) => ({ name, ...spec })),
    primary_key: table.primaryKey,
    indexes: table.indexes,
  };
}

const operators = ['eq', 'ne', 'gt', 'gte', 'lt', 'lte', 'in', 'null'];

export const filterSyntax =
  'Filter with `column=value`, or `column.op=value` where op is `eq`, `ne`, `gt`, `gte`, `lt`, `lte`, ' +
  '`in` (values between commas) or `null` (true or false).';

const readers = new Map<string, ParameterReader>();

/** The conditions in a URL: every parameter but the route's own, which are `reserved`. */
export function tableFilters(table: Table, url: URL, reserved: readonly string[]): Where<Table> {
  const given = new Map<string, Given[]>();
  for (const [key, text] of url.searchParams) {
    if (reserved.includes(key)) continue;
    const filter = key.includes('.') ? key : `${key}.eq`;
    given.set(filter, [...(given.get(filter) ?? []), [key, text]]);
  }

  const where: Record<string, Record<string, unknown>> = {};
  for (const [filter, values] of given) {
    const [name = '', ...rest] = filter.split('.');
    const [key, operator] = [values[0]?.[0] ?? filter, rest.join('.')];
    const spec = comparableColumn(table, name, key, operator === 'null');
    if (!operators.includes(operator)) {
      throw invalidQuery(key, undefined, `the operator must be one of ${operators.join(', ')}`);
    }
    const value = readerOf(filterSchema(spec, operator))(values);
    if (value === undefined) continue;
    const [comparison, operand] =
      operator === 'null' ? [value ? 'eq' : 'ne', null] : [operator, typed(spec, value)];
    if (where[name]?.[comparison] !== undefined) {
      throw invalidQuery(key, undefined, `cannot be combined with ${name}.${comparison}`);
    }
    where[name] = { ...where[name], [comparison]: operand };
  }
  return where;
}

/** Checks the columns of an `order` parameter. */
function tableOrder(table: Table, order: readonly string[]): readonly string[] {
  const names = order.map((term) => term.replace(/^-/, ''));
  for (const name of names) comparableColumn(table, name, 'order');
  if (new Set(names).size < names.length)
    throw invalidQuery('order', order.join(), 'must name each column once');
  return order;
}

function comparableColumn(table: Table, name: string, parameter: string, jsonAllowed = false): ColumnSpec {
  const columns = columnsOf(table);
  const spec = columns.get(name);
  if (!spec) {
    const nearest = closest(name.slice(0, 64), [...columns.keys()]);
    const column = JSON.stringify(name.slice(0, 64));
    throw invalidQuery(
      parameter,
      undefined,
      `${table.name} has no column ${column}; did you mean ${nearest}?`,
    );
  }
  if (spec.kind === 'json' && !jsonAllowed) {
    throw invalidQuery(parameter, undefined, `${name} holds JSON, which cannot be compared or sorted`);
  }
  return spec;
}

function filterSchema(spec: ColumnSpec, operator: string): Schema {
  if (operator === 'null') return { type: 'boolean' };
  return operator === 'in' ? { type: 'array', items: valueSchema(spec), maxItems: 200 } : valueSchema(spec);
}

/** Compiled once for each schema. The declarations bound how many there are. */
function readerOf(schema: Schema): ParameterReader {
  const key = JSON.stringify(schema);
  const reader = readers.get(key) ?? parameterReader('query', schema);
  readers.set(key, reader);
  return reader;
}

function typed(spec: ColumnSpec, value: unknown): unknown {
  if (Array.isArray(value)) return value.map((item) => typed(spec, item));
  if (spec.kind === 'amount') return BigInt(value as string);
  if (spec.kind === 'uuid') return (value as string).toLowerCase();
  return spec.kind === 'timestamp' ? new Date(value as string) : value;
}
