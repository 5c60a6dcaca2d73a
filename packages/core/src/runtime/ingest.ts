import { describeRange } from '../chain/ranges.js';
import { isStarwakeError, StarwakeError } from '../errors.js';
import { storableMessage } from '../host/storable-message.js';
import type { LedgerRange } from '../plugin/hooks.js';
import type { Source, SourceExtent } from '../sources/source.js';
import { Appender } from './append.js';
import { readBatches, sourceError } from './batches.js';
import { bind, checkMarks, checkSource, gapError } from './binding.js';
import { finishFirstBackfill } from './indexes.js';
import { backOff, pause } from './pause.js';
import type { Session } from './session.js';

/** Another node behind the same address may be further along, so a run that ends asks a few times. */
const LOOKS_BEFORE_GIVING_UP = 4;
const LOOK_AGAIN_MS = 250;

/** Keeps the log's cursor moving towards the source's end. */
export class Ingester {
  private readonly appender: Appender;
  private hasBound = false;
  /** The last read ended early, to start again with more contracts. */
  private wasAbandoned = false;

  constructor(
    private readonly session: Session,
    private readonly source: Source,
    private readonly bounds: Partial<LedgerRange> = {},
  ) {
    this.appender = new Appender(session);
  }

  /** Follows the chain until the signal aborts, and rides out a source that fails for a while. */
  async follow(signal: AbortSignal): Promise<void> {
    const { session } = this;
    for (let failures = 0; !signal.aborted;) {
      try {
        const before = session.cursor;
        const end = await this.advance(await this.look(signal), undefined, signal);
        failures = 0;
        if (session.cursor >= end) await this.reachEnd();
        const isIdle = session.cursor >= end || (session.cursor === before && !this.wasAbandoned);
        if (isIdle) await pause(session.host.config.source.pollSeconds * 1000, signal);
      } catch (error) {
        if (signal.aborted || !isStarwakeError(error) || !error.retryable || error.code === 'deposed')
          throw error;
        session.host.log.warn(`${error.message} Trying again.`);
        await session.updateLog((log) => ({
          last_error: storableMessage(error),
          errors_total: log.errors_total + 1,
        }));
        await pause(backOff(++failures, 10_000), signal);
      }
    }
  }

  /** Reads through `bounds.to`, or to the source's present end. Gives the ledger that it aimed for. */
  async catchUp(signal: AbortSignal): Promise<number> {
    const { session } = this;
    let extent = await this.look(signal);
    const target = this.bounds.to ?? extent.ranges.at(-1)?.to ?? session.cursor;
    if (!session.isBound)
      throw new StarwakeError(
        'empty_source',
        `The source ${this.source.name} holds no ledgers. Check --lake or --rpc.`,
      );
    for (let idleLooks = 0; ; extent = await this.look(signal)) {
      const before = session.cursor;
      const end = await this.advance(extent, target, signal);
      if (session.cursor >= end) await this.reachEnd();
      idleLooks = session.cursor > before || this.wasAbandoned ? 0 : idleLooks + 1;
      if (session.cursor >= target || idleLooks >= LOOKS_BEFORE_GIVING_UP) return target;
      if (idleLooks > 0) await pause(LOOK_AGAIN_MS, signal);
    }
  }

  private async look(signal: AbortSignal): Promise<SourceExtent> {
    const { session, source } = this;
    const extent = await source
      .extent(signal)
      .catch((error: unknown) => Promise.reject(sourceError(source, error)));
    if (!this.hasBound) await bind(session, extent, this.bounds);
    this.hasBound = extent.ranges.length > 0 || this.hasBound;
    checkSource(session.log, extent);
    const isFirstLook = session.offered === undefined;
    session.offered = extent.ranges;
    if (isFirstLook) session.wake();
    return extent;
  }

  /** Reads what the extent offers after the cursor, and gives the source's last ledger. */
  private async advance(extent: SourceExtent, to: number | undefined, signal: AbortSignal): Promise<number> {
    const { session } = this;
    let end = extent.ranges.at(-1)?.to ?? Infinity;
    const next = extent.ranges.find((range) => range.to > session.cursor);
    this.wasAbandoned = false;
    if (!session.isBound) return end;
    if (!next || session.cursor >= (to ?? Infinity)) {
      await session.updateLog((log) => ({
        chain_tip_ledger: Math.max(log.chain_tip_ledger, extent.ranges.at(-1)?.to ?? 0),
        mark: checkMarks(log, extent.marks),
        last_error: null,
        updated_at: new Date(),
      }));
      return end;
    }
    if (next.from > session.cursor + 1) await this.skip({ from: session.cursor + 1, to: next.from - 1 }, to);
    if (session.cursor >= (to ?? Infinity)) return end;

    const contracts = session.scope;
    const request = {
      from: session.cursor + 1,
      to,
      contracts,
      entries: session.entryCoverage,
      liveFrom: session.log.live_from,
      signal,
    };
    await readBatches(this.source, request, async (batch) => {
      this.wasAbandoned = !(await this.appender.append(batch, request));
      if (this.wasAbandoned) return false;
      end = Math.max(end, batch.tip);
      if (batch.to < batch.tip) session.isCaughtUp = false;
      session.options.onProgress?.({
        subject: 'log',
        ledger: batch.to,
        target: to ?? end,
        events: batch.events.length,
      });
      return true;
    });
    return end;
  }

  private async skip(gap: LedgerRange, to = Infinity): Promise<void> {
    const { config, log } = this.session.host;
    if (!config.source.skipGaps) throw gapError(gap);
    log.warn(`No source holds ${describeRange(gap)}. Going on, and recording the gap.`);
    await this.appender.skipTo(Math.min(gap.to, to));
  }

  private async reachEnd(): Promise<void> {
    const { session } = this;
    if (session.isCaughtUp) return;
    await finishFirstBackfill(session);
    session.isCaughtUp = true;
    session.wake();
    await session.host.notice('caughtUp', session.signal, { ledger: session.cursor });
  }
}
