import {
  type AggregateQuery,
  columnsOf,
  type Database,
  events,
  HttpError,
  isFollowable,
  type Link,
  paging,
  type PublicTable,
  queryLimits,
  readOrder,
  type Routes,
  type Snapshot,
  type Table,
} from '@starwake/core';
import { planAggregate } from '@starwake/core/internal';
import { closest } from 'fastest-levenshtein';
import { exportRows } from '../http/export.js';
import { invalidQuery, shorten } from '../validation/check.js';
import { parameterReader } from '../validation/input.js';
import { archiveMarker } from './archive-marker.js';
import { csvColumns, scanOneGeneration } from './table-export.js';
import { filterSyntax, tableFilters, tableKey, whereQuery } from './table-filters.js';

export const tableParam = { name: { type: 'string', maxLength: 256 } } as const;

const terms = { type: 'array', items: { type: 'string' } } as const;

const selectionQuery = {
  select: { ...terms, description: 'Columns between commas. All by default.' },
  include: { ...terms, description: 'Relations between commas, or paths such as `market.token`.' },
} as const;

const format = {
  enum: ['json', 'csv', 'ndjson'],
  description: '`csv` and `ndjson` give the whole result as a file.',
} as const;

const listQuery = {
  ...whereQuery,
  order: {
    ...terms,
    description: 'Columns between commas; a leading `-` descends. The primary key by default.',
  },
  ...selectionQuery,
  // Not any boolean, or `count=1` would be ignored where it was meant for a column of that name.
  count: {
    type: 'boolean',
    enum: [true, false],
    description: 'Adds `total`, the number of rows that match.',
  },
  format,
  ...paging,
} as const;

const aggregateQuery = {
  ...whereQuery,
  group_by: {
    ...terms,
    description:
      'Columns between commas. A time takes `:minute`, `:hour`, `:day`, `:week` or `:month`, in UTC.',
  },
  measures: {
    ...terms,
    description:
      '`count` by default. Or `sum:column`, and likewise `min`, `max`, `avg`, `count` and `count_distinct`.',
  },
  order: { ...terms, description: 'Names in the answer, such as `-sum_amount`. The groups by default.' },
  limit: {
    type: 'integer',
    minimum: 1,
    maximum: queryLimits.groups,
    description: 'Gives only the first groups.',
  },
  offset: { ...paging.offset, description: 'Groups to skip.' },
  format,
} as const;

/** A file has no pages, so its `limit` has no default and no ceiling. */
const readFileLimit = parameterReader('query', { type: 'integer', minimum: 1 });

export function addTableRoutes(routes: Routes, database: Database): void {
  /** Related rows and a total take queries of their own, which must agree with the first. */
  const read = <Result>(isCompound: unknown, work: (reads: Snapshot) => Promise<Result>): Promise<Result> =>
    isCompound ? database.snapshot(work) : work(database);
  const filtered = { description: filterSyntax, params: tableParam, allowUnknownQuery: true } as const;

  routes.get(
    '/tables',
    {
      summary: 'The public tables, with their columns, keys, indexes and relations',
      response: { type: 'object', properties: { data: { type: 'array', items: { type: 'object' } } } },
    },
    () => ({
      data: database.publicTables.map((entry) => declarationOf(entry, database.relationsOf(entry.table))),
      next_cursor: null,
    }),
  );

  routes.get(
    '/tables/:name',
    {
      ...filtered,
      summary: 'The rows of a table',
      query: listQuery,
      isBulk: ({ searchParams }) => searchParams.getAll('format').some((given) => /csv|ndjson/.test(given)),
    },
    async ({ params, query: { format = 'json', ...given }, url }) => {
      const table = publicTable(database, params.name);
      const where = tableFilters(table, url, listQuery, given.where);
      const query = { ...given, where, order: given.order && readOrder(table, given.order) };
      const marked = archiveMarker(database, table, query.include);
      if (format === 'json')
        return marked(await read(query.count || query.include, (reads) => reads.table(table).list(query)));

      for (const name of ['count', 'offset'] as const)
        if (query[name]) throw invalidQuery(name, undefined, `cannot be combined with format=${format}`);
      const limit = readFileLimit([...url.searchParams].filter(([key]) => key === 'limit')) as
        number | undefined;
      const columns = format === 'csv' ? csvColumns(database, table, query) : [];
      const rows = scanOneGeneration(database, table, query, limit);
      return marked(await exportRows({ name: table.name, format, columns }, rows));
    },
  );

  routes.get(
    '/tables/:name/aggregate',
    {
      ...filtered,
      summary: "Counts, sums and other measures of a table's rows, in groups",
      query: aggregateQuery,
    },
    async ({ params, query: { format = 'json', group_by: groupBy, ...given }, url }) => {
      const table = publicTable(database, params.name);
      const where = tableFilters(table, url, aggregateQuery, given.where);
      const query = { ...given, groupBy, where } as AggregateQuery<Table>;
      const answer = await database.table(table).aggregate(query);
      const marked = archiveMarker(database, table);
      if (format === 'json') return marked(answer);
      const { groups, measures } = planAggregate(table, query);
      const columns = [...groups, ...measures].map(({ name, spec }) => ({ path: [name], spec }));
      return marked(await exportRows({ name: `${table.name}_aggregate`, format, columns }, answer.data));
    },
  );

  routes.get(
    '/tables/:name/*key',
    {
      summary: 'One row of a table',
      params: {
        ...tableParam,
        key: { type: 'string', description: 'The parts of the primary key, between slashes.' },
      },
      query: selectionQuery,
    },
    async ({ params, query, url }) => {
      const table = publicTable(database, params.name);
      const key = tableKey(table, url);
      const row = await read(query.include, (reads) => reads.table(table).get(key, query));
      if (row) return query.include ? archiveMarker(database, table, query.include)(row) : row;
      if (table.name === events.name && (await database.archivedThrough()) !== null)
        throw new HttpError(
          404,
          'not_found',
          'the events table lacks this event; /events/:event_id also looks in the archive',
        );
      throw new HttpError(
        404,
        'not_found',
        `${table.name} has no row with this ${table.primaryKey.join(', ')}`,
      );
    },
  );
}

/** A private table gets the same answer as one that does not exist. */
export function publicTable({ publicTables }: Database, name: string): Table {
  const found = publicTables.find(({ table }) => table.name === name);
  if (found) return found.table;
  const nearest = closest(
    name,
    publicTables.map(({ table }) => table.name),
  );
  const message = `no public table ${shorten(JSON.stringify(name))}; did you mean ${nearest}? /tables lists them all`;
  throw new HttpError(404, 'not_found', message);
}

function declarationOf({ table, plugin }: PublicTable, links: readonly Link[]): object {
  return {
    name: table.name,
    plugin,
    description: table.description ?? null,
    durable: table.durable,
    streams: isFollowable(table),
    columns: [...columnsOf(table)].map(([name, spec]) => ({ name, ...spec })),
    primary_key: table.primaryKey,
    indexes: table.indexes,
    relations: links.map((link) => ({ ...link, table: link.table.name })),
  };
}
