import { type ChildProcess, fork } from 'node:child_process';
import { constants, getPriority, setPriority } from 'node:os';
import { RemoteConnection } from './remote-connection.js';
import type { Reply, Statement } from './statements.js';

/** How far below the indexer a reader stands when they compete for a core. */
const NICENESS = 5;

/**
 * A connection in a process of its own. A thread would not do: better-sqlite3 has no way to interrupt a
 * statement, and a thread that is told to end runs its statement to the end first.
 */
export class ReaderProcess extends RemoteConnection {
  private readonly child: ChildProcess;
  private readonly ended: Promise<void>;

  constructor(file: string) {
    super();
    this.child = fork(new URL('./reader-main.js', import.meta.url), [file, String(process.pid)], {
      execArgv: [],
      serialization: 'advanced',
      stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
    });
    this.child.on('message', (reply: Reply) => this.waiting.shift()?.resolve(reply));
    this.ended = new Promise<unknown>((resolve) => {
      this.child.on('error', resolve).on('exit', (code, signal) => resolve(signal ?? `exit code ${code}`));
    }).then((reason) => this.fail(`A process that reads the database has ended: ${String(reason)}.`));
    if (this.child.pid)
      setPriority(this.child.pid, Math.min(getPriority() + NICENESS, constants.priority.PRIORITY_LOW));
  }

  protected send(statement: Statement): void {
    this.child.send(statement);
  }

  close(): Promise<void> {
    this.child.kill('SIGKILL');
    return this.ended;
  }
}
