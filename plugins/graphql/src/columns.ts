// The GraphQL type of each kind of column.

import { type ColumnSpec, toJsonText } from '@starwake/core';
import {
  GraphQLBoolean,
  GraphQLEnumType,
  GraphQLError,
  type GraphQLLeafType,
  GraphQLNonNull,
  GraphQLScalarType,
  GraphQLString,
  Kind,
  valueFromASTUntyped,
  type ValueNode,
} from 'graphql';
import type { AnyRow, Field } from './fields.js';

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
    parseLiteral: (node) =>
      parseValue(node.kind === Kind.INT || node.kind === Kind.FLOAT ? node.value : valueFromASTUntyped(node)),
  });
}

function readWhole(value: unknown): bigint | undefined {
  const text = Number.isSafeInteger(value) ? String(value) : value;
  return typeof text === 'string' && /^-?\d{1,78}$/.test(text) ? BigInt(text) : undefined;
}

function readDecimal(value: unknown): string | undefined {
  const text = Number.isSafeInteger(value) ? String(value) : value;
  return typeof text === 'string' && /^-?\d+(\.\d+)?$/.test(text) ? text : undefined;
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
const Decimal = scalar('Decimal', 'a decimal number, written as a string', readDecimal);
const Long = scalar('Long', 'a whole number below 2^53', readLong);
const DateTime = scalar('DateTime', 'a date and time, such as 2026-06-01T12:00:00Z', readTime);
const Json = new GraphQLScalarType({ name: 'JSON', description: 'Any JSON value.' });

export const scalarOf: Readonly<Record<ColumnSpec['kind'], GraphQLScalarType>> = {
  text: GraphQLString,
  address: GraphQLString,
  uuid: GraphQLString,
  amount: Amount,
  decimal: Decimal,
  integer: Long,
  serial: Long,
  boolean: GraphQLBoolean,
  timestamp: DateTime,
  json: Json,
};

/** The choices of a `oneOf` column. */
export class Choices extends GraphQLEnumType {
  /** A row that older code wrote may hold a choice that is gone. */
  override serialize(value: unknown): string {
    return value as string;
  }

  /** A choice may be quoted, as it is in a variable. */
  override parseLiteral(node: ValueNode, variables: Parameters<GraphQLEnumType['parseLiteral']>[1]): unknown {
    return node.kind === Kind.STRING ? this.parseValue(node.value) : super.parseLiteral(node, variables);
  }
}

/** A column under its GraphQL name. */
export interface ColumnView {
  readonly field: string;
  readonly column: string;
  readonly spec: ColumnSpec;
  readonly type: GraphQLLeafType;
}

export function columnField(
  column: string,
  { kind, nullable, description }: ColumnSpec,
  type: GraphQLLeafType = scalarOf[kind],
): Field<object, AnyRow> {
  return {
    // A JSON column that is never absent can still hold JSON's null.
    type: nullable || kind === 'json' ? type : new GraphQLNonNull(type),
    description,
    resolve: (row) => row[column],
  };
}
