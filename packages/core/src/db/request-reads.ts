import { AsyncLocalStorage } from 'node:async_hooks';
import { Mutex } from 'async-mutex';
import type { Knex } from 'knex';
import { HttpError } from '../base/errors.js';

/**
 * What is left to a request whose client has gone. A short read is cheaper to finish than to stop, and
 * another request may be waiting for its result.
 */
const GRACE_MS = 250;

const current = new AsyncLocalStorage<RequestReads | undefined>();

/** Runs work that belongs to no one request, on the indexer's own connections and with no time limit. */
export function outsideRequest<Result>(work: () => Result): Result {
  return current.run(undefined, work);
}

/** The connections that requests share. */
export interface RequestPool {
  readonly client: Knex.Client;
  /** A connection that answers in this thread, for a read too small to be worth a trip or to need stopping. */
  inThread?(): Promise<object>;
  /** Ends a connection in the database, with whatever it is running. */
  kill(connection: object): Promise<void>;
  close(): Promise<void>;
}

/** A time limit whose clock runs only while some read is waiting or running. */
class Budget {
  private error?: HttpError;
  readonly slowest = { sql: '', ms: 0 };
  /** The part of the time that went to queries, and not to waiting for a connection. */
  queryMs = 0;
  private readonly readers = new Set<() => void>();
  private startedAt = 0;
  private timer?: NodeJS.Timeout;

  constructor(
    private remainingMs: number,
    private readonly explain: (budget: Budget) => HttpError,
  ) {}

  /** Runs the clock until the function that it returns is called. */
  spend(onExpiry: () => void): () => void {
    if (this.readers.size === 0) this.startClock();
    this.readers.add(onExpiry);
    return () => {
      if (this.readers.delete(onExpiry) && this.readers.size === 0) this.stopClock();
    };
  }

  record(sql: string, ms: number): void {
    this.queryMs += ms;
    if (ms > this.slowest.ms) Object.assign(this.slowest, { sql, ms });
  }

  shortenTo(ms: number): void {
    if (this.readers.size > 0) this.stopClock();
    this.remainingMs = Math.min(this.remainingMs, ms);
    if (this.readers.size > 0) this.startClock();
  }

  /** Made once the queries that were cut off have been recorded. */
  refusal(): HttpError {
    return (this.error ??= this.explain(this));
  }

  get isSpent(): boolean {
    return this.remainingMs <= 0;
  }

  private startClock(): void {
    this.startedAt = performance.now();
    this.timer = setTimeout(
      () => {
        this.remainingMs = 0;
        for (const expire of this.readers) expire();
      },
      Math.max(0, this.remainingMs),
    );
  }

  private stopClock(): void {
    clearTimeout(this.timer);
    this.remainingMs -= performance.now() - this.startedAt;
  }
}

/** A connection that a request holds, for one query or one transaction. */
interface Loan {
  readonly connection: object;
  query<Result>(sql: string, run: () => Promise<Result>, inTransaction: boolean): Promise<Result>;
  release(): void;
}

/** The reads of one request. They take turns on one connection of the requests' pool, within a time limit. */
export class RequestReads {
  private readonly turns = new Mutex();
  /** One for each read that is waiting or running. */
  private readonly pending = new Set<{ budget: Budget }>();
  private shared?: Budget;
  private isAbandoned = false;

  constructor(
    private readonly limitSeconds: number,
    /** Says what would make a query faster. */
    private readonly advise: (sql: string) => string,
  ) {
    this.shared = this.newBudget();
  }

  /** Every read that `work` leads to is this request's, however late it comes. */
  run<Result>(work: () => Result): Result {
    return current.run(this, work);
  }

  /** From now on the limit is on each read alone, so that a stream or an export can go on. */
  limitEachRead(): void {
    this.shared = undefined;
  }

  /** Nobody waits for the answer any more. */
  abandon(): void {
    this.isAbandoned = true;
    this.shared?.shortenTo(GRACE_MS);
    for (const { budget } of this.pending) budget.shortenTo(GRACE_MS);
  }

  async borrow(pool: RequestPool): Promise<Loan> {
    const budget = this.shared ?? this.newBudget();
    if (budget.isSpent) throw budget.refusal();
    const read = { budget };
    this.pending.add(read);
    let onExpiry = (): void => undefined;
    const stopSpending = budget.spend(() => onExpiry());
    const passTurn = await this.turns.acquire();
    const finish = (): void => {
      this.pending.delete(read);
      stopSpending();
      passTurn();
    };

    const expiry = new Promise<undefined>((resolve) => (onExpiry = () => resolve(undefined)));
    let connection: object;
    try {
      if (budget.isSpent) throw budget.refusal();
      const acquiring = pool.client.acquireConnection() as Promise<object>;
      const acquired = await Promise.race([acquiring, expiry]);
      if (!acquired) {
        acquiring.then((late) => pool.client.releaseConnection(late) as unknown).catch(() => undefined);
        throw budget.refusal();
      }
      connection = acquired;
    } catch (error) {
      finish();
      throw error;
    }

    let killing: Promise<void> | undefined;
    const discard = (): void => {
      if (killing || !this.pending.has(read)) return;
      Object.assign(connection, { __knex__disposed: 'Its request ran out of time.' });
      // If the database is out of reach, closing the connection is all that can be done, and the pool does that.
      killing = pool.kill(connection).catch(() => undefined);
    };
    void expiry.then(discard);
    return {
      connection,
      async query(sql, run, inTransaction) {
        // Or a read beside the open transaction would wait for it for ever.
        if (inTransaction) passTurn();
        if (budget.isSpent) {
          // Its commit would be refused too, and the next request would find the transaction open.
          if (inTransaction) discard();
          throw budget.refusal();
        }
        const began = performance.now();
        const outcome = await Promise.race([expiry, run().then((result) => ({ result }))]);
        budget.record(sql, performance.now() - began);
        if (!outcome) throw budget.refusal();
        return outcome.result;
      },
      release() {
        finish();
        void Promise.resolve(killing).then(() => pool.client.releaseConnection(connection) as unknown);
      },
    };
  }

  private newBudget(): Budget {
    const limitMs = this.limitSeconds * 1000;
    return new Budget(limitMs, ({ queryMs, slowest }) => {
      if (this.isAbandoned || queryMs < limitMs / 2) {
        const message = 'the database is busy with other requests; try again shortly';
        return new HttpError(503, 'unavailable', message, { 'Retry-After': '5' });
      }
      const limit = `this request needs the database for more than ${this.limitSeconds} s (api.queryTimeoutSeconds)`;
      return new HttpError(503, 'query_timeout', `${limit}; ${this.advise(slowest.sql)}`);
    });
  }
}

/** For a request's read outside a transaction, if the client's pool has such a connection. */
export function connectionInThread(
  client: Knex.Client & { readonly requests?: RequestPool },
): Promise<object> | undefined {
  return current.getStore() && !('transacting' in client) ? client.requests?.inThread?.() : undefined;
}

/** A knex client that sends the reads of requests to their pool, and keeps its own for everything else. */
export function withRequestPool(Base: typeof Knex.Client, pool: RequestPool): typeof Knex.Client {
  // Not a field, since knex makes a transaction's client without calling the constructor.
  const loans = new WeakMap<object, Loan>();
  const statements = new WeakMap<object, Mutex>();
  return class extends Base {
    readonly requests = pool;

    override async acquireConnection(): Promise<object> {
      const loan = await current.getStore()?.borrow(pool);
      if (!loan) return super.acquireConnection() as Promise<object>;
      loans.set(loan.connection, loan);
      return loan.connection;
    }

    override async releaseConnection(connection: object): Promise<void> {
      const loan = loans.get(connection);
      loans.delete(connection);
      if (loan) loan.release();
      else await super.releaseConnection(connection);
    }

    override query(connection: object, query: string | Knex.Sql): Promise<unknown> {
      const run = (): Promise<unknown> => super.query(connection, query) as Promise<unknown>;
      const sql = typeof query === 'string' ? query : query.sql;
      const inTransaction = 'transacting' in this;
      const limited = (): Promise<unknown> => loans.get(connection)?.query(sql, run, inTransaction) ?? run();
      if (!inTransaction) return limited();
      // Reads that run side by side in a transaction share its connection, which takes one at a time.
      const turns = statements.get(connection) ?? new Mutex();
      statements.set(connection, turns);
      return turns.runExclusive(limited);
    }
  };
}
