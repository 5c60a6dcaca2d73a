import { Filler } from '../history/filler.js';
import type { Projection } from '../projection/build.js';
import { Mutex } from '../projection/mutex.js';
import { finishFirstBackfill } from './indexes.js';
import { pause, withSignal } from './pause.js';
import { planRebuilds } from './plan-rebuilds.js';
import { Poller } from './poller.js';
import { raiseFloor, sweep } from './prune.js';
import { rebuildStep } from './rebuild.js';
import { replayStep } from './replay.js';
import type { Session } from './session.js';
import { SinkFeeder } from './sink-feeder.js';

const TICK_MS = 1000;
const PRUNE_MS = 10_000;

/** All of a session's work but moving the log's cursor: either in the background, or until none is left. */
export class Crew {
  private readonly filler: Filler | undefined;
  private readonly pollers: readonly Poller[];
  /** A rebuild must not start from a floor that is being raised. */
  private readonly planning = new Mutex();

  private constructor(
    private readonly session: Session,
    private readonly feeders: readonly SinkFeeder[],
  ) {
    const { source } = session.options;
    this.filler = source ? new Filler(session, source) : undefined;
    this.pollers = session.projections.flatMap((projection) =>
      projection.plugin.polls.map((poll) => new Poller(session, projection, poll)),
    );
  }

  /** Without a source, only the tables are worked on: nothing is polled, sent or pruned. */
  static async open(session: Session): Promise<Crew> {
    const feeders: SinkFeeder[] = [];
    for (const plugin of session.options.source ? session.host.plugins : []) {
      for (const sink of plugin.sinks) feeders.push(await SinkFeeder.open(session, plugin, sink));
    }
    await planRebuilds(session);
    return new Crew(session, feeders);
  }

  /** Works in the background for as long as `main` runs. If any part fails, all stop, and that is the error. */
  alongside<Result>(main: (signal: AbortSignal) => Promise<Result>): Promise<Result> {
    return withSignal([this.session.signal], async (signal, abort) => {
      const errors: unknown[] = [];
      const fail = (error: unknown): void => {
        if (!signal.aborted) errors.push(error);
        abort(error);
      };
      const loops = this.loops(signal).map((loop) => loop.catch(fail));
      const result = await main(signal).catch(fail);
      abort();
      await Promise.all(loops);
      this.session.signal.throwIfAborted();
      if (errors.length > 0) throw errors[0];
      return result as Result;
    });
  }

  /** Brings every plugin as far as it can come. */
  async settleTables(): Promise<void> {
    const { session } = this;
    for (let isBusy = true; isBusy;) {
      session.signal.throwIfAborted();
      isBusy = (await this.filler?.step(session.signal)) ?? false;
      isBusy = (await planRebuilds(session)) || isBusy;
      for (const projection of session.projections) {
        // A rebuild goes first, so that no time is spent on tables that it is about to replace.
        while ((await rebuildStep(session, projection, true)) || (await this.liveStep(projection, true)))
          isBusy = true;
      }
    }
  }

  /** What `sync` does before it exits. Gives the failures of polls. */
  async finish(): Promise<string[]> {
    const { session } = this;
    await this.settleTables();
    await finishFirstBackfill(session);
    for (const poller of this.pollers) while (await poller.step(true)) session.signal.throwIfAborted();
    await this.settleTables();
    await this.tick();
    for (const feeder of this.feeders) while (await feeder.step(true)) session.signal.throwIfAborted();
    await this.prune(session.signal);
    return this.pollers.flatMap(({ failure }) => failure ?? []);
  }

  private loops(signal: AbortSignal): Promise<void>[] {
    const { session, filler } = this;
    const steps = [
      ...(filler ? [() => filler.step(signal)] : []),
      ...session.projections.flatMap((projection) => [
        () => this.liveStep(projection, false),
        () => rebuildStep(session, projection, false),
      ]),
      ...[...this.pollers, ...this.feeders].map((worker) => () => worker.step()),
    ];
    const every = async (milliseconds: number, work: () => Promise<unknown>): Promise<void> => {
      for (await pause(milliseconds, signal); !signal.aborted; await pause(milliseconds, signal))
        await work();
    };
    return [
      ...steps.map((step) => session.repeat(step, signal)),
      every(TICK_MS, () => this.planning.hold(() => planRebuilds(session))),
      every(TICK_MS, () => this.tick()),
      every(PRUNE_MS, () => this.prune(signal)),
    ];
  }

  private liveStep(projection: Projection, hurry: boolean): Promise<boolean> {
    const { session } = this;
    return projection.lock.hold(async () => {
      const { live } = projection;
      if (await replayStep(session, live, hurry)) return true;
      // A plugin that joined late gets its indexes once it has caught up, or can come no further.
      if (session.log.indexed && !live.isFrozen && !live.isIndexed) await live.ensureIndexes();
      return false;
    });
  }

  private async tick(): Promise<void> {
    const { session } = this;
    if (session.isBound)
      await session.host.notice('tick', session.signal, {
        ledger: session.cursor,
        caughtUp: session.isCaughtUp,
      });
  }

  private async prune(signal: AbortSignal): Promise<void> {
    await this.planning.hold(() => raiseFloor(this.session, this.feeders));
    if (this.session.host.config.retentionLedgers > 0) await sweep(this.session, this.feeders, signal);
  }
}
