import { LRUCache } from 'lru-cache';
import type { Count, SharedCounts } from './shared-counts.js';

export const WINDOW_MS = 60_000;
const MAX_BUCKETS = 100_000;

/**
 * Counts requests in windows of a minute. The local count follows the shared one, so neither the loss of
 * Redis nor its return with nothing in it hands a caller a new allowance.
 */
export class Counter {
  shared?: SharedCounts;
  private readonly local = new LRUCache<string, Count>({ max: MAX_BUCKETS });

  async add(bucket: string): Promise<Count> {
    const { used, resetAt } = this.current(bucket);
    const own = { used: used + 1, resetAt };
    this.local.set(bucket, own);

    const shared = await this.shared?.add(bucket);
    if (!shared || shared.used < own.used) return own;
    if (shared.used >= this.current(bucket).used) this.local.set(bucket, shared);
    return shared;
  }

  private current(bucket: string): Count {
    const now = Date.now();
    const count = this.local.get(bucket);
    return count && count.resetAt > now ? count : { used: 0, resetAt: now + WINDOW_MS };
  }
}
