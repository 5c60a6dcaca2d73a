import { describeRange } from '../chain/ranges.js';
import { describeScope, includesScope, membershipOf } from '../chain/scope.js';
import { isStarwakeError } from '../errors.js';
import type { Scope, Source } from '../sources/source.js';
import type { ContractRange } from '../status.js';
import { addHistory } from '../store/history.js';
import { Holdings } from '../store/holdings.js';
import { readNeed } from '../store/read-status.js';
import { type Batch, enrich, readBatches } from './batches.js';
import type { Session } from './session.js';

const SET_ASIDE_MS = 60_000;

function narrow(scope: Scope, to: Scope): Scope {
  return scope === 'all' ? to : scope.filter(membershipOf(to));
}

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
      [session.setAside, this.retryAt] = [[], Infinity];
    const gap = session.isBound && session.offered ? await this.nextGap() : undefined;
    if (!gap) return false;
    session.host.log.info(`Fetching ${describeRange(gap)} for ${describeScope(gap.contracts)}.`);

    const { scope } = session;
    const entries = session.entryCoverage.map(({ kind, contracts }) => ({
      kind,
      contracts: narrow(contracts, gap.contracts),
    }));
    let reached = gap.from - 1;
    try {
      await readBatches(this.source, { ...gap, entries, liveFrom: Infinity, signal }, async (batch) => {
        await this.store(batch);
        reached = batch.to;
        session.options.onProgress?.({
          subject: 'log',
          ledger: batch.to,
          target: gap.to,
          events: batch.events.length,
        });
        // A contract that has just been watched holds its plugin up, and must not queue behind deep history.
        return includesScope(scope, session.scope);
      });
      if (reached >= gap.from) return true;
    } catch (error) {
      if (signal.aborted || !isStarwakeError(error) || error.code === 'deposed') throw error;
      session.host.log.warn(
        `${describeRange({ from: reached + 1, to: gap.to })} could not be fetched. ${error.message}`,
      );
    }
    session.setAside = [...session.setAside, { from: reached + 1, to: gap.to }];
    this.retryAt = Math.min(this.retryAt, Date.now() + SET_ASIDE_MS);
    session.wake();
    return true;
  }

  /** The one nearest to the cursor. */
  private async nextGap(): Promise<ContractRange | undefined> {
    const { session } = this;
    const log = await session.store.logState();
    const gaps = (await Holdings.load(session.store, log)).gaps(await readNeed(session.store, log));
    const queued = gaps.length > 0 ? await session.queued() : [];
    return gaps
      .flatMap((gap) => session.fetchable(gap, queued).map((part) => ({ ...gap, ...part })))
      .sort((a, b) => b.from - a.from)[0];
  }

  private async store(batch: Batch): Promise<void> {
    const { session } = this;
    const { host, signal } = session;
    await host.notice(
      'batch',
      signal,
      Object.freeze({ from: batch.from, to: batch.to, events: batch.events }),
    );
    await enrich(host, batch, signal);
    const events = await session.commit(async (transaction, log, update) => {
      const { added, counts } = await addHistory(session.store, transaction, log, batch);
      update(counts);
      return added.map(({ event }) => event.raw);
    });
    session.wake();
    const commit = { events, cursor: session.cursor, plugins: [] };
    await host.notice('afterCommit', undefined, commit);
  }
}
