import type Sqlite from 'better-sqlite3';
import type { Stored } from '../../tables/values.js';
import { keptStatements } from './kept-statement.js';

/** Rows end to end, to be copied to another thread. Undefined stands for the value that the row before has there. */
export interface PackedRows {
  readonly width: number;
  readonly values: readonly (Stored | undefined)[];
}

export function packRows(rows: readonly (readonly Stored[])[]): PackedRows {
  const values: (Stored | undefined)[] = [];
  let before: readonly Stored[] = [];
  for (const row of rows) {
    for (let at = 0; at < row.length; at++) values.push(row[at] === before[at] ? undefined : row[at]);
    before = row;
  }
  return { width: before.length, values };
}

function runWithEach(statement: Sqlite.Statement, { width, values }: PackedRows): void {
  const row = Array<Stored>(width).fill(null);
  for (let start = 0; start < values.length; start += width) {
    for (let at = 0; at < width; at++) {
      const value = values[start + at];
      if (value !== undefined) row[at] = value;
    }
    statement.run(...row);
  }
}

export interface Statement {
  readonly sql: string;
  readonly bindings?: unknown[];
  /** In place of `bindings`: it is run once with each of these. */
  readonly rows?: PackedRows;
  readonly safeIntegers?: boolean;
  readonly isRepeated?: boolean;
}

/** A result in the form that knex expects, or SQLite's error. */
export interface Reply {
  readonly response?: unknown;
  readonly context?: object;
  readonly error?: { readonly message: string; readonly code?: string };
}

export function execute(
  connection: Sqlite.Database,
  { sql, bindings = [], rows, safeIntegers = false, isRepeated }: Statement,
): Reply {
  // An error such as a full disk ends the transaction by itself. Knex's own rollback would then fail, and hide it.
  if (sql.startsWith('ROLLBACK') && !connection.inTransaction) return {};
  const kept = isRepeated ? keptStatements(connection)(sql) : undefined;
  const statement = (kept?.statement ?? connection.prepare(sql)).safeIntegers(safeIntegers);
  if (rows) {
    // They are sent ahead, and an error in those before, such as a full disk, can end the transaction.
    if (!connection.inTransaction) throw new Error('The transaction has ended.');
    runWithEach(statement, rows);
    return {};
  }
  if (statement.reader) return { response: (kept ?? statement).all(bindings) };
  const response = statement.run(bindings);
  return { response, context: { lastID: response.lastInsertRowid, changes: response.changes } };
}

/** For another thread or process, which would get an error without its code. */
export function replyOf(work: () => Reply): Reply {
  try {
    return work();
  } catch (error) {
    const { message, code } = error as NodeJS.ErrnoException;
    return { error: { message, code } };
  }
}
