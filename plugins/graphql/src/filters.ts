// The `where` argument: its types, and its translation to the core's JSON form.

import { HttpError, operatorsOf, queryLimits, readWhere, type Table, type Where } from '@starwake/core';
import {
  GraphQLBoolean,
  type GraphQLInputFieldConfig,
  GraphQLInputObjectType,
  type GraphQLLeafType,
  GraphQLList,
  GraphQLNonNull,
  GraphQLString,
  isEnumType,
} from 'graphql';
import type { ColumnView } from './columns.js';
import type { AnyRow } from './fields.js';
import { camelCase } from './names.js';

/** Comparisons by field name, beside `and`, `or` and `not`. */
export type Filter = Readonly<AnyRow>;

const CONNECTIVES = ['and', 'or', 'not'];
/** The operators whose GraphQL name is not their JSON one. */
const RENAMED: Readonly<Record<string, string>> = { isNull: 'null', startsWith: 'starts_with' };

const comparisons = new WeakMap<GraphQLLeafType, GraphQLInputObjectType>();

function comparisonOf({ spec, type }: ColumnView): GraphQLInputObjectType {
  // Every column of strings shares one type.
  const operators = operatorsOf(type === GraphQLString ? { ...spec, kind: 'text' } : spec);
  const fields = operators.flatMap((operator): [string, GraphQLInputFieldConfig][] => {
    if (operator === 'null') return [['isNull', { type: GraphQLBoolean }]];
    if (operator === 'in') {
      const description = `At most ${queryLimits.listValues} values.`;
      return [[operator, { type: new GraphQLList(new GraphQLNonNull(type)), description }]];
    }
    const isForText = operator === 'starts_with' || operator === 'contains';
    return isForText && isEnumType(type) ? [] : [[camelCase(operator), { type }]];
  });
  const comparison =
    comparisons.get(type) ??
    new GraphQLInputObjectType({
      name: `${type.name}Comparison`,
      description: 'Every part must hold. One that is null is ignored.',
      fields: Object.fromEntries(fields),
    });
  comparisons.set(type, comparison);
  return comparison;
}

export function filterOf(name: string, columns: readonly ColumnView[]): GraphQLInputObjectType {
  const filter: GraphQLInputObjectType = new GraphQLInputObjectType({
    name: `${name}Filter`,
    fields: () => ({
      ...Object.fromEntries(columns.map((column) => [column.field, { type: comparisonOf(column) }])),
      and: { type: new GraphQLList(new GraphQLNonNull(filter)) },
      or: { type: new GraphQLList(new GraphQLNonNull(filter)) },
      not: { type: filter, description: 'Matches exactly the rows that this does not.' },
    }),
  });
  return filter;
}

function givenIn(input: unknown): [string, unknown][] {
  return Object.entries(input ?? {}).filter(([, value]) => value !== null);
}

export function toWhere(
  table: Table,
  columns: readonly ColumnView[],
  filter: Filter | null | undefined,
  argument = 'where',
): Where<Table> {
  const toJson = (part: unknown): object =>
    Object.fromEntries(
      givenIn(part).map(([name, value]): [string, unknown] => {
        if (CONNECTIVES.includes(name))
          return [name, Array.isArray(value) ? value.map(toJson) : toJson(value)];
        const operands = givenIn(value).map(([operator, operand]) => [
          RENAMED[operator] ?? operator,
          operand,
        ]);
        return [columns.find(({ field }) => field === name)?.column ?? name, Object.fromEntries(operands)];
      }),
    );
  try {
    return readWhere(table, toJson(filter), argument);
  } catch (error) {
    if (!(error instanceof HttpError)) throw error;
    // The field at fault, as the client spelled it.
    throw new HttpError(error.status, error.code, error.message.replace(/^[^:]*/, camelCase));
  }
}
