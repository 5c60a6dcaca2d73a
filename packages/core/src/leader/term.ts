import pLimit from 'p-limit';
import { recordTerm } from '../catalog/stream-position.js';
import { WakeUp } from '../base/waiting.js';
import { indexerCursor, type Successor } from '../db/core-tables.js';
import type { Host, RunOptions } from '../host/host.js';
import { Appender } from '../ingest/appender.js';
import { Ingester } from '../ingest/ingester.js';
import { logIndexSql } from '../log/append.js';
import { GapPolicy } from '../log/gap-policy.js';
import { Writer } from '../log/writer.js';
import { Committer } from '../projection/committer.js';
import { Following } from '../projection/following.js';
import { loadProjections, type Projections } from '../projection/projections.js';
import { Rebuilder } from '../projection/rebuilder.js';
import { Replayer } from '../projection/replayer.js';
import type { LedgerRange } from '../stellar/ranges.js';
import type { Source } from '../stellar/source.js';
import type { Succession } from './succession.js';

export interface TermOptions extends RunOptions {
  /** Null for work on the log alone, such as a rebuild. */
  readonly source: Source | null;
  /** True for a run that ends, which cannot wait for workers. */
  readonly isFinite: boolean;
  /** For a run that can hand over to another deployment. */
  readonly succession?: Succession;
}

/** With fewer events than this, indexes are built too fast to mention, and the planner needs no statistics. */
const MANY_EVENTS = 10_000;

/**
 * The parts of one leadership term, wired together. All of their state comes from the database, so a term is
 * discarded after a database error, and the next goes on from what was committed.
 */
export class Term {
  readonly wakeUp = new WakeUp();
  readonly gapPolicy: GapPolicy;
  readonly committer: Committer;
  readonly replayer: Replayer;
  readonly rebuilder: Rebuilder;
  readonly appender: Appender;

  private constructor(
    readonly host: Host,
    /** Their signal also aborts when the lease is lost. */
    readonly options: TermOptions,
    readonly writer: Writer,
    readonly projections: Projections,
    /** The successor that has the shadow tables for the whole of this term. */
    readonly successor: Successor | null,
  ) {
    this.gapPolicy = new GapPolicy(host.store, options.source !== null, options.isFinite);
    this.committer = new Committer(host, writer, this.wakeUp, options.signal);
    this.replayer = new Replayer(host.reader, writer, this.gapPolicy, this.committer, options.onProgress);
    this.rebuilder = new Rebuilder(writer, this.gapPolicy, this.wakeUp, this.replayer, this.committer);
    this.appender = new Appender(host, writer, projections, this.replayer, this.committer);
  }

  /** Raises the epoch, after which no earlier leader can commit. */
  static begin(host: Host, options: TermOptions): Promise<Term> {
    const { store } = host;
    return store.transaction(async (transaction) => {
      await transaction(indexerCursor.name).increment('epoch');
      const log = await store.logState(transaction);
      const following = await Following.resume(host, options.source ? null : log.followed, transaction);
      const { source, succession } = options;
      const deployment = succession?.deployment ?? { id: following.deploymentId, startedAt: Date.now() };
      const successor = (await succession?.admit(log.successor)) ?? null;
      const followed = source ? { ...following.stored, deployment } : log.followed;
      await store.update(transaction, indexerCursor, {}, { followed, successor });
      const projections = await loadProjections(
        host,
        transaction,
        log,
        following,
        successor ? 'live' : 'all',
      );
      await recordTerm(store, transaction, log);
      return new Term(host, options, new Writer(store, host.commits, log), projections, successor);
    });
  }

  ingester(source: Source, { from, to }: Partial<LedgerRange> = {}): Ingester {
    const options = { ...this.options, from, to, beforeCaughtUp: () => this.buildIndexes() };
    return new Ingester(this.host, this.writer, this.gapPolicy, this.wakeUp, this.appender, source, options);
  }

  /**
   * Builds the secondary indexes that a first backfill put off. Each statement can be repeated, and the flag
   * is set last, so a crash on the way costs only time.
   */
  async buildIndexes(): Promise<void> {
    const { store, log } = this.writer;
    if (log.indexed) return;
    const isLarge = log.events_ingested_total >= MANY_EVENTS;
    if (isLarge) this.host.log.info('Building indexes.');
    // Two at a time, since much of a build uses one core, and commits need the other connections.
    const inTurn = pLimit(2);
    const builds = await Promise.allSettled([
      ...this.projections.all.map((projection) =>
        inTurn(() =>
          projection.lock.runExclusive(async () => {
            if (!projection.live.isOutdated) await projection.live.ensureIndexes();
          }),
        ),
      ),
      ...logIndexSql(store).map((statement) => inTurn(() => store.driver.runLong(statement))),
    ]);
    for (const build of builds) if (build.status === 'rejected') throw build.reason;
    if (isLarge && store.dialect === 'postgres') await store.driver.runLong('analyze');
    await this.writer.updateLog(() => ({ indexed: true }));
  }
}
