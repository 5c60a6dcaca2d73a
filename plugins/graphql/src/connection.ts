import type { ListQuery, Page, Table } from '@starwake/core';
import DataLoader from 'dataloader';
import { GraphQLBoolean, GraphQLInt, GraphQLNonNull, GraphQLObjectType, GraphQLString } from 'graphql';
import { scalarOf } from './columns.js';
import {
  type AnyRow,
  type Context,
  type Field,
  listOf,
  oncePerField,
  refusal,
  requestedRows,
} from './fields.js';

export interface ListPlan extends Pick<ListQuery<Table>, 'where' | 'anyOf' | 'order'> {
  readonly table: Table;
}

interface PageArgs {
  readonly first?: number | null;
  readonly after?: string | null;
  readonly last?: number | null;
  readonly before?: string | null;
}

/** Nothing is read until a field asks for it, so `totalCount` alone fetches no rows. */
interface Connection {
  readonly query: ListQuery<Table>;
  page(): Promise<Page<AnyRow>>;
  total(): Promise<number>;
  cursorOf(row: AnyRow): string;
}

const sizes = { defaultRows: 20, maxRows: 1000 };

const pageArgs = {
  first: { type: GraphQLInt, description: `1 to ${sizes.maxRows}; ${sizes.defaultRows} by default.` },
  after: { type: GraphQLString, description: 'The `endCursor` of the page before.' },
  last: { type: GraphQLInt, description: 'In place of `first`, takes rows from the end.' },
  before: { type: GraphQLString, description: 'The `startCursor` of the page after.' },
};

function pagingOf(
  args: PageArgs,
): Pick<ListQuery<Table>, 'after' | 'before' | 'fromEnd'> & { limit: number } {
  const [hasFirst, hasLast] = [args.first, args.last].map((size) => typeof size === 'number');
  if (hasFirst && hasLast) throw refusal('bad_request', 'invalid last: cannot be combined with first');
  const [after, before] = [args.after || undefined, args.before || undefined];
  const fromEnd = hasLast || (!hasFirst && before !== undefined && after === undefined);
  return {
    after,
    before,
    fromEnd,
    limit: requestedRows({ ...sizes, argument: fromEnd ? 'last' : 'first' }, args),
  };
}

const flag = { type: new GraphQLNonNull(GraphQLBoolean) };

const pageInfo = new GraphQLObjectType({
  name: 'PageInfo',
  fields: {
    hasNextPage: flag,
    hasPreviousPage: flag,
    startCursor: { type: GraphQLString },
    endCursor: { type: GraphQLString },
  },
});

async function pageInfoOf(connection: Connection): Promise<object> {
  const { data, next_cursor, previous_cursor } = await connection.page();
  const { after, before } = connection.query;
  const [startCursor, endCursor] = [data[0], data.at(-1)].map((row) => row && connection.cursorOf(row));
  return {
    // The row that a cursor was made from lies outside the page.
    hasNextPage: next_cursor !== null || before !== undefined,
    hasPreviousPage: typeof previous_cursor === 'string' || after !== undefined,
    startCursor,
    endCursor,
  };
}

export function connectionOf(name: string, node: GraphQLObjectType): GraphQLObjectType {
  const edge = new GraphQLObjectType({
    name: `${name}Edge`,
    fields: { cursor: { type: new GraphQLNonNull(GraphQLString) }, node: { type: new GraphQLNonNull(node) } },
  });
  return new GraphQLObjectType<Connection>({
    name: `${name}Connection`,
    fields: {
      edges: {
        type: listOf(edge),
        resolve: async (connection) =>
          (await connection.page()).data.map((row) => ({ node: row, cursor: connection.cursorOf(row) })),
      },
      nodes: { type: listOf(node), resolve: async (connection) => (await connection.page()).data },
      pageInfo: { type: new GraphQLNonNull(pageInfo), resolve: pageInfoOf },
      totalCount: {
        type: new GraphQLNonNull(scalarOf.integer),
        description: 'How many rows match, on all pages together.',
        extensions: { isQuery: true },
        resolve: (connection) => connection.total(),
      },
    },
  });
}

type Details = Pick<Field, 'args' | 'description'>;

function pagedField(connection: GraphQLObjectType, details: Details): Field {
  return {
    ...details,
    type: new GraphQLNonNull(connection),
    args: { ...details.args, ...pageArgs },
    extensions: { isQuery: true, rowsOf: (args: PageArgs) => pagingOf(args).limit },
  };
}

function once<Result>(read: () => Promise<Result>): () => Promise<Result> {
  let result: Promise<Result> | undefined;
  return () => (result ??= read());
}

/** A root field that gives one page of a table, with the cursors that REST uses. */
export function connectionField<Args>(
  connection: GraphQLObjectType,
  details: Details,
  plan: (args: Args) => ListPlan,
): Field<Args & PageArgs> {
  return {
    ...pagedField(connection, details),
    resolve(_, args, { reads }): Connection {
      const { table, ...filter } = plan(args);
      const [rows, query] = [reads.table(table), { ...filter, ...pagingOf(args) }];
      return {
        query,
        page: once(() => rows.list(query)),
        total: once(() => rows.count(filter)),
        cursorOf: (row) => rows.cursorOf(row, query.order),
      };
    },
  };
}

/** Gathers the rows that ask in the same turn into one query. It keeps nothing, since a subscription lasts. */
function batched<Result>(
  load: (rows: readonly AnyRow[]) => Promise<Result[]>,
): (row: AnyRow) => Promise<Result> {
  const loader = new DataLoader(load, { cache: false });
  return (row) => loader.load(row);
}

/** A field of a row that gives one page of the rows that a relation leads to. */
export function relatedListField<Args>(
  from: Table,
  relation: string,
  connection: GraphQLObjectType,
  details: Details,
  plan: (args: Args) => ListPlan,
): Field<Args & PageArgs, AnyRow> {
  function connector(args: Args & PageArgs, { reads }: Context): (row: AnyRow) => Connection {
    const { table, ...filter } = plan(args);
    const query = { ...filter, ...pagingOf(args) };
    const pageOf = batched((rows) => reads.table(from).related(relation, rows, query));
    const totalOf = batched((rows) => reads.table(from).countRelated(relation, rows, filter));
    const cursorOf = (row: AnyRow): string => reads.table(table).cursorOf(row, query.order);
    return (row) => ({ query, page: once(() => pageOf(row)), total: once(() => totalOf(row)), cursorOf });
  }
  return {
    ...pagedField(connection, details),
    resolve: (row, args, context, info) => oncePerField(context, info, () => connector(args, context))(row),
  };
}

/** A field of a row that gives the one row that a relation leads to, or null. */
export function relatedRowField(
  from: Table,
  relation: string,
  type: GraphQLObjectType,
): Field<object, AnyRow> {
  return {
    type,
    description: type.description,
    extensions: { isQuery: true },
    async resolve(row, _, context, info) {
      const pageOf = oncePerField(context, info, () =>
        batched((rows) => context.reads.table(from).related(relation, rows)),
      );
      return (await pageOf(row)).data[0];
    },
  };
}
