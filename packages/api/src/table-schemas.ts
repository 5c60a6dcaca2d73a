// The JSON Schemas of a table's values, rows and filters.

import {
  type ColumnSpec,
  columnsOf,
  type Link,
  MEASURES,
  measureSpec,
  queryLimits,
  type Schema,
  type Table,
} from '@starwake/core';

const kinds: Readonly<Record<ColumnSpec['kind'], Schema>> = {
  text: { type: 'string' },
  address: { type: 'string', format: 'address' },
  amount: { type: 'string', format: 'amount' },
  decimal: { type: 'string', format: 'decimal' },
  integer: { type: 'integer' },
  serial: { type: 'integer' },
  boolean: { type: 'boolean' },
  timestamp: { type: 'string', format: 'date-time' },
  uuid: { type: 'string', pattern: '^[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$' },
  json: {},
};

/** The schema of a column's values, null aside. */
function valueSchema({ kind, values }: ColumnSpec): Schema {
  return values ? { type: 'string', enum: values } : kinds[kind];
}

/** The schema of what `column.operator` takes in a URL. */
export function filterSchema(spec: ColumnSpec, operator: string): Schema {
  if (operator === 'null') return kinds.boolean;
  if (operator === 'starts_with' || operator === 'contains') return kinds.text;
  if (operator === 'in') return { type: 'array', items: valueSchema(spec), maxItems: queryLimits.listValues };
  return valueSchema(spec);
}

function orNull(schema: Schema): Schema {
  return { anyOf: [schema, { type: 'null' }] };
}

function cellSchema(spec: ColumnSpec): Schema {
  return {
    ...(spec.nullable ? orNull(valueSchema(spec)) : valueSchema(spec)),
    description: spec.description,
  };
}

/** Where an OpenAPI document has a table's `rowSchema`. */
export function rowReference({ name }: Table): Schema {
  return { $ref: `#/components/schemas/${name}` };
}

export function pageSchema(item: Schema, more: Readonly<Record<string, Schema>> = {}): Schema {
  return {
    type: 'object',
    properties: { data: { type: 'array', items: item }, next_cursor: orNull(kinds.text), ...more },
    required: ['data', 'next_cursor'],
  };
}

export function rowSchema(table: Table, links: readonly Link[] = []): Schema {
  const columns = [...columnsOf(table)].map(([name, spec]): [string, Schema] => [name, cellSchema(spec)]);
  const relations = links.map(({ name, table, many }): [string, Schema] => [
    name,
    { ...(many ? pageSchema : orNull)(rowReference(table)), description: `With \`include=${name}\`.` },
  ]);
  return {
    type: 'object',
    description: table.description,
    properties: Object.fromEntries([...columns, ...relations]),
    required: Object.keys(table.columns),
  };
}

/** An aggregate's answer. Each group has those of the members that were asked for. */
export function groupsSchema(table: Table): Schema {
  const members = [...columnsOf(table)].flatMap(([name, spec]) => [
    ...(spec.kind === 'json' ? [] : [[name, cellSchema(spec)] as const]),
    ...MEASURES.flatMap((measure) => {
      const result = measureSpec(measure, spec);
      return result ? [[`${measure}_${name}`, cellSchema(result)] as const] : [];
    }),
  ]);
  const group: Schema = {
    type: 'object',
    properties: { ...Object.fromEntries(members), count: kinds.integer },
  };
  return {
    type: 'object',
    properties: {
      data: { type: 'array', items: group },
      truncated: { type: 'boolean', description: 'Set if `limit` left groups out.' },
    },
    required: ['data'],
  };
}
