// A commit that finds the write-ahead log long copies it into the file, and waits for the disk twice. During a
// backfill, a second thread does most of that beforehand, while the next batch is being written.

import { resolve } from 'node:path';
import { WriterThread } from './writer-thread.js';

/** Some 20 MB of events. A smaller database never starts the thread. */
const ROWS_PER_CHECKPOINT = 30_000;

export class Checkpointer {
  private readonly file: string;
  private thread?: WriterThread;
  private running?: Promise<void>;
  private rows = 0;

  constructor(file: string) {
    this.file = resolve(file);
  }

  count(rows: number): void {
    this.rows += rows;
  }

  /**
   * Call it before a commit, and the result after. Only a commit's own checkpoint lets the log start over, and it
   * is skipped while one of these runs. So none is started unless the commit had that chance.
   */
  beforeCommit(): () => void {
    const wasIdle = !this.running;
    return () => {
      if (wasIdle && !this.running && this.rows >= ROWS_PER_CHECKPOINT) this.running = this.checkpoint();
    };
  }

  async close(): Promise<void> {
    await this.thread?.close();
  }

  private async checkpoint(): Promise<void> {
    this.rows = 0;
    this.thread ??= new WriterThread(this.file);
    // What it fails to copy stays in the log, and is left to a commit.
    await this.thread.execute({ sql: 'pragma wal_checkpoint(passive)' }).catch(() => undefined);
    this.running = undefined;
  }
}
