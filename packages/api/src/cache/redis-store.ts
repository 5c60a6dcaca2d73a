import { randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { RedisConnection } from '@starwake/core';
import type { Indexer } from '@starwake/core/internal';
import { allTag, type Answer, type CacheKey, type CacheStore } from './store.js';

/** How long a replica waits for a commit's announcement before it treats it as lost. */
const announcementMs = 500;

/**
 * The cache that replicas share. It never throws, and after any failure it stays out of use until it has
 * been emptied, since invalidations may have been lost meanwhile.
 */
export class RedisStore implements CacheStore {
  private readonly redis: RedisConnection;
  private readonly prefix: string;
  /** Another process's latest revision, until its announcement shows in Redis. */
  private awaited?: number;

  constructor(
    url: string,
    private readonly indexer: Indexer,
  ) {
    // Deployments can share a Redis. The braces keep one deployment's keys in one slot of a cluster.
    this.prefix = `starwake:{${indexer.id}}:cache:`;
    this.redis = new RedisConnection({
      url,
      log: indexer.log,
      timeoutMs: 250,
      prepare: async () => this.empty((await indexer.revision()).revision),
      messages: {
        down: 'Each process keeps its own response cache until it is back.',
        up: 'the response cache is shared again.',
      },
    });
  }

  /** Whether every commit that this process knows of has been announced. */
  get trusted(): boolean {
    return this.redis.isUp && this.awaited === undefined;
  }

  async lookUp({ key, tags, ttlMs }: CacheKey): Promise<{ stamp: string; answer?: Answer }> {
    const found = await this.redis.attempt(async () => {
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
    await this.redis.attempt(() =>
      this.run(storeScript, ['index', `answer:${key}`, ...tagKeys(tags)], values),
    );
  }

  async size(): Promise<number> {
    return (
      (await this.redis.attempt(() => this.redis.client.zcount(`${this.prefix}index`, Date.now(), '+inf'))) ??
      0
    );
  }

  /** Tells the replicas of a commit made here, even one that makes nothing stale. */
  async announce(revision: number, tags: readonly string[]): Promise<void> {
    await this.redis.write(() =>
      this.run(announceScript, ['revision', ...tagKeys([allTag, ...tags])], [revision]),
    );
  }

  /**
   * Another process has committed. It may have died since, or be cut off from Redis, so the cache is out
   * of use until the commit's announcement shows, and is emptied if it does not.
   */
  async expectAnnouncement(revision: number): Promise<void> {
    this.awaited = revision;
    await this.redis.write(async () => (await this.sawAnnouncement(revision)) || this.empty(revision));
    if (this.awaited === revision) this.awaited = undefined;
  }

  close(): void {
    this.redis.close();
  }

  private async sawAnnouncement(revision: number): Promise<boolean> {
    for (let wait = 5; wait < announcementMs; wait *= 2) {
      if (Number(await this.redis.client.get(`${this.prefix}revision`)) >= revision) return true;
      await sleep(wait);
    }
    return false;
  }

  private async empty(revision: number): Promise<void> {
    await this.run(emptyScript, ['revision', ...tagKeys([allTag])], [revision]);
  }

  private run(script: string, keys: string[], values: (string | number)[]): Promise<unknown> {
    return this.redis.client.eval(script, keys.length, [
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
