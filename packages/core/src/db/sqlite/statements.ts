import type Sqlite from 'better-sqlite3';
import { memoised, perObject } from '../../base/collections.js';

/** Clients choose the filters, so there is no end to the statements. */
const KEPT = 200;

const statementsOf = perObject((connection: Sqlite.Database) =>
  memoised(KEPT, (sql: string) => connection.prepare(sql)),
);

/** SQLite prepares it again by itself when a table has changed. */
export function keptStatement(connection: Sqlite.Database, sql: string): Sqlite.Statement {
  return statementsOf(connection)(sql);
}
