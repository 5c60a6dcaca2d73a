import { queuedRanges } from '../db/core-tables.js';
import type { Store } from '../db/store.js';
import { intersectRanges, type LedgerRange, subtractRanges } from '../stellar/ranges.js';
import type { Gap } from './coverage.js';

const RETRY_MS = 60_000;

/** Decides which gaps in the log this process can fill, and which are worth waiting for. */
export class GapPolicy {
  /** What the source had when it was last asked. Undefined before its first answer. */
  offered: readonly LedgerRange[] | undefined;
  /** What the source offers but has not delivered: nothing of a corrupt file, or no entry changes. */
  private failed: (LedgerRange & { readonly onlyEntries: boolean })[] = [];
  private retryAt = Infinity;

  constructor(
    private readonly store: Store,
    hasSource: boolean,
    /** True for a run that ends, which cannot wait for workers or for a second try. */
    readonly isFinite: boolean,
  ) {
    this.offered = hasSource ? undefined : [];
  }

  /** Stops asking the source for these ledgers for a while. */
  setAside(range: LedgerRange, onlyEntries = false): void {
    this.failed.push({ ...range, onlyEntries });
    if (!this.isFinite) this.retryAt = Math.min(this.retryAt, Date.now() + RETRY_MS);
  }

  /** The parts of these gaps that this process can fetch, and that no worker has been asked for. */
  async fetchable(gaps: readonly Gap[]): Promise<Gap[]> {
    if (Date.now() >= this.retryAt) [this.failed, this.retryAt] = [[], Infinity];
    const queued = await this.queued(gaps);
    return gaps.flatMap((gap) => this.partsToFetch(gap, queued).map((part) => ({ ...gap, ...part })));
  }

  /** The parts of these gaps that someone is about to fill. */
  async expected(gaps: readonly Gap[]): Promise<LedgerRange[]> {
    const queued = await this.queued(gaps);
    return gaps.flatMap((gap) => intersectRanges(gap, [...this.partsToFetch(gap, queued), ...queued]));
  }

  private partsToFetch(gap: Gap, queued: readonly LedgerRange[]): LedgerRange[] {
    const failed = this.failed.filter(({ onlyEntries }) => !onlyEntries || gap.kind !== 'events');
    return intersectRanges(gap, this.offered ?? [gap]).flatMap((part) =>
      subtractRanges(part, [...failed, ...queued]),
    );
  }

  private async queued(gaps: readonly Gap[]): Promise<LedgerRange[]> {
    if (this.isFinite || gaps.length === 0) return [];
    return (await this.store.rows(queuedRanges)).map((row) => ({ from: row.from_ledger, to: row.to_ledger }));
  }
}
