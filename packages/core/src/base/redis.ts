import { createRequire } from 'node:module';
import type * as IoRedis from 'ioredis';
import { messageOf } from './errors.js';
import type { Logger } from './logger.js';

const RETRY_MS = 500;
/** How much longer than a command a silent socket is waited for. */
const SOCKET_MARGIN_MS = 2000;

export interface RedisOptions {
  readonly url: string;
  readonly log: Logger;
  /** A slower command counts as a failure. */
  readonly timeoutMs: number;
  /** Must succeed before the connection is used: at the start, and again after every failure. */
  prepare(): Promise<unknown>;
  /** Logged once for each outage: a sentence on what happens meanwhile, and the end of "Redis is back, and". */
  readonly messages: { readonly down: string; readonly up: string };
}

/**
 * A connection to Redis for a feature that can do without it. After a failure, nothing waits for Redis until
 * it has answered again.
 */
export class RedisConnection {
  /** Send commands inside `attempt` or `prepare`, which handle their failures. */
  readonly client: IoRedis.Redis;
  private state: 'connecting' | 'up' | 'down' | 'closed' = 'connecting';
  private preparing = false;
  private missedWrites = 0;
  private onFirstResult?: () => void;
  private readonly retry = setInterval(() => void this.recover(), RETRY_MS).unref();

  constructor(private readonly options: RedisOptions) {
    // Loaded here, since most processes have no Redis.
    const { Redis } = createRequire(import.meta.url)('ioredis') as typeof IoRedis;
    this.client = new Redis(options.url, {
      commandTimeout: options.timeoutMs,
      socketTimeout: options.timeoutMs + SOCKET_MARGIN_MS,
      disconnectTimeout: 100,
      enableOfflineQueue: false,
      autoResendUnfulfilledCommands: false,
      maxRetriesPerRequest: 0,
      retryStrategy: () => RETRY_MS,
    })
      .on('ready', () => void this.recover())
      .on('error', (error) => this.fail(error))
      .on('close', () => this.fail('the connection closed'));
  }

  get isUp(): boolean {
    return this.state === 'up';
  }

  /** Waits briefly for the first connection to succeed or fail. */
  async waitForConnection(): Promise<void> {
    if (this.state !== 'connecting') return;
    const timer = setTimeout(() => this.fail('no connection'), this.options.timeoutMs + SOCKET_MARGIN_MS);
    await new Promise<void>((resolve) => (this.onFirstResult = resolve));
    clearTimeout(timer);
  }

  /** Gives undefined while Redis is down, or if the work fails. It never throws. */
  async attempt<Result>(work: () => Promise<Result>): Promise<Result | undefined> {
    if (!this.isUp) return undefined;
    try {
      return await work();
    } catch (error) {
      this.fail(error);
      return undefined;
    }
  }

  /** Like `attempt`, for a write whose loss `prepare` repairs: a `prepare` in progress then runs again. */
  async write(work: () => Promise<unknown>): Promise<void> {
    if (!this.isUp) this.missedWrites++;
    await this.attempt(work);
  }

  close(): void {
    this.state = 'closed';
    this.onFirstResult?.();
    clearInterval(this.retry);
    this.client.disconnect();
  }

  private async recover(): Promise<void> {
    if (this.state === 'up' || this.preparing || this.client.status !== 'ready') return;
    this.preparing = true;
    try {
      for (let covered = -1; covered !== this.missedWrites;) {
        covered = this.missedWrites;
        await this.options.prepare();
      }
      if (this.state === 'down') this.options.log.info(`Redis is back, and ${this.options.messages.up}`);
      if (this.state !== 'closed') this.state = 'up';
      this.onFirstResult?.();
    } catch (error) {
      this.fail(error);
    } finally {
      this.preparing = false;
    }
  }

  private fail(error: unknown): void {
    this.missedWrites++;
    if (this.state === 'down' || this.state === 'closed') return;
    this.state = 'down';
    this.onFirstResult?.();
    // Only the message, since the error itself can carry the command that sent the password.
    this.options.log.warn(`Redis is not answering (${messageOf(error)}). ${this.options.messages.down}`);
  }
}
