// JavaScript, since the spawned indexer imports it too.

import { column } from '@starwake/core';

export const ADDED_COLUMN = 'added_later';
export const ADDED_VALUE = 7;

/** The definition of a plugin's next release, which has a higher version or one more column in each derived table. */
export function upgraded(definition, { change }) {
  if (change === 'raised version') return { ...definition, version: definition.version + 1 };
  const added = { [ADDED_COLUMN]: column.integer().default(ADDED_VALUE) };
  const tables = Object.entries(definition.tables).map(([key, table]) => [
    key,
    table.durable ? table : { ...table, columns: { ...table.columns, ...added } },
  ]);
  return { ...definition, tables: Object.fromEntries(tables) };
}
