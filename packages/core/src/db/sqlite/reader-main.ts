// The program of a reader process. It runs one statement at a time for its parent.
import { Worker } from 'node:worker_threads';
import type Sqlite from 'better-sqlite3';
import { loadSqlite } from './library.js';
import { prepare } from './prepare.js';
import type { Reply, Statement } from './reader-process.js';
import { keptStatement } from './statements.js';

const [file, parent] = process.argv.slice(2);
let connection: Sqlite.Database | undefined;

function execute({ sql, bindings, safeIntegers, isRepeated }: Statement): Reply {
  try {
    if (!connection) prepare((connection = new (loadSqlite())(file, { fileMustExist: true })));
    const statement = (isRepeated ? keptStatement(connection, sql) : connection.prepare(sql)).safeIntegers(
      safeIntegers,
    );
    if (statement.reader) return { response: statement.all(bindings) };
    const response = statement.run(bindings);
    return { response, context: { lastID: response.lastInsertRowid, changes: response.changes } };
  } catch (error) {
    const { message, code } = error as NodeJS.ErrnoException;
    return { error: { message, code } };
  }
}

// With a callback, a parent that has gone is no error.
process.on('message', (statement: Statement) => process.send?.(execute(statement), () => undefined));

// A terminal and systemd signal the whole group, and the parent still has requests to finish.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => undefined);

// This thread cannot notice the parent's death in the middle of a statement.
const watchdog = `setInterval(() => process.ppid === ${Number(parent)} || process.kill(process.pid, 'SIGKILL'), 1000)`;
new Worker(watchdog, { eval: true }).unref();
