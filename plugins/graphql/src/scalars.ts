import { type ColumnSpec, toJsonText } from '@starwake/core';
import {
  GraphQLBoolean,
  GraphQLError,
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

export const Amount = scalar('Amount', 'a whole number, written as a decimal string', readWhole);
export const Long = scalar('Long', 'a whole number below 2^53', readLong);
export const DateTime = scalar('DateTime', 'a date and time, such as 2026-06-01T12:00:00Z', readTime);
export const Json = new GraphQLScalarType({ name: 'JSON', description: 'Any JSON value.' });

export const scalarOf: Readonly<Record<ColumnSpec['kind'], GraphQLScalarType>> = {
  text: GraphQLString,
  address: GraphQLString,
  uuid: GraphQLString,
  amount: Amount,
  integer: Long,
  serial: Long,
  boolean: GraphQLBoolean,
  timestamp: DateTime,
  json: Json,
};
