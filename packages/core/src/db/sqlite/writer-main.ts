// The program of a writer thread. It holds one connection at a time.
import { parentPort } from 'node:worker_threads';
import type Sqlite from 'better-sqlite3';
import { open } from './prepare.js';
import { execute, type Reply, replyOf, type Statement } from './statements.js';

/** With no SQL, it closes the connection. */
export interface Message extends Statement {
  readonly file: string;
}

let connection: Sqlite.Database | undefined;

function answer(message: Message): Reply {
  if (message.sql) return execute((connection ??= open(message.file)), message);
  const closing = connection;
  connection = undefined;
  closing?.close();
  return {};
}

parentPort?.on('message', (message: Message) => parentPort?.postMessage(replyOf(() => answer(message))));
