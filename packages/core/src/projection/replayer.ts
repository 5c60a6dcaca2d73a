import { ArchiveGap, isArchiveError } from '../archive/errors.js';
import { StarwakeError } from '../base/errors.js';
import type { RunOptions } from '../host/host.js';
import { describeGap } from '../log/coverage.js';
import type { GapPolicy } from '../log/gap-policy.js';
import type { LogReader } from '../log/reader.js';
import type { Writer } from '../log/writer.js';
import { canGrowBatches } from './batch-growth.js';
import type { Committer } from './committer.js';
import type { Build } from './projection.js';
import { type Stretch, StepReader } from './step-reader.js';

/** Feeds the log to builds that are behind its cursor. */
export class Replayer {
  private readonly steps: StepReader;

  constructor(
    private readonly reader: LogReader,
    private readonly writer: Writer,
    private readonly gapPolicy: GapPolicy,
    private readonly committer: Committer,
    private readonly onProgress: RunOptions['onProgress'],
  ) {
    this.steps = new StepReader(reader, writer);
  }

  /** Moves a build one step along the log, and says whether anything was done. The caller holds its lock. */
  async step(build: Build, skipBackoff = false): Promise<boolean> {
    try {
      return await this.advance(build, skipBackoff);
    } catch (error) {
      if (!isArchiveError(error)) throw error;
      await this.meetArchiveFault(build, error);
      return true;
    }
  }

  /** The build waits as it does after any failure, unless it is a rebuild that has accepted gaps. */
  private async meetArchiveFault(build: Build, fault: StarwakeError): Promise<void> {
    const { writer, committer } = this;
    const from = build.position(writer.floor) + 1;
    const { name } = build.plugin;
    if (fault instanceof ArchiveGap && build.state.build === 'shadow' && build.skipsDamagedFiles) {
      if (fault.file.from > from) return void (build.span = fault.file.from - from);
      const range = { from, to: Math.min(fault.file.to, build.limit(writer)) };
      const nothing = { events: [], changes: [], transactions: [], runs: [], findings: [], isPartial: true };
      const changeset = await committer.attempt(build, range, nothing);
      if (typeof changeset !== 'string') await committer.commit([changeset]);
      return;
    }
    const message = `The plugin ${name} cannot go on. ${fault.message}`;
    const failure = new StarwakeError(fault.code, message, { plugin: name, ledger: from });
    await committer.recordFailure(build, { from, to: from }, failure);
  }

  private async advance(build: Build, skipBackoff: boolean): Promise<boolean> {
    const { writer, committer, steps } = this;
    const from = build.position(writer.floor) + 1;
    const to = Math.min(
      build.limit(writer),
      from + build.span - 1,
      lastBeforeFailure(build, from, skipBackoff),
      lastRepeated(build, from),
    );
    if (!writer.isBound || build.isOutdated || build.isWaiting || from > to) return false;

    // SQLite has one writer, so an index built over many rows would hold up the log.
    if (writer.store.dialect === 'sqlite' && writer.log.indexed && build.state.cursor === 0)
      await build.ensureIndexes();

    const coverage = await this.reader.coverage(writer.log);
    const { needs } = build;
    const gaps = coverage.gaps(needs, { from, to });
    const firstExpected = (await this.gapPolicy.expected(gaps)).reduce(
      (first, part) => Math.min(first, part.from),
      Infinity,
    );
    if (firstExpected === from) return false;
    // Only where the log is whole, so that a later read would find nothing more.
    const readsOn = gaps.length === 0;
    const canGrow = readsOn && canGrowBatches(build);
    const stretch: Stretch = { build, needs, to: Math.min(to, firstExpected - 1), canGrow };
    const step = await steps.first(stretch, from);
    const { range } = step;

    const { name } = build.plugin;
    const crossed = gaps.filter((gap) => gap.from <= range.to);
    const gap = crossed.find(({ kind }) => kind === 'events');
    if (gap && build.state.build === 'shadow' && !build.state.partial) {
      const message = `The rebuild of ${name} needs ${describeGap(gap)}, which the log lacks. Add a source that has them, or run "starwake rebuild ${name} --partial".`;
      await committer.recordFailure(
        build,
        range,
        new StarwakeError('log_has_holes', message, { plugin: name, ledger: gap.from }),
      );
      return true;
    }

    const isPartial = crossed.length > 0 || build.skipsPruned(writer.log);
    const { basis } = build.projection;
    const input = { ...step.input, isPartial };
    // The database reads the next step while the handlers run. It is decoded and handled while the database writes.
    let onHandled = (): void => undefined;
    const handled = new Promise<void>((resolve) => (onHandled = resolve));
    const readAhead = async (ledger: number): Promise<void> => {
      const next = readsOn && (await steps.readAhead(stretch, ledger, handled));
      if (next) await committer.headStarts.make(build, next.range, { ...next.input, isPartial: false });
    };
    // Where a batch can grow, its end is not known until it has been handled.
    let readingAhead = canGrow ? undefined : readAhead(range.to);
    try {
      const changeset = await committer.attempt(build, range, input).finally(onHandled);
      // A required plugin's tables may have been replaced while they were being read.
      if (typeof changeset === 'string' || build.projection.basis !== basis) return true;
      const ledger = changeset.range.to;
      readingAhead ??= readAhead(ledger);
      await committer.commit([changeset]);
      this.onProgress?.({ subject: name, ledger, target: writer.cursor, events: changeset.eventCount });
    } finally {
      await readingAhead;
    }
    return true;
  }
}

/** No step mixes ledgers that the live build has handled with new ones, so `beforeWrite` sees one kind. */
function lastRepeated({ projection: { live, hasDurableTables } }: Build, from: number): number {
  return hasDurableTables && from <= live.state.cursor ? live.state.cursor : Infinity;
}

/** A failed build first comes up to the ledger that it failed at, and then waits for its next try. */
function lastBeforeFailure(build: Build, from: number, skipBackoff: boolean): number {
  const ledger = Math.max(build.state.failure?.ledger ?? from, from);
  return ledger === from && build.isDue(skipBackoff) ? Infinity : ledger - 1;
}
