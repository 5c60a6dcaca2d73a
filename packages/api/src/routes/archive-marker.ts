import { type Database, events, type Table } from '@starwake/core';

function readsEvents(
  database: Database,
  table: Table | undefined,
  [name, ...rest]: readonly string[],
): boolean {
  if (!table || table.name === events.name) return table !== undefined;
  if (name === undefined) return false;
  return readsEvents(database, database.relationsOf(table).find((link) => link.name === name)?.table, rest);
}

/** Gives a way to say, in an answer that was read from the `events` table, which ledgers have left that table. */
export function archiveMarker(
  database: Database,
  table: Table,
  include: readonly string[] = [],
): (answer: object) => object | Promise<object> {
  if (!['', ...include].some((path) => readsEvents(database, table, path.split('.'))))
    return (answer) => answer;
  return async (answer) => {
    const archived_through = await database.archivedThrough();
    if (archived_through === null) return answer;
    if (!(answer instanceof Response)) return { ...answer, archived_through };
    answer.headers.set('Archived-Through', String(archived_through));
    return answer;
  };
}
