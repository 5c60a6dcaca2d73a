// What the fields of the schema share: their context, their sizes and their refusals.

import type { Snapshot } from '@starwake/core';
import {
  GraphQLError,
  type GraphQLFieldConfig,
  GraphQLList,
  GraphQLNonNull,
  type GraphQLObjectType,
  type GraphQLOutputType,
  type GraphQLResolveInfo,
} from 'graphql';

export type AnyRow = Record<string, unknown>;

export interface Context {
  readonly signal: AbortSignal;
  /** For a query, one snapshot. A subscription reads the database as it is at each change. */
  readonly reads: Snapshot;
  /** What `oncePerField` has made. */
  readonly made: Map<object, unknown>;
}

// eslint-disable-next-line @typescript-eslint/no-explicit-any -- As in GraphQL's own map of fields.
export type Field<Args = any, Source = any> = GraphQLFieldConfig<Source, Context, Args>;

/** What the cost check needs to know of a field, in its `extensions`. */
export interface Costing {
  /** It takes a query of the database, as every root field does. */
  readonly isQuery?: boolean;
  /** The most rows that it gives. It throws for a size out of range. */
  rowsOf?(args: AnyRow): number;
}

export interface PageSize {
  readonly argument: string;
  readonly defaultRows: number;
  readonly maxRows: number;
}

export function requestedRows({ argument, defaultRows, maxRows }: PageSize, args: object): number {
  const rows = (args as Record<string, number | null | undefined>)[argument] ?? defaultRows;
  if (rows >= 1 && rows <= maxRows) return rows;
  throw refusal('bad_request', `invalid ${argument}: must be between 1 and ${maxRows}, got ${rows}`);
}

export function refusal(code: string, message: string): GraphQLError {
  return new GraphQLError(message, { extensions: { code, http: { status: 400 } } });
}

export function listOf(type: GraphQLObjectType): GraphQLOutputType {
  return new GraphQLNonNull(new GraphQLList(new GraphQLNonNull(type)));
}

/** Shares one value between all the rows for which a field of the document is resolved. They have the same arguments. */
export function oncePerField<Value>(
  { made }: Context,
  { fieldNodes }: GraphQLResolveInfo,
  make: () => Value,
): Value {
  const node = fieldNodes[0] as object;
  if (!made.has(node)) made.set(node, make());
  return made.get(node) as Value;
}
