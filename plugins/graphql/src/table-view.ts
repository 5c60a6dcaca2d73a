import type { Change, ColumnSpec, Database, Table } from '@starwake/core';
import {
  GraphQLEnumType,
  GraphQLError,
  type GraphQLFieldConfigArgumentMap,
  GraphQLInputObjectType,
  GraphQLList,
  GraphQLNonNull,
  GraphQLObjectType,
  GraphQLString,
} from 'graphql';
import { comparisonOf, type Filter, scalarOf, toWhere } from './columns.js';
import { connectionField, connectionOf, type Field } from './connection.js';

export interface ListArgs {
  readonly where?: Filter | null;
  readonly orderBy?: readonly string[] | null;
}

const maxOrderColumns = 8;

/** One table's GraphQL types, and the root fields that read it. */
export class TableView {
  readonly row: GraphQLObjectType;
  readonly connection: GraphQLObjectType;
  readonly listArgs: GraphQLFieldConfigArgumentMap;
  private readonly filter: GraphQLInputObjectType;
  /** The column of each field. */
  private readonly columns: ReadonlyMap<string, string>;

  constructor(
    private readonly database: Database,
    readonly table: Table,
    private readonly name: string,
    rowName = `${name}Row`,
  ) {
    const names = new UniqueNames();
    const fields = Object.entries(table.columns).map(([column, { spec }]) => ({
      field: names.claim(camelCase(column)),
      column,
      spec,
    }));
    this.columns = new Map(fields.map(({ field, column }) => [field, column]));
    this.row = new GraphQLObjectType({
      name: rowName,
      description: table.description,
      fields: Object.fromEntries(fields.map(({ field, column, spec }) => [field, columnField(column, spec)])),
    });
    this.connection = connectionOf(name, this.row);
    this.filter = new GraphQLInputObjectType({
      name: `${name}Filter`,
      fields: Object.fromEntries(fields.map(({ field, spec }) => [field, { type: comparisonOf(spec) }])),
    });
    const terms = fields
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

  plan({ where, orderBy }: ListArgs): ReturnType<Parameters<typeof connectionField>[2]> {
    const columns = (orderBy ?? []).map((term) => term.replace(/^-/, ''));
    if (columns.length > maxOrderColumns || new Set(columns).size < columns.length) {
      throw new GraphQLError(`orderBy must name at most ${maxOrderColumns} columns, each once.`);
    }
    const order = orderBy?.length ? orderBy : undefined;
    return { rows: this.database.table(this.table), where: toWhere(where, this.columns), order };
  }

  queryField(): Field<ListArgs> {
    const details = { args: this.listArgs, description: this.table.description };
    return connectionField(this.connection, details, (args: ListArgs) => this.plan(args));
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
          this.database.follow(this.table, {
            where: toWhere(where, this.columns),
            after: after || undefined,
            signal,
          }),
        ),
      resolve: (given) => given,
    };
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

export function columnField(column: string, { kind, nullable, description }: ColumnSpec): Field {
  return {
    // A JSON column that is never absent can still hold JSON's null.
    type: nullable || kind === 'json' ? scalarOf[kind] : new GraphQLNonNull(scalarOf[kind]),
    description,
    resolve: (row) => (row as Record<string, unknown>)[column],
  };
}

export function camelCase(name: string): string {
  return name.replace(/_+([a-z\d]?)/g, (_, letter: string) => letter.toUpperCase());
}

export function pascalCase(name: string): string {
  return camelCase(`_${name}`);
}

/** Hands out each name once, since different tables or columns can map to the same GraphQL name. */
export class UniqueNames {
  private readonly taken: Set<string>;

  constructor(reserved: readonly string[] = []) {
    this.taken = new Set(reserved);
  }

  claim(wanted: string, suffix = '_'): string {
    let name = wanted;
    while (this.taken.has(name)) name += suffix;
    this.taken.add(name);
    return name;
  }
}
