import { isStarwakeError, StarwakeError, storableMessage } from '../base/errors.js';
import { backOff, pause, type WakeUp } from '../base/waiting.js';
import type { Host, RunOptions } from '../host/host.js';
import type { GapPolicy } from '../log/gap-policy.js';
import type { Writer } from '../log/writer.js';
import { describeRange, type LedgerRange } from '../stellar/ranges.js';
import type { Source, SourceExtent } from '../stellar/source.js';
import type { Appender } from './appender.js';
import { sourceError } from './batches.js';
import { Feed } from './feed.js';
import { bind, checkMarks, checkSource, gapError } from './network-guard.js';

/** Another node behind the same address may be further along, so a run that ends asks a few times. */
const LOOKS_BEFORE_GIVING_UP = 4;
const LOOK_AGAIN_MS = 250;

export interface IngestOptions extends RunOptions, Partial<LedgerRange> {
  /** Awaited on reaching the source's end, before the log counts as caught up. */
  beforeCaughtUp(): Promise<void>;
}

/** Keeps the log's cursor moving towards the source's end. */
export class Ingester {
  private hasBound = false;
  /** The last read ended early, to start again with another request. */
  private wasAbandoned = false;
  private readonly feed: Feed;

  constructor(
    private readonly host: Host,
    private readonly writer: Writer,
    private readonly gapPolicy: GapPolicy,
    private readonly wakeUp: WakeUp,
    private readonly appender: Appender,
    private readonly source: Source,
    private readonly options: IngestOptions,
  ) {
    this.feed = new Feed(source, appender.projections, writer);
  }

  /** Follows the chain until the signal aborts, and rides out a source that fails for a while. */
  async follow(signal: AbortSignal): Promise<void> {
    const { writer } = this;
    for (let failures = 0; !signal.aborted;) {
      try {
        const before = writer.cursor;
        const end = await this.advance(await this.look(signal), undefined, signal);
        failures = 0;
        if (writer.cursor >= end) await this.reachEnd();
        const isIdle = writer.cursor >= end || (writer.cursor === before && !this.wasAbandoned);
        if (isIdle) await pause(this.host.config.source.pollSeconds * 1000, signal);
      } catch (error) {
        if (signal.aborted || !isStarwakeError(error) || !error.retryable || error.code === 'deposed')
          throw error;
        this.host.log.warn(`${error.message} Trying again.`);
        await writer.updateLog((log) => ({
          last_error: storableMessage(error),
          errors_total: log.errors_total + 1,
        }));
        await pause(backOff(++failures, 10_000), signal);
      }
    }
  }

  /** Reads through `options.to`, or to the source's present end. Gives the ledger that it aimed for. */
  async catchUp(signal: AbortSignal): Promise<number> {
    const { writer } = this;
    let extent = await this.look(signal);
    const target = this.options.to ?? extent.ranges.at(-1)?.to ?? writer.cursor;
    if (!writer.isBound)
      throw new StarwakeError(
        'empty_source',
        `The source ${this.source.name} holds no ledgers. Check --lake or --rpc.`,
      );
    for (let idleLooks = 0; ; extent = await this.look(signal)) {
      const before = writer.cursor;
      const end = await this.advance(extent, target, signal);
      if (writer.cursor >= end) await this.reachEnd();
      idleLooks = writer.cursor > before || this.wasAbandoned ? 0 : idleLooks + 1;
      if (writer.cursor >= target || idleLooks >= LOOKS_BEFORE_GIVING_UP) return target;
      if (idleLooks > 0) await pause(LOOK_AGAIN_MS, signal);
    }
  }

  private async look(signal: AbortSignal): Promise<SourceExtent> {
    const { writer, source } = this;
    const extent = await source
      .extent(signal)
      .catch((error: unknown) => Promise.reject(sourceError(source, error)));
    this.host.unrecorded.tip = extent.ranges.at(-1)?.to ?? 0;
    if (!this.hasBound) await bind(this.host, writer, extent, this.options);
    this.hasBound = extent.ranges.length > 0 || this.hasBound;
    checkSource(writer.log, extent);
    const isFirstLook = this.gapPolicy.offered === undefined;
    this.gapPolicy.offered = extent.ranges;
    if (isFirstLook) this.wakeUp.wake();
    return extent;
  }

  /** Reads what the extent offers after the cursor, and gives the source's last ledger. */
  private async advance(extent: SourceExtent, to: number | undefined, signal: AbortSignal): Promise<number> {
    const { writer } = this;
    let end = extent.ranges.at(-1)?.to ?? Infinity;
    const next = extent.ranges.find((range) => range.to > writer.cursor);
    this.wasAbandoned = false;
    if (!writer.isBound) return end;
    if (!next || writer.cursor >= (to ?? Infinity)) {
      await writer.updateLog((log) => ({
        chain_tip_ledger: Math.max(log.chain_tip_ledger, extent.ranges.at(-1)?.to ?? 0),
        mark: checkMarks(log, extent.marks),
        last_error: null,
        updated_at: new Date(),
      }));
      this.host.unrecorded.error = null;
      return end;
    }
    if (next.from > writer.cursor + 1) await this.skip({ from: writer.cursor + 1, to: next.from - 1 }, to);
    if (writer.cursor >= (to ?? Infinity)) return end;

    const { appender, feed } = this;
    this.wasAbandoned = await feed.read({ from: writer.cursor + 1, to, signal }, async (batch, onWrite) => {
      if (!(await appender.append(batch, feed, signal, onWrite))) return false;
      this.host.unrecorded.error = null;
      end = Math.max(end, batch.tip);
      if (batch.to < batch.tip) writer.isCaughtUp = false;
      this.options.onProgress?.({
        subject: 'log',
        ledger: batch.to,
        target: to ?? end,
        events: batch.events.length,
        inputs: batch.events.length + batch.transactions.length + batch.changes.length,
      });
      return true;
    });
    return end;
  }

  private async skip(gap: LedgerRange, to = Infinity): Promise<void> {
    const { config, log } = this.host;
    if (!config.source.skipGaps) throw gapError(gap);
    log.warn(`No source holds ${describeRange(gap)}. Going on, and recording the gap.`);
    await this.appender.skipTo(Math.min(gap.to, to));
    this.wakeUp.wake();
  }

  private async reachEnd(): Promise<void> {
    const { writer } = this;
    if (writer.isCaughtUp) return;
    await this.options.beforeCaughtUp();
    writer.isCaughtUp = true;
    this.wakeUp.wake();
    await this.host.notice('caughtUp', this.options.signal, { ledger: writer.cursor });
  }
}
