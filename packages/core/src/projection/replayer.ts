import { ArchiveGap, isArchiveError } from '../archive/errors.js';
import { StarwakeError } from '../base/errors.js';
import { pollFindings } from '../db/core-tables.js';
import type { RunOptions } from '../host/host.js';
import { describeGap } from '../log/coverage.js';
import type { GapPolicy } from '../log/gap-policy.js';
import type { Need } from '../log/needs.js';
import type { LogReader } from '../log/reader.js';
import type { Writer } from '../log/writer.js';
import { decodeAll, isEventName } from '../stellar/events.js';
import type { LedgerRange } from '../stellar/ranges.js';
import type { Input } from './changeset.js';
import type { Committer } from './committer.js';
import type { Build } from './projection.js';

/** One step of a replay. */
interface Step {
  readonly range: LedgerRange;
  /** Without the events that no handler can come upon. */
  readonly input: Input;
}

/** Feeds the log to builds that are behind its cursor. */
export class Replayer {
  /** Each build's next step, read during its last one, with the needs that it was read for. */
  private readonly readAhead = new WeakMap<Build, Step & { readonly needs: readonly Need[] }>();

  constructor(
    private readonly reader: LogReader,
    private readonly writer: Writer,
    private readonly gapPolicy: GapPolicy,
    private readonly committer: Committer,
    private readonly onProgress: RunOptions['onProgress'],
  ) {}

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
    const { writer, committer } = this;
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
    const step = await this.nextStep(build, { from, to: Math.min(to, firstExpected - 1) });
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
    // Only where the log is whole, so that a later read would find nothing more.
    const readingAhead =
      gaps.length === 0 &&
      range.to < to &&
      this.nextStep(build, { from: range.to + 1, to }, handled).then(
        (next) => {
          this.readAhead.set(build, { needs, ...next });
          return committer.headStarts.make(build, next.range, { ...next.input, isPartial: false });
        },
        // The step is read again when it is due, and the error is reported then.
        () => undefined,
      );
    try {
      const changeset = await committer.attempt(build, range, input).finally(onHandled);
      // A required plugin's tables may have been replaced while they were being read.
      if (typeof changeset === 'string' || build.projection.basis !== basis) return true;
      await committer.commit([changeset]);
    } finally {
      await readingAhead;
    }
    this.onProgress?.({
      subject: name,
      ledger: range.to,
      target: writer.cursor,
      events: input.events.length,
    });
    return true;
  }

  /** The first step of these ledgers. One that was read ahead serves once, and only if it still fits. */
  private async nextStep(build: Build, ledgers: LedgerRange, beforeDecoding?: Promise<void>): Promise<Step> {
    const early = this.readAhead.get(build);
    this.readAhead.delete(build);
    if (early?.range.from === ledgers.from && early.range.to <= ledgers.to && early.needs === build.needs)
      return early;
    const { plugin, state, projection, selection } = build;
    const { kinds } = projection.routing;
    const withTransactions = kinds.includes('transactions');
    const range = {
      from: ledgers.from,
      to: await this.reader.endOfStep(ledgers, { withTransactions, selection }),
    };
    const found =
      plugin.subscriptions.length > 0 ? await this.reader.events(range, selection, namesWanted(build)) : [];
    const isFirst = state.cursor === 0 && range.from === build.position(this.writer.floor) + 1;
    const ledger = { gte: isFirst ? 0 : range.from, lte: range.to };
    const others = {
      changes: plugin.entrySubscriptions.length > 0 ? await this.reader.changes(range) : [],
      transactions: withTransactions ? await this.reader.transactions(range) : [],
      runs: kinds.includes('code') ? await this.reader.runs(range) : [],
      // The live build applied each finding when it was made.
      findings:
        state.build === 'shadow'
          ? await this.writer.store.rows(pollFindings, { plugin: plugin.name, ledger })
          : [],
    };
    await beforeDecoding;
    return { range, input: { ...others, events: await decodeAll(found) } };
  }
}

/** The first topics that a plugin subscribes to. Undefined if the log's `event_name` cannot stand for them. */
function namesWanted({ plugin }: Build): string[] | undefined {
  const names = plugin.subscriptions.flatMap(({ topics }) => topics?.[0]);
  return names.every(isEventName) ? [...new Set(names)] : undefined;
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
