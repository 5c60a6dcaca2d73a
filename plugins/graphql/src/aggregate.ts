// The root field that groups and measures a table's rows.

import {
  type AggregateQuery,
  type Measure,
  MEASURES,
  measureSpec,
  queryLimits,
  type Table,
  TIME_BUCKETS,
} from '@starwake/core';
import {
  type FieldNode,
  GraphQLBoolean,
  GraphQLEnumType,
  type GraphQLInputType,
  GraphQLInt,
  GraphQLList,
  GraphQLNonNull,
  GraphQLObjectType,
  type GraphQLResolveInfo,
  Kind,
  type SelectionNode,
} from 'graphql';
import { columnField, type ColumnView, scalarOf } from './columns.js';
import { type AnyRow, type Field, listOf, refusal, requestedRows } from './fields.js';
import { type Filter, toWhere } from './filters.js';
import { camelCase, isEnumName, pascalCase } from './names.js';

/** A term of the core's `order`, and the measure that it needs. */
interface Ordering {
  readonly term: string;
  readonly measure?: string;
}

interface Args {
  readonly where?: Filter | null;
  readonly groupBy?: readonly string[] | null;
  readonly orderBy?: readonly Ordering[] | null;
  readonly first?: number | null;
  readonly offset?: number | null;
}

const pageSize = { argument: 'first', defaultRows: 100, maxRows: queryLimits.groups };
/** `count` is a field of its own, and counts rows. */
const columnMeasures = MEASURES.filter((measure) => measure !== 'count');

export function aggregateField(
  table: Table,
  name: string,
  columns: readonly ColumnView[],
  filter: GraphQLInputType,
): Field<Args> {
  const comparable = columns.filter(({ spec }) => spec.kind !== 'json');
  const answer = new GraphQLObjectType({
    name: `${name}Aggregate`,
    fields: {
      nodes: { type: listOf(groupType(name, comparable)) },
      truncated: {
        type: new GraphQLNonNull(GraphQLBoolean),
        description: 'Whether `first` left groups out.',
      },
    },
  });
  return {
    type: new GraphQLNonNull(answer),
    description: `Counts, sums and other measures of ${table.name}, in groups.`,
    args: {
      where: { type: filter },
      groupBy: {
        type: enumList(`${name}Grouping`, groupings(comparable)),
        description: 'Times are cut in UTC.',
      },
      orderBy: { type: enumList(`${name}GroupOrdering`, orderings(comparable)) },
      first: {
        type: GraphQLInt,
        description: `Without it, more than ${pageSize.defaultRows} groups are refused.`,
      },
      offset: { type: GraphQLInt, description: 'Groups to skip.' },
    },
    extensions: {
      rowsOf: (args: Args) => Math.min(requestedRows(pageSize, args), args.groupBy?.length ? Infinity : 1),
    },
    async resolve(_, args, { reads }, info) {
      const [groupBy, orderBy, offset] = [args.groupBy ?? [], args.orderBy ?? [], args.offset ?? 0];
      if (offset < 0) throw refusal('bad_request', 'invalid offset: must be at least 0');
      const measures = [
        ...selectedMeasures(info, columns, groupBy),
        ...orderBy.flatMap(({ measure }) => measure ?? []),
      ];
      const { data, truncated = false } = await reads.table(table).aggregate({
        where: toWhere(table, columns, args.where),
        groupBy,
        measures: [...new Set(measures)],
        order: orderBy.map(({ term }) => term),
        limit: requestedRows(pageSize, args),
        offset,
      } as AggregateQuery<Table>);
      if (!truncated || typeof args.first === 'number') return { nodes: data, truncated };
      throw refusal(
        'bad_request',
        `invalid groupBy: gives more than ${pageSize.defaultRows} groups; say how many with first`,
      );
    },
  };
}

function enumList(name: string, values: readonly [string, unknown][]): GraphQLInputType {
  const entries = values.map(([key, value]): [string, { value: unknown }] => [
    isEnumName(key) ? key : `${key}_`,
    { value },
  ]);
  return new GraphQLList(
    new GraphQLNonNull(new GraphQLEnumType({ name, values: Object.fromEntries(entries) })),
  );
}

function groupings(columns: readonly ColumnView[]): [string, string][] {
  return columns.flatMap(({ field, column, spec }): [string, string][] => [
    [field, column],
    ...(spec.kind === 'timestamp' ? TIME_BUCKETS : []).map((bucket): [string, string] => [
      `${field}_${bucket.toUpperCase()}`,
      `${column}:${bucket}`,
    ]),
  ]);
}

function orderings(columns: readonly ColumnView[]): [string, Ordering][] {
  const ascending: [string, Ordering][] = [
    ['count', { term: 'count', measure: 'count' }],
    ...columns.map(({ field, column }): [string, Ordering] => [field, { term: column }]),
    ...columnMeasures.flatMap((measure) =>
      measurable(measure, columns).map(({ field, column }): [string, Ordering] => [
        `${camelCase(measure)}_${field}`,
        { term: `${measure}_${column}`, measure: `${measure}:${column}` },
      ]),
    ),
  ];
  return ascending.flatMap(([name, ordering]): [string, Ordering][] => [
    [`${name}_ASC`, ordering],
    [`${name}_DESC`, { ...ordering, term: `-${ordering.term}` }],
  ]);
}

/** The columns that have a measure, each with the kind and type of its result. */
function measurable(measure: Measure, columns: readonly ColumnView[]): ColumnView[] {
  return columns.flatMap((view) => {
    const spec = measureSpec(measure, view.spec);
    return spec ? { ...view, spec, type: spec.values ? view.type : scalarOf[spec.kind] } : [];
  });
}

/** The core gives a group as one flat row, which each of these objects reads its part of. */
function groupType(name: string, columns: readonly ColumnView[]): GraphQLObjectType {
  const part = (suffix: string, prefix: string, members: readonly ColumnView[]): Field => {
    const fields = members.map(({ field, column, spec, type }): [string, Field] => [
      field,
      columnField(prefix + column, spec, type),
    ]);
    const type = new GraphQLObjectType({ name: `${name}Group${suffix}`, fields: Object.fromEntries(fields) });
    return { type: new GraphQLNonNull(type), resolve: (group: AnyRow) => group };
  };
  const measures = columnMeasures.flatMap((measure): [string, Field][] => {
    const members = measurable(measure, columns);
    return members.length > 0
      ? [[camelCase(measure), part(pascalCase(measure), `${measure}_`, members)]]
      : [];
  });
  return new GraphQLObjectType({
    name: `${name}Group`,
    fields: {
      key: {
        ...part('Key', '', columns),
        description: 'The columns in `groupBy`. A time is the start of its bucket.',
      },
      count: { type: new GraphQLNonNull(scalarOf.integer) },
      ...Object.fromEntries(measures),
    },
  });
}

/** The measures that the document asks for, so that no other is computed. */
function selectedMeasures(
  { fieldNodes, fragments }: GraphQLResolveInfo,
  columns: readonly ColumnView[],
  groupBy: readonly string[],
): string[] {
  const fieldsIn = (selections: readonly SelectionNode[] = []): FieldNode[] =>
    selections.flatMap((node) => {
      if (node.kind === Kind.FIELD) return node;
      return fieldsIn(
        (node.kind === Kind.FRAGMENT_SPREAD ? fragments[node.name.value] : node)?.selectionSet.selections,
      );
    });
  const below = (nodes: readonly FieldNode[], name?: string): FieldNode[] =>
    nodes
      .flatMap(({ selectionSet }) => fieldsIn(selectionSet?.selections))
      .filter((node) => name === undefined || node.name.value === name);
  const groups = below(fieldNodes, 'nodes');
  const columnsUnder = (part: string): ColumnView[] => {
    const names = below(below(groups, part)).map((node) => node.name.value);
    return columns.filter(({ field }) => names.includes(field));
  };

  const ungrouped = columnsUnder('key').find(
    ({ column }) => !groupBy.some((term) => term.split(':')[0] === column),
  );
  if (ungrouped)
    throw refusal('bad_request', `invalid groupBy: must have ${ungrouped.field}, since key asks for it`);
  return [
    ...(below(groups, 'count').length > 0 ? ['count'] : []),
    ...columnMeasures.flatMap((measure) =>
      columnsUnder(camelCase(measure)).map(({ column }) => `${measure}:${column}`),
    ),
  ];
}
