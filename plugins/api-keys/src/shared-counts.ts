import { once } from 'node:events';
import type { Logger } from '@starwake/core';
import { Redis } from 'ioredis';
import { RateLimiterRedis } from 'rate-limiter-flexible';

const RETRY_MS = 1000;

export interface Count {
  readonly used: number;
  /** When the window ends, in milliseconds since the epoch. */
  readonly resetAt: number;
}

/** The counts that replicas share. After a failure no request waits for Redis until it has answered again. */
export class SharedCounts {
  private readonly redis: Redis;
  private readonly limiter: RateLimiterRedis;
  private state: 'connecting' | 'up' | 'down' | 'closed' = 'connecting';
  private readonly probe = setInterval(() => void this.recover(), RETRY_MS).unref();

  constructor(
    url: string,
    windowMs: number,
    private readonly timeoutMs: number,
    private readonly log: Logger,
  ) {
    this.redis = new Redis(url, {
      commandTimeout: timeoutMs,
      socketTimeout: timeoutMs + 2 * RETRY_MS,
      disconnectTimeout: 100,
      enableOfflineQueue: false,
      autoResendUnfulfilledCommands: false,
      maxRetriesPerRequest: 0,
      retryStrategy: () => RETRY_MS,
    }).on('error', (error) => this.fail(error));
    // It only counts: limits differ from key to key, so the caller compares.
    this.limiter = new RateLimiterRedis({
      storeClient: this.redis,
      keyPrefix: 'starwake:limits',
      points: Number.MAX_SAFE_INTEGER,
      duration: windowMs / 1000,
    });
  }

  /** Waits briefly for the connection, so that the first requests are shared too. */
  async open(): Promise<void> {
    try {
      await once(this.redis, 'ready', { signal: AbortSignal.timeout(this.timeoutMs + 2 * RETRY_MS) });
      this.state = 'up';
    } catch (error) {
      this.fail(error);
    }
  }

  /** Undefined while Redis is away. */
  async add(bucket: string): Promise<Count | undefined> {
    if (this.state !== 'up') return undefined;
    try {
      const { consumedPoints, msBeforeNext } = await this.limiter.consume(bucket);
      return { used: consumedPoints, resetAt: Date.now() + msBeforeNext };
    } catch (error) {
      this.fail(error);
      return undefined;
    }
  }

  close(): void {
    this.state = 'closed';
    clearInterval(this.probe);
    this.redis.disconnect();
  }

  private fail(error: unknown): void {
    if (this.state === 'down' || this.state === 'closed') return;
    this.state = 'down';
    // The error itself can carry the command that sent the password.
    const reason = error instanceof Error ? error.message : String(error);
    this.log.warn({ reason }, 'Redis is not answering. Until it does, each process counts requests alone.');
  }

  private async recover(): Promise<void> {
    if (this.state !== 'down') return;
    // A write, since a full or read-only Redis still answers a ping.
    const answer = await this.limiter.consume('probe').catch(() => undefined);
    if (!answer || this.state !== 'down') return;
    this.state = 'up';
    this.log.info('Redis is back, and rate limits are shared again.');
  }
}
