// The filters and keys of a table, as a URL spells them.

import {
  type ColumnSpec,
  HttpError,
  queryLimits,
  readWhere,
  type RowKey,
  type Schema,
  type Table,
  type Where,
} from '@starwake/core';
import { readOperand, readOperator } from '@starwake/core/internal';
import { filterSchema } from '../table-schemas.js';
import { invalidQuery } from '../validation/check.js';
import { type Given, type ParameterReader, parameterReader } from '../validation/input.js';

export const filterSyntax =
  'Filter with `column=value`, or `column.op=value` where op is `eq`, `ne`, `gt`, `gte`, `lt`, `lte`, ' +
  '`in` (values between commas), `null` (true or false), `starts_with` or `contains`.';

export const whereQuery = {
  where: {
    type: 'object',
    description:
      'A filter as JSON, with `and`, `or` and `not`: `{"or": [{"a": 1}, {"b": {"gte": "5"}}]}`. ' +
      `At most ${queryLimits.conditions} conditions, nested ${queryLimits.filterDepth} deep.`,
  },
} as const;

/** The conditions in a URL: its `where`, and every parameter but the route's own, which are `reserved`. */
export function tableFilters(table: Table, url: URL, reserved: object, where: unknown): Where<Table> {
  const given = new Map<string, Given[]>();
  for (const [key, text] of url.searchParams) {
    if (Object.hasOwn(reserved, key)) continue;
    const filter = key.includes('.') ? key : `${key}.eq`;
    given.set(filter, [...(given.get(filter) ?? []), [key, text]]);
  }

  const conditions = [...given].flatMap(([filter, values]) => {
    const [name = '', ...rest] = filter.split('.');
    const [key, operator] = [values[0]?.[0] ?? filter, rest.join('.')];
    const spec = readOperator(table, name, operator, key);
    const value = readText(spec, operator, values);
    return value === undefined
      ? []
      : { [name]: Object.fromEntries([readOperand(spec, operator, value, key)]) };
  });
  return { and: where === undefined ? conditions : [...conditions, readWhere(table, where)] };
}

/** The key that follows `/tables/:name/`. It is read from the URL itself, since a part may hold an escaped slash. */
export function tableKey(table: Table, url: URL): RowKey<Table> {
  const { primaryKey } = table;
  const parts = url.pathname.split('/').slice(3).map(decodeURIComponent);
  if (parts.length > primaryKey.length && parts.at(-1) === '') parts.pop();
  if (parts.length !== primaryKey.length) {
    const form = `/tables/${table.name}/${primaryKey.map((name) => `{${name}}`).join('/')}`;
    throw new HttpError(
      400,
      'bad_request',
      `invalid key: a row is at ${form}; write a slash inside a part as %2F`,
    );
  }
  const entries = primaryKey.map((name, position): [string, unknown] => {
    const spec = readOperator(table, name, 'eq', name);
    const text = parts[position] as string;
    const value = spec.kind === 'text' ? text : readerOf(filterSchema(spec, 'eq'))([[name, text]]);
    return [name, readOperand(spec, 'eq', value, name)[1]];
  });
  return Object.fromEntries(entries);
}

function readText(spec: ColumnSpec, operator: string, values: readonly Given[]): unknown {
  // Other values are trimmed, but a space in a part of a text is meant.
  if (spec.kind !== 'text' || (operator !== 'starts_with' && operator !== 'contains'))
    return readerOf(filterSchema(spec, operator))(values);
  const texts = [...new Set(values.map(([, text]) => text).filter(Boolean))];
  if (texts.length > 1) throw invalidQuery(values[0]?.[0] ?? operator, texts, 'must be given only once');
  return texts[0];
}

const readers = new Map<string, ParameterReader>();

/** Compiled once for each schema. The declarations bound how many there are. */
function readerOf(schema: Schema): ParameterReader {
  const key = JSON.stringify(schema);
  const reader = readers.get(key) ?? parameterReader('query', schema);
  readers.set(key, reader);
  return reader;
}
