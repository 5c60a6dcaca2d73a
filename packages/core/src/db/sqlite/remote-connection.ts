import { StarwakeError } from '../../base/errors.js';
import type { Reply, Statement } from './statements.js';

/** A connection in another thread or process, which answers its statements in order. */
export abstract class RemoteConnection {
  /** Tells the pool not to use it again. */
  __knex__disposed?: unknown;
  protected readonly waiting: { resolve(reply: Reply): void; reject(error: Error): void }[] = [];

  abstract close(): Promise<void>;
  protected abstract send(statement: Statement): void;

  async execute(statement: Statement): Promise<Reply> {
    if (this.__knex__disposed instanceof Error) throw this.__knex__disposed;
    const reply = await new Promise<Reply>((resolve, reject) => {
      this.send(statement);
      this.waiting.push({ resolve, reject });
    });
    if (reply.error) throw Object.assign(new Error(reply.error.message), { code: reply.error.code });
    return reply;
  }

  protected fail(message: string): void {
    const error = new StarwakeError('connection_ended', message, { retryable: true });
    this.__knex__disposed = error;
    for (const { reject } of this.waiting.splice(0)) reject(error);
  }
}
