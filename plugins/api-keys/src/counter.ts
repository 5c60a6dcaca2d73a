import { type Logger, RedisConnection } from '@starwake/core';
import { LRUCache } from 'lru-cache';
import type { RateLimiterRedis } from 'rate-limiter-flexible';

export const WINDOW_MS = 60_000;
const MAX_BUCKETS = 100_000;

interface Count {
  readonly used: number;
  /** When the window ends, in milliseconds since the epoch. */
  readonly resetAt: number;
}

/**
 * Counts requests in windows of a minute. The local count follows the shared one, so neither the loss of
 * Redis nor its return with nothing in it resets a caller's count.
 */
export class Counter {
  private shared?: { redis: RedisConnection; limiter: RateLimiterRedis };
  private readonly local = new LRUCache<string, Count>({ max: MAX_BUCKETS });

  /** Shares the counts between replicas. It waits briefly for Redis, so that the first requests are shared too. */
  async share(url: string, prefix: string, timeoutMs: number, log: Logger): Promise<void> {
    const { RateLimiterRedis } = await import('rate-limiter-flexible');
    const redis = new RedisConnection({
      url,
      log,
      timeoutMs,
      // A write, since a full or read-only Redis still answers a ping.
      prepare: () => limiter.consume('probe'),
      messages: {
        down: 'Until it does, each process counts requests alone.',
        up: 'rate limits are shared again.',
      },
    });
    // It only counts: limits differ from key to key, so the caller compares.
    const limiter: RateLimiterRedis = new RateLimiterRedis({
      storeClient: redis.client,
      keyPrefix: `${prefix}limits`,
      points: Number.MAX_SAFE_INTEGER,
      duration: WINDOW_MS / 1000,
    });
    this.shared = { redis, limiter };
    await redis.waitForConnection();
  }

  close(): void {
    this.shared?.redis.close();
  }

  async add(bucket: string): Promise<Count> {
    const { used, resetAt } = this.current(bucket);
    const own = { used: used + 1, resetAt };
    this.local.set(bucket, own);

    const shared = await this.addShared(bucket);
    if (!shared || shared.used < own.used) return own;
    if (shared.used >= this.current(bucket).used) this.local.set(bucket, shared);
    return shared;
  }

  private async addShared(bucket: string): Promise<Count | undefined> {
    if (!this.shared) return undefined;
    const { redis, limiter } = this.shared;
    const result = await redis.attempt(() => limiter.consume(bucket));
    return result && { used: result.consumedPoints, resetAt: Date.now() + result.msBeforeNext };
  }

  private current(bucket: string): Count {
    const now = Date.now();
    const count = this.local.get(bucket);
    return count && count.resetAt > now ? count : { used: 0, resetAt: now + WINDOW_MS };
  }
}
