import { isStarwakeError } from '../base/errors.js';
import { pause, type WakeUp } from '../base/waiting.js';
import type { LogWrite } from '../db/store.js';
import type { Host, RunOptions } from '../host/host.js';
import { describeGap, type Span } from '../log/coverage.js';
import type { GapPolicy } from '../log/gap-policy.js';
import { addHistory } from '../log/history.js';
import { type Need, readNeeds, wantedOf } from '../log/needs.js';
import type { Writer } from '../log/writer.js';
import type { Projections } from '../projection/projections.js';
import { describeRange } from '../stellar/ranges.js';
import type { Source } from '../stellar/source.js';
import type { Batch } from './batch.js';
import { enrich, noticeBatch } from './batch-hooks.js';
import { readBatches } from './batches.js';

export interface FetchOptions extends RunOptions {
  /** Other gaps. Those that span this one's ledgers are filled with it. */
  readonly others: readonly Span[];
  commit<Result>(work: LogWrite<Result>): Promise<Result>;
  /** Called once the log holds this batch. False ends the fetch there. */
  goesOn(batch: Batch, isInVain: boolean): boolean;
}

/** Reads a gap from the source into the log. It ends early where the source does. */
export function fetchHistory(host: Host, source: Source, gap: Span, options: FetchOptions): Promise<void> {
  const { signal } = options;
  const { from, to } = gap;
  const wanted = wantedOf([gap, ...options.others.filter((other) => other.from <= from && to <= other.to)]);
  return readBatches(source, { from, to, wanted, liveFrom: Infinity, signal }, async (batch, onWrite) => {
    void onWrite();
    await noticeBatch(host, batch, signal);
    await enrich(host, batch, signal);
    const commit = await options.commit(async (transaction, log, update) => {
      const { added, counts } = await addHistory(host.store, transaction, log, batch);
      update(counts);
      return { events: added.map(({ event }) => event.raw), cursor: log.last_processed_ledger, plugins: [] };
    });
    await host.notice('afterCommit', undefined, commit);
    options.onProgress?.({ subject: 'log', ledger: batch.to, target: gap.to, events: batch.events.length });
    return options.goesOn(batch, !batch.held.get(gap.kind)?.includes(gap.selection));
  });
}

const OUTAGE_PAUSE_MS = 2000;

/** Fetches what the log lacks behind its cursor: an added contract's past, an earlier start, or a gap. */
export class GapFiller {
  constructor(
    private readonly host: Host,
    private readonly writer: Writer,
    private readonly gapPolicy: GapPolicy,
    private readonly wakeUp: WakeUp,
    private readonly projections: Projections,
    private readonly source: Source,
    private readonly needs: () => Promise<readonly Need[]> = () => readNeeds(host.store),
  ) {}

  /** Says whether there was anything to fetch. */
  async step({ signal, onProgress }: RunOptions): Promise<boolean> {
    const { host, writer, gapPolicy, projections } = this;
    const [gap, ...others] = writer.isBound && gapPolicy.offered ? await this.nearestFirst() : [];
    if (!gap) return false;
    host.log.info(`Fetching ${describeGap(gap)}.`);

    const { wanted } = projections;
    let reached = gap.from - 1;
    try {
      await fetchHistory(host, this.source, gap, {
        signal,
        onProgress,
        others,
        commit: (write) => writer.commit(write),
        goesOn: (batch, isInVain) => {
          reached = batch.to;
          if (isInVain) this.giveUp(gap, batch);
          this.wakeUp.wake();
          // A contract that has just been watched holds its plugin up, and must not queue behind deep history.
          return !isInVain && wanted === projections.wanted;
        },
      });
      if (reached >= gap.from) return true;
    } catch (error) {
      if (signal.aborted || !isStarwakeError(error) || error.code === 'deposed') throw error;
      if (error.retryable && gapPolicy.isFinite) throw error;
      host.log.warn(`Could not fetch ${describeRange({ from: reached + 1, to: gap.to })}. ${error.message}`);
      // Plugins go on waiting through an outage. They would pass a range that is set aside, and lose its rows.
      if (error.retryable) return pause(OUTAGE_PAUSE_MS, signal).then(() => true);
    }
    gapPolicy.setAside({ from: reached + 1, to: gap.to });
    this.wakeUp.wake();
    return true;
  }

  /** Stops asking for what the source has just shown that it cannot give. */
  private giveUp(gap: Span, { from, to, found }: Batch): void {
    const { gapPolicy, writer } = this;
    // The ledgers that are yet to close will come from the same place.
    const rest = { from, to: gap.to >= writer.cursor ? Infinity : gap.to };
    const isSame = ({ kind }: Span): boolean => kind === gap.kind;
    if (gap.kind === 'code' && found.runs) gapPolicy.setAside({ from, to }, isSame, Infinity);
    else if (gap.kind === 'traces' && found.transactions) gapPolicy.setAside(rest, isSame, Infinity);
    else gapPolicy.setAside(rest, ({ kind, selection }) => kind !== 'events' || selection.wasm.length > 0);
  }

  private async nearestFirst(): Promise<Span[]> {
    const { store, reader } = this.host;
    const log = await store.logState();
    const gaps = (await reader.coverage(log)).gaps(await this.needs());
    return (await this.gapPolicy.fetchable(gaps)).sort((a, b) => b.from - a.from);
  }
}
