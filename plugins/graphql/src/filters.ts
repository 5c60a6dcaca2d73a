import type { ColumnSpec, Table, Where } from '@starwake/core';
import {
  GraphQLBoolean,
  GraphQLError,
  GraphQLInputObjectType,
  GraphQLList,
  GraphQLNonNull,
  type GraphQLScalarType,
} from 'graphql';
import { Json, scalarOf } from './scalars.js';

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
