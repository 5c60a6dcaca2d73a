import { describeRange } from '../chain/ranges.js';
import { includesScope } from '../chain/scope.js';
import { isStarwakeError } from '../errors.js';
import { pause } from '../runtime/pause.js';
import type { Session } from '../runtime/session.js';
import type { Source } from '../sources/source.js';
import { describeGap, type Gap, Holdings } from '../store/holdings.js';
import { readNeeds } from '../store/read-status.js';
import { fetchHistory } from './fetch.js';

const OUTAGE_PAUSE_MS = 2000;
const SET_ASIDE_MS = 60_000;

/** Fetches what the log lacks behind its cursor: an added contract's past, an earlier start, or a gap. */
export class Filler {
  private retryAt = Infinity;

  constructor(
    private readonly session: Session,
    private readonly source: Source,
  ) {}

  /** Says whether there was anything to fetch. */
  async step(signal: AbortSignal): Promise<boolean> {
    const { session } = this;
    if (Date.now() >= this.retryAt && !session.options.isFinite)
      [session.setAside, session.withoutEntries, this.retryAt] = [[], [], Infinity];
    const gap = session.isBound && session.offered ? await this.nextGap() : undefined;
    if (!gap) return false;
    session.host.log.info(`Fetching ${describeGap(gap)}.`);

    const { scope } = session;
    let reached = gap.from - 1;
    try {
      await fetchHistory(session.host, this.source, gap, {
        signal,
        onProgress: session.options.onProgress,
        entries: session.entryCoverage,
        commit: (write) => session.commit(write),
        goesOn: ({ from, to, lacksEntries }) => {
          reached = to;
          const isInVain = lacksEntries && gap.kind !== 'events';
          if (isInVain) {
            // The ledgers that are yet to close will come from the same place.
            const end = gap.to >= session.cursor ? Infinity : gap.to;
            session.withoutEntries = [...session.withoutEntries, { from, to: end }];
            this.retryAt = Math.min(this.retryAt, Date.now() + SET_ASIDE_MS);
          }
          session.wake();
          // A contract that has just been watched holds its plugin up, and must not queue behind deep history.
          return !isInVain && includesScope(scope, session.scope);
        },
      });
      if (reached >= gap.from) return true;
    } catch (error) {
      if (signal.aborted || !isStarwakeError(error) || error.code === 'deposed') throw error;
      if (error.retryable && session.options.isFinite) throw error;
      session.host.log.warn(
        `Could not fetch ${describeRange({ from: reached + 1, to: gap.to })}. ${error.message}`,
      );
      // Plugins go on waiting through an outage. They would pass a range that is set aside, and lose its rows.
      if (error.retryable) return pause(OUTAGE_PAUSE_MS, signal).then(() => true);
    }
    session.setAside = [...session.setAside, { from: reached + 1, to: gap.to }];
    this.retryAt = Math.min(this.retryAt, Date.now() + SET_ASIDE_MS);
    session.wake();
    return true;
  }

  /** The one nearest to the cursor. */
  private async nextGap(): Promise<Gap | undefined> {
    const { session } = this;
    const log = await session.store.logState();
    const gaps = (await Holdings.load(session.store, log)).gaps(await readNeeds(session.store, log));
    const queued = gaps.length > 0 ? await session.queued() : [];
    return gaps
      .flatMap((gap) => session.fetchable(gap, queued).map((part) => ({ ...gap, ...part })))
      .sort((a, b) => b.from - a.from)[0];
  }
}
