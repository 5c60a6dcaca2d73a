import { type ColumnSpec, type Table, toJsonText, type Where } from '@starwake/core';
import {
  GraphQLBoolean,
  GraphQLError,
  GraphQLInputObjectType,
  GraphQLList,
  GraphQLNonNull,
  GraphQLScalarType,
  GraphQLString,
  Kind,
  valueFromASTUntyped,
} from 'graphql';

const asJson = (value: unknown): unknown => JSON.parse(toJsonText(value));

/** `read` gives undefined for a value that is not one of these. */
function scalar(name: string, description: string, read: (value: unknown) => unknown): GraphQLScalarType {
  const parseValue = (value: unknown): unknown => {
    const parsed = read(value);
    if (parsed === undefined) throw new GraphQLError(`${name} must be ${description}.`);
    return parsed;
  };
  return new GraphQLScalarType({
    name,
    description: `Always ${description}.`,
    serialize: asJson,
    parseValue,
    // The digits themselves, where a float would have rounded them.
    parseLiteral: (node) => parseValue(node.kind === Kind.INT ? node.value : valueFromASTUntyped(node)),
  });
}

function readWhole(value: unknown): bigint | undefined {
  const text = Number.isSafeInteger(value) ? String(value) : value;
  return typeof text === 'string' && /^-?\d{1,78}$/.test(text) ? BigInt(text) : undefined;
}

function readLong(value: unknown): number | undefined {
  const whole = Number(readWhole(value));
  return Number.isSafeInteger(whole) ? whole : undefined;
}

function readTime(value: unknown): Date | undefined {
  const shape = /^(\d{4}-\d\d-\d\d)T\d\d:\d\d:\d\d(\.\d+)?(Z|[+-]\d\d:\d\d)$/;
  const [text, day] = (typeof value === 'string' && shape.exec(value)) || [];
  if (!text || !day || Number.isNaN(Date.parse(text))) return undefined;
  // Date moves 30 February into March rather than refuse it.
  return new Date(day).toISOString().startsWith(day) ? new Date(text) : undefined;
}

const Amount = scalar('Amount', 'a whole number, written as a decimal string', readWhole);
const Long = scalar('Long', 'a whole number below 2^53', readLong);
const DateTime = scalar('DateTime', 'a date and time, such as 2026-06-01T12:00:00Z', readTime);
const Json = new GraphQLScalarType({ name: 'JSON', description: 'Any JSON value.' });

export const scalarOf: Readonly<Record<ColumnSpec['kind'], GraphQLScalarType>> = {
  text: GraphQLString,
  address: GraphQLString,
  uuid: GraphQLString,
  amount: Amount,
  decimal: GraphQLString,
  integer: Long,
  serial: Long,
  boolean: GraphQLBoolean,
  timestamp: DateTime,
  json: Json,
};

/** Comparisons by field name. */
export type Filter = Readonly<Record<string, Comparison | null>>;

interface Comparison {
  readonly isNull?: boolean | null;
  readonly in?: readonly unknown[] | null;
  readonly [operator: string]: unknown;
}

const maxValues = 200;
const comparisons = new Map<GraphQLScalarType, GraphQLInputObjectType>();

export function comparisonOf({ kind }: ColumnSpec): GraphQLInputObjectType {
  const type = scalarOf[kind];
  const ofValues = {
    ...Object.fromEntries(['eq', 'ne', 'gt', 'gte', 'lt', 'lte'].map((operator) => [operator, { type }])),
    in: { type: new GraphQLList(new GraphQLNonNull(type)), description: `At most ${maxValues} values.` },
  };
  const comparison =
    comparisons.get(type) ??
    new GraphQLInputObjectType({
      name: `${type.name}Comparison`,
      description: 'Every part must hold. One that is null is ignored.',
      fields: { ...(type !== Json && ofValues), isNull: { type: GraphQLBoolean } },
    });
  comparisons.set(type, comparison);
  return comparison;
}

/** `columns` gives the column of each field. */
export function toWhere(
  filter: Filter | null | undefined,
  columns: ReadonlyMap<string, string>,
): Where<Table> {
  return Object.fromEntries(
    Object.entries(filter ?? {}).map(([field, comparison]) => [
      columns.get(field),
      toCondition(field, comparison ?? {}),
    ]),
  ) as Where<Table>;
}

function toCondition(field: string, { isNull, ...operators }: Comparison): object {
  if ((operators.in?.length ?? 0) > maxValues) {
    throw new GraphQLError(`${field}.in must have at most ${maxValues} values.`);
  }
  const condition = Object.fromEntries(Object.entries(operators).filter(([, value]) => value !== null));
  if (typeof isNull !== 'boolean') return condition;
  const operator = isNull ? 'eq' : 'ne';
  if (operator in condition) throw new GraphQLError(`${field}.isNull cannot be combined with ${operator}.`);
  return { ...condition, [operator]: null };
}
