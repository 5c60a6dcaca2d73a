import { type ChildProcess, fork } from 'node:child_process';
import { constants, getPriority, setPriority } from 'node:os';
import { StarwakeError } from '../../base/errors.js';

export interface Statement {
  readonly sql: string;
  readonly bindings: unknown[];
  readonly safeIntegers: boolean;
  readonly isRepeated?: boolean;
}

/** A result in the form that knex expects, or SQLite's error. */
export interface Reply {
  readonly response?: unknown;
  readonly context?: object;
  readonly error?: { readonly message: string; readonly code?: string };
}

/** How far below the indexer a reader stands when they compete for a core. */
const NICENESS = 5;

/**
 * A connection in a process of its own. A thread would not do: better-sqlite3 has no way to interrupt a
 * statement, and a thread that is told to end runs its statement to the end first.
 */
export class ReaderProcess {
  /** Tells the pool not to use it again. */
  __knex__disposed?: unknown;
  private readonly child: ChildProcess;
  private readonly ended: Promise<void>;
  /** In the order of the statements. */
  private readonly waiting: { resolve(reply: Reply): void; reject(error: Error): void }[] = [];

  constructor(file: string) {
    this.child = fork(new URL('./reader-main.js', import.meta.url), [file, String(process.pid)], {
      execArgv: [],
      serialization: 'advanced',
      stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
    });
    this.child.on('message', (reply: Reply) => this.waiting.shift()?.resolve(reply));
    this.ended = new Promise<unknown>((resolve) => {
      this.child.on('error', resolve).on('exit', (code, signal) => resolve(signal ?? `exit code ${code}`));
    }).then((reason) => {
      const message = `A process that reads the database has ended: ${String(reason)}.`;
      const error = new StarwakeError('reader_ended', message, { retryable: true });
      this.__knex__disposed = error;
      for (const { reject } of this.waiting.splice(0)) reject(error);
    });
    if (this.child.pid)
      setPriority(this.child.pid, Math.min(getPriority() + NICENESS, constants.priority.PRIORITY_LOW));
  }

  async execute(statement: Statement): Promise<Reply> {
    if (this.__knex__disposed instanceof Error) throw this.__knex__disposed;
    const reply = await new Promise<Reply>((resolve, reject) => {
      this.child.send(statement);
      this.waiting.push({ resolve, reject });
    });
    if (reply.error) throw Object.assign(new Error(reply.error.message), { code: reply.error.code });
    return reply;
  }

  close(): Promise<void> {
    this.child.kill('SIGKILL');
    return this.ended;
  }
}
