import { type Change, type ColumnSpec, type Database, readOrder, type Table } from '@starwake/core';
import {
  GraphQLEnumType,
  type GraphQLFieldConfigArgumentMap,
  type GraphQLInputObjectType,
  type GraphQLLeafType,
  GraphQLList,
  GraphQLNonNull,
  GraphQLObjectType,
  GraphQLString,
} from 'graphql';
import { aggregateField } from './aggregate.js';
import { Choices, columnField, type ColumnView, scalarOf } from './columns.js';
import {
  connectionField,
  connectionOf,
  type ListPlan,
  relatedListField,
  relatedRowField,
} from './connection.js';
import type { AnyRow, Field } from './fields.js';
import { type Filter, filterOf, toWhere } from './filters.js';
import { camelCase, isEnumName, pascalCase, UniqueNames } from './names.js';

export interface ListArgs {
  readonly where?: Filter | null;
  readonly orderBy?: readonly string[] | null;
}

/** What the views of one schema share. */
export interface Catalog {
  readonly database: Database;
  readonly enumNames: UniqueNames;
  /** By the table's name. It is full by the time that relations look into it. */
  readonly views: ReadonlyMap<string, TableView>;
}

/** One table's GraphQL types, and the root fields that read it. */
export class TableView {
  readonly row: GraphQLObjectType;
  readonly connection: GraphQLObjectType;
  readonly listArgs: GraphQLFieldConfigArgumentMap;
  private readonly filter: GraphQLInputObjectType;
  private readonly columns: readonly ColumnView[];

  constructor(
    private readonly catalog: Catalog,
    readonly table: Table,
    private readonly name: string,
    rowName = `${name}Row`,
  ) {
    const names = new UniqueNames(['and', 'or', 'not']);
    this.columns = Object.entries(table.columns).map(([column, { spec }]) => ({
      field: names.claim(camelCase(column)),
      column,
      spec,
      type: this.typeOf(column, spec),
    }));
    this.row = new GraphQLObjectType({
      name: rowName,
      description: table.description,
      fields: () => ({
        ...Object.fromEntries(
          this.columns.map(({ field, column, spec, type }) => [field, columnField(column, spec, type)]),
        ),
        ...this.relationFields(names),
      }),
    });
    this.connection = connectionOf(name, this.row);
    this.filter = filterOf(name, this.columns);
    const terms = this.columns
      .filter(({ spec }) => spec.kind !== 'json')
      .flatMap(({ field, column }): [string, { value: string }][] => [
        [`${field}_ASC`, { value: column }],
        [`${field}_DESC`, { value: `-${column}` }],
      ]);
    const order = new GraphQLEnumType({ name: `${name}Order`, values: Object.fromEntries(terms) });
    this.listArgs = {
      where: { type: this.filter },
      orderBy: { type: new GraphQLList(new GraphQLNonNull(order)) },
    };
  }

  plan({ where, orderBy }: ListArgs): ListPlan {
    const { table, columns } = this;
    const order = orderBy?.length ? readOrder(table, orderBy, 'orderBy') : undefined;
    return { table, where: toWhere(table, columns, where), order };
  }

  listField(): Field<ListArgs> {
    const details = { args: this.listArgs, description: this.table.description };
    return connectionField(this.connection, details, (args: ListArgs) => this.plan(args));
  }

  keyField(): Field<AnyRow> {
    const { table, columns } = this;
    const key = columns.filter(({ column }) => table.primaryKey.includes(column));
    return {
      type: this.row,
      description: `One row of ${table.name}, or null.`,
      args: Object.fromEntries(key.map(({ field, type }) => [field, { type: new GraphQLNonNull(type) }])),
      async resolve(_, args, { reads }) {
        const filter = Object.fromEntries(key.map(({ field }) => [field, { eq: args[field] }]));
        return (await reads.table(table).list({ where: toWhere(table, columns, filter, 'key'), limit: 1 }))
          .data[0];
      },
    };
  }

  aggregateField(): Field {
    return aggregateField(this.table, this.name, this.columns, this.filter);
  }

  subscriptionField(): Field<{ where?: Filter | null; after?: string | null }> {
    const change = new GraphQLObjectType<Change>({
      name: `${this.name}Change`,
      description:
        'A row as it now stands, a removal, a reset, or only a cursor. The first is only a cursor.',
      fields: {
        cursor: { type: new GraphQLNonNull(GraphQLString), description: 'Resumes from here, as `after`.' },
        row: { type: this.row },
        removed: {
          type: scalarOf.json,
          description: 'The primary key of a row that was deleted, or that no longer matches.',
          resolve: (given) => (given.type === 'remove' ? given.key : null),
        },
        reset: {
          type: GraphQLString,
          description: '`replaced` or `pruned`: what you hold may be wrong, so load it again.',
          resolve: (given) => (given.type === 'reset' ? given.reason : null),
        },
      },
    });
    return {
      type: new GraphQLNonNull(change),
      description: this.table.description,
      args: { where: { type: this.filter }, after: { type: GraphQLString } },
      subscribe: async (_, { where, after }, { signal }) =>
        startFollowing(
          this.catalog.database.follow(this.table, {
            where: toWhere(this.table, this.columns, where),
            after: after || undefined,
            signal,
          }),
        ),
      resolve: (given: Change) => given,
    };
  }

  /** Choices that GraphQL cannot spell, such as `1m`, stay strings. */
  private typeOf(column: string, { kind, values }: ColumnSpec): GraphQLLeafType {
    if (!values?.length || !values.every(isEnumName)) return scalarOf[kind];
    return new Choices({
      name: this.catalog.enumNames.claim(`${this.name}${pascalCase(column)}Choice`),
      values: Object.fromEntries(values.map((value) => [value, { value }])),
    });
  }

  private relationFields(names: UniqueNames): Record<string, Field> {
    const { database, views } = this.catalog;
    const fields = database.relationsOf(this.table).map(({ name, table, many }): [string, Field] => {
      const target = views.get(table.name) as TableView;
      const details = { args: target.listArgs, description: table.description };
      return [
        names.claim(camelCase(name)),
        many
          ? relatedListField(this.table, name, target.connection, details, (args: ListArgs) =>
              target.plan(args),
            )
          : relatedRowField(this.table, name, target.row),
      ];
    });
    return Object.fromEntries(fields);
  }
}

/** Fixes the starting point, or refuses a bad one, before the answer's head is sent. */
async function startFollowing(changes: AsyncGenerator<Change, void>): Promise<AsyncGenerator<Change, void>> {
  const { value: start } = await changes.next();
  return (async function* () {
    if (start) yield start;
    yield* changes;
  })();
}
