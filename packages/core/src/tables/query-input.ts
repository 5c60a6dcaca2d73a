// Checks the parts of a query that a client has sent. Every refusal is a 400 that names the field.

import { closest } from 'fastest-levenshtein';
import { HttpError } from '../base/errors.js';
import { formats } from '../base/validation/formats.js';
import type { ColumnKind, ColumnSpec } from './column.js';
import type { Where } from './queries.js';
import { columnsOf, specOf, type Table } from './table.js';
import { encoderOf, ValueMismatch } from './values.js';

/** What one query may ask for, by whichever way it comes. */
export const queryLimits = {
  /** Of `and`, `or` and `not` inside each other. */
  filterDepth: 8,
  conditions: 100,
  /** In one `in`. */
  listValues: 200,
  /** In a whole filter. */
  values: 2000,
  orderColumns: 8,
  groupColumns: 4,
  measures: 16,
  groups: 10_000,
  /** Of a path in `include`. */
  includeDepth: 3,
  includes: 8,
  /** The most that a page could come to, with all that it includes. */
  includedRows: 10_000,
} as const;

export function invalid(field: string, problem: string): HttpError {
  return new HttpError(400, 'bad_request', `invalid ${field.slice(0, 200)}: ${problem}`);
}

/** Refuses a name that is not among the choices, and suggests the nearest. */
export function unknownName(
  field: string,
  lack: string,
  name: string,
  choices: readonly string[],
): HttpError {
  const shown = name.slice(0, 64);
  const hint = choices.length > 0 ? `; did you mean ${closest(shown, choices)}?` : '';
  // What was sent in place of a name may be a secret key.
  return invalid(field, `${lack} ${JSON.stringify(shown.replace(/S[A-Z2-7]{55}/, 'S…'))}${hint}`);
}

export function readColumn(table: Table, name: string, field: string): ColumnSpec {
  const spec = specOf(table, name);
  if (spec) return spec;
  throw unknownName(field, `${table.name} has no column`, name, [...columnsOf(table).keys()]);
}

export function readComparableColumn(table: Table, name: string, field: string): ColumnSpec {
  const spec = readColumn(table, name, field);
  if (spec.kind !== 'json') return spec;
  throw invalid(field, `${name} holds JSON, which cannot be compared or sorted`);
}

/** Checks the terms of an order, such as `-total`. */
export function readOrder(table: Table, order: readonly string[], field = 'order'): readonly string[] {
  const names = order.map((term) => term.replace(/^-/, ''));
  for (const name of names) readComparableColumn(table, name, field);
  if (names.length <= queryLimits.orderColumns && new Set(names).size === names.length) return order;
  throw invalid(field, `must name at most ${queryLimits.orderColumns} columns, each once`);
}

const RANGES = ['gt', 'gte', 'lt', 'lte'];
const TEXT_OPERATORS = ['starts_with', 'contains'];

/** The operators that a client can use on a column. */
export function operatorsOf({ kind }: ColumnSpec): string[] {
  if (kind === 'json') return ['null'];
  return [
    'eq',
    'ne',
    ...RANGES,
    'in',
    'null',
    ...(kind === 'text' || kind === 'address' ? TEXT_OPERATORS : []),
  ];
}

/** Gives the column of a condition, if it has that operator. */
export function readOperator(table: Table, name: string, operator: string, field: string): ColumnSpec {
  const spec = (operator === 'null' ? readColumn : readComparableColumn)(table, name, field);
  const operators = operatorsOf(spec);
  if (operators.includes(operator)) return spec;
  throw invalid(field, `the operator must be one of ${operators.join(', ')}`);
}

/**
 * Reads a filter in its JSON form, such as `{ "or": [{ "kind": "mint" }, { "amount": { "gte": "100" } }] }`.
 * A value may also have its column's own type.
 */
export function readWhere(table: Table, filter: unknown, field = 'where'): Where<Table> {
  const used = { conditions: 0, values: 0 };
  function spend(kind: keyof typeof used, count: number): void {
    if ((used[kind] += count) > queryLimits[kind])
      throw invalid(field, `must have at most ${queryLimits[kind]} ${kind}`);
  }

  function readFilter(given: unknown, path: string, depth: number): Where<Table> {
    if (!isObject(given)) throw invalid(path, 'must be a JSON object, such as {"ledger": {"gt": 1}}');
    if (depth > queryLimits.filterDepth)
      throw invalid(field, `must nest and, or and not at most ${queryLimits.filterDepth} deep`);
    if (Object.keys(given).length === 0) spend('conditions', 1);
    const entries = Object.entries(given).map(([name, value]): [string, unknown] => {
      const place = `${path}.${name}`;
      if (name === 'not') return [name, readFilter(value, place, depth + 1)];
      if (name !== 'and' && name !== 'or') return [name, readComparison(name, value, place)];
      if (!Array.isArray(value)) throw invalid(place, 'must be a list of filters');
      if (value.length === 0) spend('conditions', 1);
      return [name, value.map((part, index) => readFilter(part, `${place}[${index}]`, depth + 1))];
    });
    return Object.fromEntries(entries);
  }

  function readComparison(name: string, given: unknown, path: string): object {
    readColumn(table, name, path);
    const operands = Object.entries(
      isObject(given) ? given : given === null ? { null: true } : { eq: given },
    );
    spend('conditions', Math.max(1, operands.length));
    const entries = operands.map(([operator, value]) => {
      const place = isObject(given) ? `${path}.${operator}` : path;
      spend('values', Array.isArray(value) ? Math.min(value.length, queryLimits.listValues) : 1);
      return readOperand(readOperator(table, name, operator, place), operator, value, place);
    });
    return Object.fromEntries(entries);
  }

  return readFilter(filter, field, 0);
}

/** One condition on a column, as an entry of its `Comparison`. */
export function readOperand(
  spec: ColumnSpec,
  operator: string,
  value: unknown,
  field: string,
): [string, unknown] {
  if (operator === 'null') return ['isNull', readValue({ kind: 'boolean', nullable: false }, value, field)];
  if (operator === 'in') {
    if (!Array.isArray(value) || value.length > queryLimits.listValues)
      throw invalid(field, `must be a list of at most ${queryLimits.listValues} values`);
    return [operator, value.map((item) => readValue(spec, item, field))];
  }
  if (operator === 'eq' || operator === 'ne')
    return [operator, value === null ? null : readValue(spec, value, field)];
  // A bound or a part of a text need not be a whole address, or one of a column's choices.
  const loose: ColumnSpec = { kind: spec.kind === 'address' ? 'text' : spec.kind, nullable: false };
  return [operator === 'starts_with' ? 'startsWith' : operator, readValue(loose, value, field)];
}

const EXPECTED: Readonly<Record<ColumnKind, string>> = {
  text: 'text without NUL',
  address: 'a Stellar address (starting with G, C, M, W, B or L)',
  amount: 'a whole number, in a string if it is 2^53 or more',
  decimal: 'a decimal number in a string, such as "0.25"',
  integer: 'a whole number',
  serial: 'a whole number',
  boolean: 'true or false',
  timestamp: 'a date and time, such as 2026-06-01T12:00:00Z',
  uuid: 'a UUID',
  json: 'JSON',
};

function readValue({ kind, values }: ColumnSpec, given: unknown, field: string): unknown {
  const value = fromJson(kind, given);
  try {
    encoderOf({ kind, values, nullable: false }, false)(value);
    return value;
  } catch (error) {
    if (!(error instanceof ValueMismatch)) throw error;
    throw invalid(field, `must be ${values ? `one of ${values.join(', ')}` : EXPECTED[kind]}`);
  }
}

/** A value that does not spell one of this kind stays as it is, or becomes undefined, for the check to refuse. */
function fromJson(kind: ColumnKind, given: unknown): unknown {
  const isWhole = Number.isSafeInteger(given);
  const has = (format: string): boolean => typeof given === 'string' && formats[format]?.test(given) === true;
  if (kind === 'amount') return isWhole || has('amount') ? BigInt(given as string) : given;
  if (kind === 'decimal') return isWhole ? String(given) : given;
  if (kind === 'timestamp') return has('date-time') ? new Date(given as string) : given;
  if (kind === 'address') return has('address') ? given : undefined;
  return given;
}

function isObject(value: unknown): value is object {
  return typeof value === 'object' && value !== null && !Array.isArray(value) && !(value instanceof Date);
}
