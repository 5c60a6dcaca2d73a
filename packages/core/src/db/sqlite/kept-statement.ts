import type Sqlite from 'better-sqlite3';
import { memoised, perObject } from '../../base/collections.js';
import { compile } from '../../base/compile.js';

/** Clients choose the filters, so there is no end to the statements. */
const KEPT = 200;

type RowMaker = (values: unknown[]) => object;

/** By the names of the columns, in JSON. */
const rowMakers = memoised(KEPT, (names: string): RowMaker => {
  const members = (JSON.parse(names) as string[]).map((name, at) => `${JSON.stringify(name)}: values[${at}]`);
  return compile(`(values) => ({ ${members.join()} })`, []);
});

const schemaVersionOf = perObject((connection: Sqlite.Database) =>
  connection.prepare('pragma schema_version').pluck(),
);

/** A statement that is prepared once. SQLite prepares it again by itself when a table has changed. */
export class KeptStatement {
  private known?: { readonly version: unknown; makeRow?: RowMaker };

  constructor(readonly statement: Sqlite.Statement) {}

  /** The library's own row objects take twice as long to make, and are slow to read. */
  all(bindings: unknown[]): object[] {
    const { statement } = this;
    const rows = statement.raw().all(bindings) as unknown[][];
    const version = schemaVersionOf(statement.database).get();
    const ofColumns = (): RowMaker => rowMakers(JSON.stringify(statement.columns().map(({ name }) => name)));
    if (this.known && this.known.version === version) return rows.map((this.known.makeRow ??= ofColumns()));
    // The schema may have changed since the rows were read, so these columns are not yet known to be this version's.
    this.known = { version };
    return rows.map(ofColumns());
  }
}

export const keptStatements: (connection: Sqlite.Database) => (sql: string) => KeptStatement = perObject(
  (connection: Sqlite.Database) =>
    memoised(KEPT, (sql: string) => new KeptStatement(connection.prepare(sql))),
);
