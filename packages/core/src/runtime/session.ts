import { EventEmitter } from 'node:events';
import { intersectRanges, subtractRanges } from '../chain/ranges.js';
import { unionOf } from '../chain/scope.js';
import { StarwakeError } from '../errors.js';
import type { Host } from '../host/host.js';
import type { LedgerRange } from '../plugin/hooks.js';
import type { Projection } from '../projection/build.js';
import { loadProjections } from '../projection/load.js';
import { Mutex } from '../projection/mutex.js';
import { entriesFollowedBy, scopeNamedBy } from '../projection/routing.js';
import type { Scope, Source } from '../sources/source.js';
import { floorOf, type Followed, indexerCursor, type LogState, queuedRanges } from '../store/core-tables.js';
import { type EntryCoverage, entryCoverageOf, type Gap } from '../store/holdings.js';
import { needsOf } from '../store/read-status.js';
import type { LogWrite, Store } from '../store/store.js';
import type { Progress } from './indexer.js';

export interface SessionOptions {
  /** Null for work on the log alone, such as a rebuild. */
  readonly source: Source | null;
  /** Aborts at a stop, or when the right to ingest is lost. */
  readonly signal: AbortSignal;
  /** True for a run that ends, which cannot wait for workers. */
  readonly isFinite: boolean;
  onProgress?(progress: Progress): void;
}

const IDLE_MS = 1000;

/** The contracts and plugins that a config follows. Without a source, it keeps to the last ingester's choice. */
export function followedBy({ config, plugins }: Host, stored?: Followed | null): Followed {
  const named = scopeNamedBy(plugins);
  const defaultScope = config.contracts ?? stored?.defaultScope ?? named;
  return {
    scope: unionOf([named, defaultScope]),
    defaultScope,
    contracts: config.contracts,
    entries: entriesFollowedBy(plugins, defaultScope),
    plugins: plugins.map(({ name }) => name),
  };
}

/**
 * One spell of being the only writer. All of its state comes from the database, so after any fault it is
 * thrown away, and a new one goes on from what was committed.
 */
export class Session {
  readonly store: Store;
  readonly signal: AbortSignal;
  /** What the source had when it was last asked. Undefined before its first answer. */
  offered: readonly LedgerRange[] | undefined;
  /** History that the source offers but cannot deliver, as from a corrupt file. */
  setAside: readonly LedgerRange[] = [];
  /** Ledgers that the source has delivered without their entry changes. */
  withoutEntries: readonly LedgerRange[] = [];
  isCaughtUp = false;
  private readonly commits = new Mutex();
  private readonly wakers = new EventEmitter().setMaxListeners(0);
  private wakeCount = 0;

  private constructor(
    readonly host: Host,
    readonly options: SessionOptions,
    /** As of this process's last commit. Workers may have added history since. */
    public log: LogState,
    readonly followed: Followed,
    readonly projections: readonly Projection[],
  ) {
    this.store = host.store;
    this.signal = options.signal;
    this.offered = options.source ? undefined : [];
  }

  /** Raises the epoch, after which no earlier leader can commit. */
  static open(host: Host, options: SessionOptions): Promise<Session> {
    const { store } = host;
    return store.transaction(async (transaction) => {
      await transaction(indexerCursor.name).increment('epoch');
      const log = await store.logState(transaction);
      const followed = followedBy(host, options.source ? null : log.followed);
      if (options.source) await store.update(transaction, indexerCursor, {}, { followed });
      const projections = await loadProjections(host, transaction, log, followed.defaultScope);
      return new Session(host, options, log, followed, projections);
    });
  }

  get cursor(): number {
    return this.log.last_processed_ledger;
  }

  get floor(): number {
    return floorOf(this.log);
  }

  get isBound(): boolean {
    return this.log.passphrase !== null;
  }

  /** The contracts that the log follows, the watched ones included. */
  get scope(): Scope {
    const watched = this.projections
      .flatMap(({ builds }) => builds)
      .map(({ ownWatched }) => [...ownWatched.keys()]);
    return unionOf([this.followed.scope, ...watched]);
  }

  get entryCoverage(): EntryCoverage[] {
    const watches = this.projections
      .flatMap(({ builds }) => builds)
      .flatMap(({ plugin, ownWatched }) =>
        [...ownWatched].map(([contract_id, from_ledger]) => ({
          plugin: plugin.name,
          contract_id,
          from_ledger,
        })),
      );
    return entryCoverageOf(needsOf(this.followed, watches));
  }

  /** A write of the log that fails if another process has become the leader. */
  commit<Result>(work: LogWrite<Result>): Promise<Result> {
    return this.commits.hold(async () => {
      let next = this.log;
      const result = await this.store.writeLog((transaction, log, update) => {
        if (log.epoch !== this.log.epoch || log.last_processed_ledger !== this.cursor) {
          throw new StarwakeError('deposed', 'Another process has taken over ingestion.', {
            retryable: true,
          });
        }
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

  /** A commit that may change plugins' rows. Announce it with its revision, by which caches tell a missed one. */
  async revise<Result>(work: LogWrite<Result>): Promise<[result: Result, revision: number]> {
    try {
      return await this.commit(async (transaction, log, update) => {
        const revision = (this.host.ownRevision = log.revision + 1);
        update({ revision });
        return [await work(transaction, log, update), revision];
      });
    } catch (error) {
      this.host.ownRevision = this.log.revision;
      throw error;
    }
  }

  /** A commit that changes nothing but the cursor's row. */
  updateLog(changesTo: (log: LogState) => Partial<LogState>): Promise<void> {
    return this.commit(async (_, log, update) => update(changesTo(log)));
  }

  /** The parts of a hole that this process is able to fetch, and that no worker has been asked for. */
  fetchable(hole: Gap, queued: readonly LedgerRange[]): LedgerRange[] {
    const blind = hole.kind === 'events' ? [] : this.withoutEntries;
    return intersectRanges(hole, this.offered ?? [hole]).flatMap((part) =>
      subtractRanges(part, [...this.setAside, ...blind, ...queued]),
    );
  }

  /** The parts of a hole that someone is about to fill, and that are therefore worth waiting for. */
  expected(hole: Gap, queued: readonly LedgerRange[]): LedgerRange[] {
    return intersectRanges(hole, [...this.fetchable(hole, queued), ...queued]);
  }

  async queued(): Promise<LedgerRange[]> {
    if (this.options.isFinite) return [];
    return (await this.store.rows(queuedRanges)).map((row) => ({ from: row.from_ledger, to: row.to_ledger }));
  }

  /** Has every idle loop look for work again. */
  wake(): void {
    this.wakeCount++;
    this.wakers.emit('wake');
  }

  /** Runs `step` until the signal aborts, and rests whenever it reports that there was nothing to do. */
  async repeat(step: () => Promise<boolean>, signal: AbortSignal): Promise<void> {
    while (!signal.aborted) {
      const seen = this.wakeCount;
      if ((await step()) || seen !== this.wakeCount || signal.aborted) continue;
      await new Promise<void>((resolve) => {
        const resume = (): void => {
          clearTimeout(timer);
          this.wakers.off('wake', resume);
          signal.removeEventListener('abort', resume);
          resolve();
        };
        const timer = setTimeout(resume, IDLE_MS);
        this.wakers.on('wake', resume);
        signal.addEventListener('abort', resume);
      });
    }
  }
}
