// The program of a reader process. It runs one statement at a time for its parent.
import { Worker } from 'node:worker_threads';
import type Sqlite from 'better-sqlite3';
import { open } from './prepare.js';
import { execute, replyOf, type Statement } from './statements.js';

const [file, parent] = process.argv.slice(2);
let connection: Sqlite.Database | undefined;

process.on('message', (statement: Statement) => {
  const reply = replyOf(() => execute((connection ??= open(file as string)), statement));
  // With a callback, a parent that has gone is no error.
  process.send?.(reply, () => undefined);
});

// A terminal and systemd signal the whole group, and the parent still has requests to finish.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => undefined);

// This thread cannot notice the parent's death in the middle of a statement.
const watchdog = `setInterval(() => process.ppid === ${Number(parent)} || process.kill(process.pid, 'SIGKILL'), 1000)`;
new Worker(watchdog, { eval: true }).unref();
