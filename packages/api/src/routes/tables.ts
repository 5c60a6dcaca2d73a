import {
  type Database,
  HttpError,
  isFollowable,
  paging,
  type PublicTable,
  type Routes,
  type Table,
} from '@starwake/core';
import { closest } from 'fastest-levenshtein';
import { columnsOf } from '../openapi/table-schema.js';
import { shorten } from '../validation/invalid-input.js';
import { filterSyntax, tableFilters, tableOrder } from './table-filters.js';

export const tableParam = { name: { type: 'string', maxLength: 256 } } as const;

const listQuery = {
  order: {
    type: 'array',
    items: { type: 'string' },
    maxItems: 8,
    description: 'Columns between commas; a leading `-` descends. The primary key by default.',
  },
  ...paging,
} as const;

export function addTableRoutes(routes: Routes, database: Database): void {
  routes.get(
    '/tables',
    {
      summary: 'The public tables, with their columns, keys and indexes',
      response: { type: 'object', properties: { data: { type: 'array', items: { type: 'object' } } } },
    },
    () => ({ data: database.publicTables.map(declarationOf), next_cursor: null }),
  );

  routes.get(
    '/tables/:name',
    {
      summary: 'The rows of a table',
      description: filterSyntax,
      params: tableParam,
      query: listQuery,
      allowUnknownQuery: true,
    },
    ({ params, query, url }) => {
      const table = publicTable(database, params.name);
      return database.table(table).list({
        ...query,
        where: tableFilters(table, url, Object.keys(listQuery)),
        order: query.order && tableOrder(table, query.order),
      });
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

function declarationOf({ table, plugin }: PublicTable): object {
  return {
    name: table.name,
    plugin,
    description: table.description ?? null,
    durable: table.durable,
    streams: isFollowable(table),
    columns: [...columnsOf(table)].map(([name, spec]) => ({ name, ...spec })),
    primary_key: table.primaryKey,
    indexes: table.indexes,
  };
}
