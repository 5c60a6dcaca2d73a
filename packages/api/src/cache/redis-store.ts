import { randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Indexer, messageOf } from '@starwake/core/internal';
import { Redis } from 'ioredis';
import { allTag, type Answer, type CacheKey, type CacheStore } from './store.js';

const commandTimeoutMs = 250;
const retryMs = 500;
/** How long a replica waits to hear of a commit through Redis before it presumes that it never will. */
const announcementMs = 500;

/**
 * The cache that replicas share. It never throws, and after any failure it stays out of use until it has
 * been emptied, since invalidations may have been lost meanwhile.
 */
export class RedisStore implements CacheStore {
  private readonly redis: Redis;
  private readonly prefix: string;
  private state: 'connecting' | 'up' | 'down' | 'closed' = 'connecting';
  private recovering = false;
  /** Counts the commits that were not announced, so that a recovery can tell if it overlapped one. */
  private missed = 0;
  /** Another process's latest revision, until Redis is known to have heard of it. */
  private awaited?: number;
  private readonly retry = setInterval(() => void this.recover(), retryMs).unref();

  constructor(
    url: string,
    private readonly indexer: Indexer,
  ) {
    // Deployments can share a Redis. The braces keep one deployment's keys in one slot of a cluster.
    this.prefix = `starwake:{${indexer.id}}:cache:`;
    this.redis = new Redis(url, {
      commandTimeout: commandTimeoutMs,
      socketTimeout: 2000,
      disconnectTimeout: 100,
      enableOfflineQueue: false,
      autoResendUnfulfilledCommands: false,
      maxRetriesPerRequest: 0,
      retryStrategy: () => retryMs,
    })
      .on('ready', () => void this.recover())
      .on('error', (error) => this.fail(error))
      .on('close', () => this.fail('the connection closed'));
  }

  /** Whether it has heard of every commit that this process knows of. */
  get trusted(): boolean {
    return this.state === 'up' && this.awaited === undefined;
  }

  async lookUp({ key, tags, ttlMs }: CacheKey): Promise<{ stamp: string; answer?: Answer }> {
    const found = await this.attempt(async () => {
      const reply = await this.run(
        lookUpScript,
        [`answer:${key}`, ...tagKeys(tags)],
        [token(), ttlMs + 60_000],
      );
      const [stamp, text] = reply as [string, string | null];
      return { stamp, answer: text ? (JSON.parse(text) as Answer) : undefined };
    });
    // A stamp that nothing will ever match.
    return found ?? { stamp: token() };
  }

  async store({ key, tags, ttlMs }: CacheKey, stamp: string, answer: Answer): Promise<void> {
    const values = [stamp, JSON.stringify(answer), ttlMs, Date.now(), this.indexer.config.api.cacheEntries];
    await this.attempt(() => this.run(storeScript, ['index', `answer:${key}`, ...tagKeys(tags)], values));
  }

  async size(): Promise<number> {
    return (await this.attempt(() => this.redis.zcount(`${this.prefix}index`, Date.now(), '+inf'))) ?? 0;
  }

  /** Tells the replicas of a commit made here, even one that makes nothing stale. */
  async announce(revision: number, tags: readonly string[]): Promise<void> {
    if (this.state !== 'up') this.missed++;
    await this.attempt(() =>
      this.run(announceScript, ['revision', ...tagKeys([allTag, ...tags])], [revision]),
    );
  }

  /**
   * Another process has committed. It may have died since, or be cut off from Redis, so the cache is out
   * of use until the commit's announcement shows, and is emptied if it does not.
   */
  async expectAnnouncement(revision: number): Promise<void> {
    if (this.state !== 'up') this.missed++;
    this.awaited = revision;
    await this.attempt(async () => (await this.sawAnnouncement(revision)) || this.empty(revision));
    if (this.awaited === revision) this.awaited = undefined;
  }

  close(): void {
    this.state = 'closed';
    clearInterval(this.retry);
    this.redis.disconnect();
  }

  private async sawAnnouncement(revision: number): Promise<boolean> {
    for (let wait = 5; wait < announcementMs; wait *= 2) {
      if (Number(await this.redis.get(`${this.prefix}revision`)) >= revision) return true;
      await sleep(wait);
    }
    return false;
  }

  private async empty(revision: number): Promise<void> {
    await this.run(emptyScript, ['revision', ...tagKeys([allTag])], [revision]);
  }

  private async recover(): Promise<void> {
    if (this.state === 'up' || this.recovering || this.redis.status !== 'ready') return;
    this.recovering = true;
    try {
      for (let covered = -1; covered !== this.missed;) {
        covered = this.missed;
        await this.empty((await this.indexer.revision()).revision);
      }
      if (this.state === 'down')
        this.indexer.log.info('Redis is back, and the response cache is shared again.');
      if (this.state !== 'closed') this.state = 'up';
    } catch (error) {
      this.fail(error);
    } finally {
      this.recovering = false;
    }
  }

  private async attempt<Result>(work: () => Promise<Result>): Promise<Result | undefined> {
    if (this.state !== 'up') return undefined;
    try {
      return await work();
    } catch (error) {
      this.fail(error);
      return undefined;
    }
  }

  private fail(error: unknown): void {
    this.missed++;
    if (this.state === 'down' || this.state === 'closed') return;
    this.state = 'down';
    this.indexer.log.warn(
      `Redis is not answering (${messageOf(error)}). Each process keeps its own response cache until it is back.`,
    );
  }

  private run(script: string, keys: string[], values: (string | number)[]): Promise<unknown> {
    return this.redis.eval(script, keys.length, [
      ...keys.map((key) => this.prefix + key),
      ...values.map(String),
    ]);
  }
}

function tagKeys(tags: readonly string[]): string[] {
  return tags.map((tag) => `tag:${tag}`);
}

function token(): string {
  return randomBytes(9).toString('base64');
}

// These are Lua scripts, because checking a stamp and acting on it must be one step.

/** KEYS: the entry, then its tags. ARGV: a new token, and how long tokens must last. Gives stamp and answer. */
const lookUpScript = `
local stamp = ''
for i = 2, #KEYS do
  redis.call('set', KEYS[i], ARGV[1], 'NX')
  if redis.call('pttl', KEYS[i]) < tonumber(ARGV[2]) then redis.call('pexpire', KEYS[i], 2 * ARGV[2]) end
  stamp = stamp .. redis.call('get', KEYS[i])
end
local entry = redis.call('hmget', KEYS[1], 'stamp', 'answer')
return { stamp, entry[1] == stamp and entry[2] }`;

/** KEYS: the index by expiry, the entry, then its tags. ARGV: stamp, answer, TTL, now, and most entries. */
const storeScript = `
local stamp = ''
for i = 3, #KEYS do stamp = stamp .. (redis.call('get', KEYS[i]) or '') end
if stamp ~= ARGV[1] then return end
redis.call('hset', KEYS[2], 'stamp', stamp, 'answer', ARGV[2])
redis.call('pexpire', KEYS[2], ARGV[3])
redis.call('zremrangebyscore', KEYS[1], '-inf', ARGV[4])
redis.call('zadd', KEYS[1], ARGV[4] + ARGV[3], KEYS[2])
if redis.call('pttl', KEYS[1]) < tonumber(ARGV[3]) then redis.call('pexpire', KEYS[1], ARGV[3]) end
while redis.call('zcard', KEYS[1]) > tonumber(ARGV[5]) do
  redis.call('del', redis.call('zpopmin', KEYS[1])[1])
end`;

/** KEYS: the last revision announced, the tag that every entry has, then the stale tags. ARGV: this revision. */
const announceScript = `
local last = tonumber(redis.call('get', KEYS[1]) or -1)
if tonumber(ARGV[1]) > last + 1 then redis.call('del', KEYS[2]) end
for i = 3, #KEYS do redis.call('del', KEYS[i]) end
if tonumber(ARGV[1]) > last then redis.call('set', KEYS[1], ARGV[1], 'EX', 86400) end`;

/** KEYS: the last revision announced, and the tag that every entry has. ARGV: a revision that has committed. */
const emptyScript = `
redis.call('del', KEYS[2])
redis.call('set', KEYS[1], ARGV[1], 'EX', 86400)`;
