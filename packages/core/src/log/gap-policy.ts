import { queuedRanges } from '../db/core-tables.js';
import type { Store } from '../db/store.js';
import { intersectRanges, type LedgerRange, subtractRanges } from '../stellar/ranges.js';
import type { Span } from './coverage.js';

const RETRY_MS = 60_000;

/** Decides which gaps in the log this process can fill, and which are worth waiting for. */
export class GapPolicy {
  /** What the source had when it was last asked. Undefined before its first answer. */
  offered: readonly LedgerRange[] | undefined;
  /** What the source offers but has not delivered: nothing of a corrupt file, or not every kind of input. */
  private failed: (LedgerRange & { readonly concerns: (gap: Span) => boolean; readonly until: number })[] =
    [];

  constructor(
    private readonly store: Store,
    hasSource: boolean,
    /** True for a run that ends, which cannot wait for workers or for a second try. */
    readonly isFinite: boolean,
  ) {
    this.offered = hasSource ? undefined : [];
  }

  /** Stops asking the source for these ledgers for a while. */
  setAside({ from, to }: LedgerRange, concerns: (gap: Span) => boolean = () => true, forMs = RETRY_MS): void {
    this.failed.push({ from, to, concerns, until: this.isFinite ? Infinity : Date.now() + forMs });
  }

  /** The parts of these gaps that this process can fetch, and that no worker has been asked for. */
  async fetchable(gaps: readonly Span[]): Promise<Span[]> {
    this.failed = this.failed.filter(({ until }) => Date.now() < until);
    const queued = await this.queued(gaps);
    return gaps.flatMap((gap) => this.partsToFetch(gap, queued).map((part) => ({ ...gap, ...part })));
  }

  /** The parts of these gaps that someone is about to fill. */
  async expected(gaps: readonly Span[]): Promise<LedgerRange[]> {
    const queued = await this.queued(gaps);
    return gaps.flatMap((gap) => intersectRanges(gap, [...this.partsToFetch(gap, queued), ...queued]));
  }

  private partsToFetch(gap: Span, queued: readonly LedgerRange[]): LedgerRange[] {
    const failed = this.failed.filter(({ concerns }) => concerns(gap));
    return intersectRanges(gap, this.offered ?? [gap]).flatMap((part) =>
      subtractRanges(part, [...failed, ...queued]),
    );
  }

  private async queued(gaps: readonly Span[]): Promise<LedgerRange[]> {
    if (this.isFinite || gaps.length === 0) return [];
    return (await this.store.rows(queuedRanges)).map((row) => ({ from: row.from_ledger, to: row.to_ledger }));
  }
}
