import { pause, WakeUp } from '../base/waiting.js';
import { prepareSwap } from '../catalog/plugin-tables.js';
import { pluginCursors } from '../db/core-tables.js';
import type { Host, RunOptions } from '../host/host.js';
import { GapFiller } from '../ingest/gap-filler.js';
import { readAdopted } from '../log/added-addresses.js';
import type { Span } from '../log/coverage.js';
import { GapPolicy } from '../log/gap-policy.js';
import type { Need } from '../log/needs.js';
import type { Writer } from '../log/writer.js';
import type { Changeset } from '../projection/changeset.js';
import { type Attempt, Committer } from '../projection/committer.js';
import { Following } from '../projection/following.js';
import type { Build, Projection } from '../projection/projection.js';
import {
  isPruned,
  loadProjections,
  type Projections,
  readWatchedBy,
  tablesWithHistory,
  whyRebuildLosesRows,
} from '../projection/projections.js';
import { startShadow } from '../projection/rebuilder.js';
import { Replayer } from '../projection/replayer.js';
import type { Source } from '../stellar/source.js';

const IDLE_MS = 200;

/** Commits a successor's shadows, and changes nothing that the leader holds in memory. */
class AheadCommitter extends Committer {
  /** The tables that handlers have read as of an event, where there was no history to do so. */
  readonly lacking = new Set<string>();
  /** The builds that go no further until this process leads. */
  readonly halted = new WeakSet<Build>();
  /** The plugins whose live builds the leader is writing. */
  running: readonly string[] = [];

  override async attempt(...args: Parameters<Committer['attempt']>): Promise<Attempt> {
    const result = await super.attempt(...args);
    if (typeof result === 'string' || !this.running.includes(result.build.plugin.name)) return result;
    // Two processes that read and write one row would lose each other's changes.
    const shared = result.buffers.find(({ table, size }) => table.durable && size > 0);
    return shared ? this.halt(result, `it writes to the durable table ${shared.table.name}`) : result;
  }

  protected override async provideHistory(changeset: Changeset): Promise<'again' | undefined> {
    const [table] = changeset.lackingHistory.keys();
    if (table === undefined) return undefined;
    if (this.lacking.has(table)) return this.halt(changeset, `${table} has no history for it to read`);
    this.lacking.add(table);
    return 'again';
  }

  private halt({ build, range }: Changeset, reason: string): 'again' {
    const { log, name } = build.plugin;
    log.warn(
      `The rebuild of ${name} goes on from ledger ${range.from} once this process leads, since ${reason}.`,
    );
    this.halted.add(build);
    return 'again';
  }
}

/** A successor's work: it builds the shadows of new and changed plugins, from the log that the leader writes. */
export class BuildAhead {
  private readonly wakeUp = new WakeUp();
  private readonly gapPolicy: GapPolicy;
  private readonly committer: AheadCommitter;
  private readonly replayer: Replayer;
  private projections!: Projections;
  private selectorsRevision?: number;

  constructor(
    private readonly host: Host,
    private readonly writer: Writer,
    private readonly source: Source,
    private readonly options: RunOptions,
  ) {
    this.gapPolicy = new GapPolicy(host.store, true, false);
    this.committer = new AheadCommitter(host, writer, this.wakeUp, options.signal);
    this.replayer = new Replayer(host.reader, writer, this.gapPolicy, this.committer, options.onProgress);
  }

  /** Returns when every shadow is a few ledgers from being swapped in. One whose code fails is tried until it works. */
  async run(): Promise<void> {
    await this.plan();
    await this.catchUp();
    for (const shadow of this.shadows) {
      if (this.writer.log.indexed) await shadow.ensureIndexes();
      await prepareSwap(this.host.store, shadow.plugin.definition);
    }
    await this.catchUp();
  }

  private get shadows(): Build[] {
    return this.projections.all.flatMap(({ isBuiltAhead, provided }) => (isBuiltAhead ? provided : []));
  }

  private async plan(): Promise<void> {
    const { host, writer, committer } = this;
    this.projections = await writer.commit((transaction, log) =>
      loadProjections(host, transaction, log, new Following(host), 'shadow'),
    );
    committer.running = writer.log.followed?.plugins ?? [];
    for (const projection of this.projections.all) {
      const { live, shadow, basis } = projection;
      const lacking = [...committer.lacking].filter((name) => live.owns({ name }));
      const isDue =
        live.isOutdated ||
        lacking.length > 0 ||
        !committer.running.includes(live.plugin.name) ||
        projection.required.some(({ isBuiltAhead }) => isBuiltAhead);
      if (!isDue || !(await this.canRebuild(projection))) continue;
      const history = [...tablesWithHistory(host, projection), ...lacking];
      const canGoOn =
        shadow?.state.basis === basis &&
        history.every((table) => (shadow.state.history[table] ?? Infinity) <= writer.floor);
      if (!canGoOn) await startShadow(writer, projection, { history });
      projection.isBuiltAhead = true;
    }
  }

  /** A plugin that cannot be rebuilt keeps its rows, which takes no time once this process leads. */
  private async canRebuild({ live, ancestors }: Projection): Promise<boolean> {
    const { log } = this.writer;
    if (isPruned(log, live.needs) || ancestors.some(({ provided }) => provided.isOutdated)) return false;
    return !whyRebuildLosesRows(log, live.needs, await this.fillGaps(live.needs));
  }

  private async catchUp(): Promise<void> {
    const { writer, committer } = this;
    const { signal } = this.options;
    for (;;) {
      signal.throwIfAborted();
      await this.followLeader();
      await this.fillGaps(this.shadows.flatMap(({ needs }) => needs));
      const lacked = committer.lacking.size;
      let hasMoved = false;
      for (const shadow of this.shadows)
        if (committer.lacking.size === lacked) hasMoved = (await this.replayer.step(shadow)) || hasMoved;
      if (committer.lacking.size > lacked) await this.plan();
      else if (this.shadows.every((shadow) => shadow.position(writer.floor) >= shadow.limit(writer))) return;
      if (!hasMoved) await pause(IDLE_MS, signal);
    }
  }

  /** Learns how far the leader has come, and what it has come to watch. */
  private async followLeader(): Promise<void> {
    const { writer, committer, projections } = this;
    const { store } = writer;
    // Read first, since a watch is committed before the cursor passes it.
    const states = await store.rows(pluginCursors, { build: 'live' });
    const log = (writer.log = await store.logState());
    const isRevised = log.selectors_revision !== this.selectorsRevision;
    this.selectorsRevision = log.selectors_revision;
    if (isRevised) projections.adopt(await readAdopted(store));
    for (const { live, shadow, plugin } of projections.all) {
      const { cursor, history } = states.find((state) => state.plugin === plugin.name) ?? live.state;
      live.state = { ...live.state, cursor, history };
      if (isRevised) live.ownWatched = await readWatchedBy(store, live.state);
      if (!shadow) continue;
      // Behind the live build, a shadow misses no finding of a poll, and leaves all notifying to the leader.
      const ceiling = committer.running.includes(plugin.name) ? cursor - 1 : writer.cursor;
      shadow.ceiling = committer.halted.has(shadow) ? 0 : ceiling;
    }
  }

  /** Fetches what the leader has no use for, up to its present cursor. Gives the gaps that no source can fill. */
  private async fillGaps(needs: readonly Need[]): Promise<Span[]> {
    const { host, writer, gapPolicy, source, options } = this;
    const filler = new GapFiller(
      host,
      writer,
      gapPolicy,
      this.wakeUp,
      this.projections,
      source,
      async () => needs,
    );
    const { log } = writer;
    for (;;) {
      options.signal.throwIfAborted();
      const gaps = (await host.reader.coverage(log)).gaps(needs);
      if (gaps.length > 0) gapPolicy.offered = (await source.extent(options.signal)).ranges;
      if ((await gapPolicy.expected(gaps)).length === 0) return gaps;
      if (!(await filler.step(options))) await pause(IDLE_MS, options.signal);
    }
  }
}
