import { Worker } from 'node:worker_threads';
import { RemoteConnection } from './remote-connection.js';
import type { Reply, Statement } from './statements.js';
import type { Message } from './writer-main.js';

/** By way of `dist`, so that the path also holds when tests run this file from `src`. */
const PROGRAM = new URL('../../../dist/db/sqlite/writer-main.js', import.meta.url);

/** A thread whose connection has closed. Starting one takes longer than a small test's whole run. */
let spare: Worker | undefined;

/** The connection that writes to a file. Inserts, commits and index builds then leave the main thread free. */
export class WriterThread extends RemoteConnection {
  private readonly worker: Worker;

  constructor(private readonly file: string) {
    super();
    const resourceLimits = { maxYoungGenerationSizeMb: 4 };
    this.worker = spare ?? new Worker(PROGRAM, { execArgv: [], resourceLimits });
    spare = undefined;
    this.worker.on('message', this.receive).on('error', this.end).unref();
  }

  async close(): Promise<void> {
    if (this.__knex__disposed instanceof Error) return;
    await this.execute({ sql: '' });
    this.fail('The database has been closed.');
    const previous = spare;
    spare = this.worker.off('message', this.receive).off('error', this.end);
    await previous?.terminate();
  }

  /** As with a connection on this thread, only a statement under way keeps the process alive. */
  protected send(statement: Statement): void {
    this.worker.postMessage({ file: this.file, ...statement } satisfies Message);
    this.worker.ref();
  }

  private readonly receive = (reply: Reply): void => {
    this.waiting.shift()?.resolve(reply);
    if (this.waiting.length === 0) this.worker.unref();
  };

  private readonly end = ({ message }: Error): void =>
    this.fail(`The thread that writes the database has ended: ${message}.`);
}
