import { Mutex } from 'async-mutex';
import { pause, withSignal } from '../base/waiting.js';
import { GapFiller } from '../ingest/gap-filler.js';
import { Poller } from '../projection/poller.js';
import type { Projection } from '../projection/projection.js';
import { Archiver } from './archiver.js';
import { Pruner } from './pruner.js';
import { SinkFeeder } from './sink-feeder.js';
import type { Term } from './term.js';

const TICK_MS = 1000;
const PRUNE_MS = 10_000;

/** All of a term's work but moving the log's cursor: either in the background, or until none is left. */
export class Scheduler {
  private readonly gapFiller: GapFiller | undefined;
  private readonly pollers: readonly Poller[];
  private readonly pruner: Pruner;
  private readonly archiver: Archiver | undefined;
  /** A rebuild must not start from a floor that is being raised. */
  private readonly planning = new Mutex();

  private constructor(
    private readonly term: Term,
    private readonly feeders: readonly SinkFeeder[],
  ) {
    const { host, writer, projections, options } = term;
    if (options.source)
      this.gapFiller = new GapFiller(host, writer, term.gapPolicy, term.wakeUp, projections, options.source);
    this.pollers = projections.all.flatMap((projection) =>
      projection.polls.map(
        (poll) => new Poller(writer, term.committer, host.transport, options, projection, poll),
      ),
    );
    this.pruner = new Pruner(host, writer, projections.all, feeders);
    const { archive } = host.config;
    if (archive)
      this.archiver = new Archiver(host, writer, archive, (before, signal) =>
        this.pruner.spared({ before, isArchiving: true }, signal),
      );
  }

  /** Without a source, only the tables are worked on: nothing is polled, sent or pruned. */
  static async open(term: Term): Promise<Scheduler> {
    const { host, writer, options } = term;
    const feeders: SinkFeeder[] = [];
    for (const plugin of options.source ? host.plugins : []) {
      for (const sink of plugin.sinks)
        feeders.push(await SinkFeeder.open(host.reader, writer, options.signal, plugin, sink));
    }
    if (!term.successor) await term.rebuilder.plan(term.projections.all);
    return new Scheduler(term, feeders);
  }

  /** Works in the background for as long as `main` runs. If any part fails, all stop, and that is the error. */
  runWhile<Result>(main: (signal: AbortSignal) => Promise<Result>): Promise<Result> {
    const { options } = this.term;
    return withSignal([options.signal], async (signal, abort) => {
      const errors: unknown[] = [];
      const fail = (error: unknown): void => {
        if (!signal.aborted) errors.push(error);
        abort(error);
      };
      const loops = this.loops(signal).map((loop) => loop.catch(fail));
      const result = await main(signal).catch(fail);
      abort();
      await Promise.all(loops);
      options.signal.throwIfAborted();
      if (errors.length > 0) throw errors[0];
      return result as Result;
    });
  }

  /** Brings every plugin as far as it can come. */
  async settleTables(): Promise<void> {
    const { options, projections, rebuilder } = this.term;
    for (let isBusy = true; isBusy;) {
      options.signal.throwIfAborted();
      isBusy = (await this.gapFiller?.step(options)) ?? false;
      isBusy = (await rebuilder.plan(projections.all)) || isBusy;
      for (const projection of projections.all) {
        // A rebuild goes first, so that no time is spent on tables that it is about to replace.
        while ((await rebuilder.step(projection, true)) || (await this.liveStep(projection, true)))
          isBusy = true;
      }
    }
  }

  /** What `sync` does before it exits. Gives the failures of polls and of the archive. */
  async drain(): Promise<string[]> {
    const { signal } = this.term.options;
    await this.settleTables();
    await this.term.buildIndexes();
    for (const poller of this.pollers) while (await poller.step(true)) signal.throwIfAborted();
    await this.settleTables();
    await this.tick();
    for (const feeder of this.feeders) while (await feeder.step(true)) signal.throwIfAborted();
    await this.prune(signal);
    const archiving = (await this.archiver?.drain(signal)) ?? [];
    return [...this.pollers.flatMap(({ failure }) => failure ?? []), ...archiving];
  }

  private loops(signal: AbortSignal): Promise<void>[] {
    const { options, projections, rebuilder, wakeUp, successor } = this.term;
    const { gapFiller } = this;
    const steps = [
      ...(gapFiller ? [() => gapFiller.step({ ...options, signal })] : []),
      ...projections.all.flatMap((projection) => [
        () => this.liveStep(projection, false),
        () => rebuilder.step(projection, false),
      ]),
      ...[...this.pollers, ...this.feeders].map((worker) => () => worker.step()),
    ];
    const every = async (milliseconds: number, work: () => Promise<unknown>): Promise<void> => {
      for (await pause(milliseconds, signal); !signal.aborted; await pause(milliseconds, signal))
        await work();
    };
    return [
      ...steps.map((step) => wakeUp.repeat(step, signal)),
      ...(successor
        ? []
        : [every(TICK_MS, () => this.planning.runExclusive(() => rebuilder.plan(projections.all)))]),
      ...(options.succession ? [options.succession.watch(successor, signal)] : []),
      ...(this.archiver ? [this.archiver.follow(signal)] : []),
      every(TICK_MS, () => this.tick()),
      every(PRUNE_MS, () => this.prune(signal)),
    ];
  }

  private async liveStep(projection: Projection, skipBackoff: boolean): Promise<boolean> {
    const { writer, replayer } = this.term;
    const { lock } = projection;
    if (await lock.runExclusive(() => replayer.step(projection.live, skipBackoff))) return true;
    // A plugin gets the indexes that it lacks once it has caught up, or can come no further.
    if (!writer.log.indexed || projection.live.isOutdated || projection.live.isIndexed) return false;
    projection.isIndexing = true;
    await lock
      .runExclusive(() => projection.live.ensureIndexes())
      .finally(() => (projection.isIndexing = false));
    return true;
  }

  private async tick(): Promise<void> {
    const { host, writer, options } = this.term;
    if (writer.isBound)
      await host.notice('tick', options.signal, { ledger: writer.cursor, caughtUp: writer.isCaughtUp });
  }

  private async prune(signal: AbortSignal): Promise<void> {
    const { host, successor } = this.term;
    const hasRetention = host.config.retentionLedgers > 0;
    // A config that has lost its `archive` by mistake must not cost the database its history.
    const hasArchive = this.archiver !== undefined || (await host.database.archivedThrough()) !== null;
    // A successor's rebuilds need the log as it is.
    if (!successor && !hasArchive) await this.planning.runExclusive(() => this.pruner.raiseFloor());
    await this.pruner.dropSentNotifications(signal);
    if (hasRetention) await this.pruner.sweep(signal);
    if (hasRetention && hasArchive && !successor) await this.pruner.sweepBesideArchive(signal);
  }
}
