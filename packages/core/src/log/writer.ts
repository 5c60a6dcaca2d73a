import { Mutex } from 'async-mutex';
import { messageOf, StarwakeError } from '../base/errors.js';
import type { Logger } from '../base/logger.js';
import { floorOf, type LogState } from '../db/core-tables.js';
import type { LogWrite, Store } from '../db/store.js';
import type { Commit } from '../plugin/hooks.js';
import type { Where } from '../tables/queries.js';
import type { Row, Table } from '../tables/table.js';

export type CommitListener = (commit: Commit, revision: number) => void | Promise<void>;

/** Tells this process's listeners, such as the response cache, which plugins' rows each commit changed. */
export class CommitFeed {
  readonly listeners = new Set<CommitListener>();
  /** The latest revision that this process has made, or is making. */
  ownRevision = 0;

  constructor(private readonly logger: Logger) {}

  async announce(revision: number, commit: Commit): Promise<void> {
    for (const listener of this.listeners) {
      try {
        await listener(commit, revision);
      } catch (error) {
        this.logger.error({ err: error }, `A commit listener failed: ${messageOf(error)}`);
      }
    }
  }
}

/** The leader's commits. Each fails if another process has become the leader since `log` was read. */
export class Writer {
  /** Whether the cursor has reached the source's end. */
  isCaughtUp = false;
  private readonly commits = new Mutex();

  constructor(
    readonly store: Store,
    private readonly feed: CommitFeed,
    /** As of this process's last commit. Workers may have added history since. */
    public log: LogState,
    /** Given for a successor, whose commits fail instead once the database names another. */
    private readonly successorToken?: string,
  ) {}

  get cursor(): number {
    return this.log.last_processed_ledger;
  }

  get floor(): number {
    return floorOf(this.log);
  }

  /** Whether the database has been tied to a network. */
  get isBound(): boolean {
    return this.log.passphrase !== null;
  }

  commit<Result>(work: LogWrite<Result>): Promise<Result> {
    return this.commits.runExclusive(async () => {
      let next = this.log;
      const result = await this.store.writeLog((transaction, log, update) => {
        const isDeposed = this.successorToken
          ? log.successor?.token !== this.successorToken
          : log.epoch !== this.log.epoch || log.last_processed_ledger !== this.cursor;
        if (isDeposed)
          throw new StarwakeError('deposed', 'Another process has taken over ingestion.', {
            retryable: true,
          });
        next = log;
        return work(transaction, log, (changes) => {
          next = { ...next, ...changes };
          update(changes);
        });
      });
      this.log = next;
      return result;
    });
  }

  /** A commit of one update to a bookkeeping table. */
  async update<T extends Table>(table: T, where: Where<T>, changes: Partial<Row<T>>): Promise<void> {
    await this.commit((transaction) => this.store.update(transaction, table, where, changes));
  }

  /** A commit that changes nothing but the cursor's row. */
  updateLog(changesTo: (log: LogState) => Partial<LogState>): Promise<void> {
    return this.commit(async (_, log, update) => update(changesTo(log)));
  }

  /**
   * A commit that may change plugins' rows. It gets a revision, by which caches notice one that they missed.
   * `settle` then brings memory in line and says what changed, and that is announced.
   */
  async revise<Result>(
    work: LogWrite<Result>,
    settle: (result: Result) => Commit['plugins'] | Promise<Commit['plugins']>,
    events: Commit['events'] = [],
  ): Promise<Commit> {
    let revision = 0;
    const result = await this.commit((transaction, log, update) => {
      revision = this.feed.ownRevision = log.revision + 1;
      update({ revision });
      return work(transaction, log, update);
    }).catch((error: unknown) => {
      this.feed.ownRevision = this.log.revision;
      throw error;
    });
    const commit = { events, cursor: this.cursor, plugins: await settle(result) };
    await this.feed.announce(revision, commit);
    return commit;
  }
}
