import type { ListQuery, Table, TableQueries } from '@starwake/core';
import {
  GraphQLBoolean,
  GraphQLError,
  type GraphQLFieldConfig,
  GraphQLInt,
  GraphQLList,
  GraphQLNonNull,
  GraphQLObjectType,
  type GraphQLOutputType,
  GraphQLString,
} from 'graphql';

/** How many rows a field gives, for its resolver and for the cost of a query alike. */
export interface PageSize {
  readonly argument: string;
  readonly defaultRows: number;
  readonly maxRows: number;
}

// eslint-disable-next-line @typescript-eslint/no-explicit-any -- As in GraphQL's own map of fields.
export type Field<Args = any> = GraphQLFieldConfig<unknown, { signal: AbortSignal }, Args>;

interface PageArgs {
  readonly first?: number | null;
  readonly after?: string | null;
}

const pageSize: PageSize = { argument: 'first', defaultRows: 20, maxRows: 1000 };

const pageInfo = new GraphQLObjectType({
  name: 'PageInfo',
  fields: { hasNextPage: { type: new GraphQLNonNull(GraphQLBoolean) }, endCursor: { type: GraphQLString } },
});

export function requestedRows({ argument, defaultRows, maxRows }: PageSize, args: object): number {
  const rows = (args as Record<string, number | null | undefined>)[argument] ?? defaultRows;
  if (rows >= 1 && rows <= maxRows) return rows;
  throw new GraphQLError(`invalid ${argument}: must be between 1 and ${maxRows}, got ${rows}`, {
    extensions: { code: 'bad_request', http: { status: 400 } },
  });
}

export function listOf(type: GraphQLObjectType): GraphQLOutputType {
  return new GraphQLNonNull(new GraphQLList(new GraphQLNonNull(type)));
}

export function connectionOf(name: string, node: GraphQLObjectType): GraphQLObjectType {
  const edge = new GraphQLObjectType({
    name: `${name}Edge`,
    fields: { cursor: { type: new GraphQLNonNull(GraphQLString) }, node: { type: new GraphQLNonNull(node) } },
  });
  return new GraphQLObjectType({
    name: `${name}Connection`,
    fields: {
      edges: { type: listOf(edge) },
      nodes: { type: listOf(node) },
      pageInfo: { type: new GraphQLNonNull(pageInfo) },
    },
  });
}

/** A root field that gives one page of a table, with the cursors that REST uses. */
export function connectionField<Args>(
  connection: GraphQLObjectType,
  details: Pick<Field, 'args' | 'description'>,
  plan: (args: Args) => { rows: TableQueries<Table> } & Pick<ListQuery<Table>, 'where' | 'anyOf' | 'order'>,
): Field<Args & PageArgs> {
  return {
    ...details,
    type: new GraphQLNonNull(connection),
    args: {
      ...details.args,
      first: {
        type: GraphQLInt,
        description: `1 to ${pageSize.maxRows}; ${pageSize.defaultRows} by default.`,
      },
      after: { type: GraphQLString, description: 'The `endCursor` of the page before.' },
    },
    extensions: { pageSize },
    async resolve(_, args) {
      const { rows, ...query } = plan(args);
      const limit = requestedRows(pageSize, args);
      const { data, next_cursor } = await rows.list({ ...query, limit, after: args.after || undefined });
      const edges = data.map((node) => ({ node, cursor: rows.cursorOf(node, query.order) }));
      return {
        edges,
        nodes: data,
        pageInfo: { hasNextPage: next_cursor !== null, endCursor: edges.at(-1)?.cursor },
      };
    },
  };
}
