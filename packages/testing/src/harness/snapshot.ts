import type { Database, Table } from '@starwake/core';

export type Snapshot = Record<string, Record<string, unknown>[]>;

/** These tables' rows by key, without what differs between equal runs: stamps of writing, and `seq`. */
export async function snapshotOf(database: Database, tables: readonly Table[]): Promise<Snapshot> {
  const snapshot: Snapshot = {};
  for (const table of tables) {
    const rows: Snapshot[string] = (snapshot[table.name] = []);
    const isCompared = ([name]: [string, unknown]): boolean =>
      name !== 'seq' && !table.columns[name]?.spec.stamp;
    for await (const row of database.table(table).scan())
      rows.push(Object.fromEntries(Object.entries(row).filter(isCompared)));
  }
  return snapshot;
}
