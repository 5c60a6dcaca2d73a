// What a table's export reads, and the columns of its CSV.

import {
  columnsOf,
  type Database,
  HttpError,
  type ListQuery,
  type Selection,
  type Table,
} from '@starwake/core';
import { planSelection } from '@starwake/core/internal';
import type { CsvColumn } from '../http/export.js';
import { invalidQuery } from '../validation/check.js';

/** The rows of a file. It fails if a rebuild has replaced a table meanwhile, since they are then a mix of two. */
export async function* scanOneGeneration(
  database: Database,
  table: Table,
  query: ListQuery<Table> & Selection,
  limit = Infinity,
): AsyncIterable<Record<string, unknown>> {
  const { inclusions } = planSelection(table, (from) => database.relationsOf(from), query);
  const namesIn = (nested: typeof inclusions): string[] =>
    nested.flatMap(({ link, inclusions }) => [link.table.name, ...namesIn(inclusions)]);
  const names = [table.name, ...namesIn(inclusions)];
  const owners = database.publicTables
    .filter((each) => names.includes(each.table.name))
    .map(({ plugin }) => plugin);
  const generations = async (): Promise<string> => {
    const { plugins } = await database.status();
    return owners.map((owner) => plugins.find(({ name }) => name === owner)?.generation ?? 1).join();
  };

  const before = await generations();
  let given = 0;
  for await (const row of database.table(table).scan(query)) {
    yield row;
    if (++given >= limit) break;
  }
  if ((await generations()) !== before)
    throw new HttpError(503, 'rebuilding', `${table.name} was rebuilt during the export; try again`, {
      'Retry-After': '1',
    });
}

/** An included row is spread over columns such as `market.token`. */
export function csvColumns(database: Database, table: Table, selection: Selection): CsvColumn[] {
  const { select, inclusions } = planSelection(table, (from) => database.relationsOf(from), selection);
  const columnsIn = (
    from: Table,
    names: Iterable<string>,
    nested: typeof inclusions,
    path: string[],
  ): CsvColumn[] => [
    ...[...names].flatMap((name) => {
      const spec = columnsOf(from).get(name);
      return spec ? { path: [...path, name], spec } : [];
    }),
    ...nested.flatMap(({ link, inclusions }) => {
      if (link.many)
        throw invalidQuery(
          'include',
          undefined,
          `${link.name} is a list, which CSV cannot hold; use format=ndjson`,
        );
      return columnsIn(link.table, Object.keys(link.table.columns), inclusions, [...path, link.name]);
    }),
  ];
  return columnsIn(table, new Set(select ?? Object.keys(table.columns)), inclusions, []);
}
