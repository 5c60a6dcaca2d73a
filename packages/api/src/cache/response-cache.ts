import { hash } from 'node:crypto';
import { type RequestContext, type Route, toJsonText } from '@starwake/core';
import type { Indexer } from '@starwake/core/internal';
import type { ApiMetrics } from '../metrics.js';
import type { RouteInput } from '../validation/input.js';
import { RedisStore } from './redis-store.js';
import {
  allTag,
  type Answer,
  type CacheKey,
  type CacheStore,
  LocalStore,
  maxAnswerLength,
  staleTags,
  tagOf,
} from './store.js';

type Compute = () => Promise<Answer | Response>;

/** Keeps the answers of routes that ask for it: in Redis while that can be trusted, and otherwise here. */
export class ResponseCache {
  private readonly local: LocalStore;
  private readonly redis?: RedisStore;
  private readonly enabled: boolean;
  private readonly computing = new Map<string, ReturnType<Compute>>();
  private pendingCommits = 0;
  private readonly detach: (() => void)[];

  constructor(
    private readonly indexer: Indexer,
    private readonly metrics: ApiMetrics,
    /** The latest revision whose invalidations have been applied to the local store. */
    private revision: number,
  ) {
    const { api, redis } = indexer.config;
    this.enabled = api.cacheEntries > 0;
    this.local = new LocalStore(api.cacheEntries);
    if (redis) this.redis = new RedisStore(redis, indexer);
    this.detach = [
      indexer.onLocalCommit(async (commit, revision) => {
        const tags = staleTags(commit);
        this.local.invalidate(revision > this.revision + 1 ? [allTag] : tags);
        this.revision = Math.max(this.revision, revision);
        await this.redis?.announce(revision, tags);
      }),
      indexer.database.onCommit(() => void this.syncWithOtherProcesses()),
    ];
  }

  /** Errors, a 404 among them, are thrown past the cache, and a `Response` is passed on as it is. */
  async through(route: Route, request: RequestContext & RouteInput, compute: Compute): ReturnType<Compute> {
    const cacheKey = this.enabled ? cacheKeyOf(route, request) : undefined;
    if (!cacheKey) return compute();

    const store = this.currentStore();
    const { stamp, answer } = await store.lookUp(cacheKey);
    // After an invalidation, concurrent requests for one answer share a single computation.
    const computationKey = cacheKey.key + stamp;
    const pending = this.computing.get(computationKey);
    const shared = answer ?? (pending && (await pending.catch(() => undefined)));
    const hit = shared !== undefined && !(shared instanceof Response);
    request.setHeader('X-Cache', hit ? 'hit' : 'miss');
    (hit ? this.metrics.cacheHits : this.metrics.cacheMisses).inc();
    if (hit) return shared;

    const computation = compute();
    this.computing.set(computationKey, computation);
    try {
      const result = await computation;
      if (!(result instanceof Response) && result.json.length <= maxAnswerLength) {
        await store.store(cacheKey, stamp, result);
      }
      return result;
    } finally {
      this.computing.delete(computationKey);
    }
  }

  size(): Promise<number> {
    return this.currentStore().size();
  }

  close(): void {
    for (const detach of this.detach) detach();
    this.redis?.close();
  }

  /** The database says that another process has changed rows, but not which. */
  private async syncWithOtherProcesses(): Promise<void> {
    if (++this.pendingCommits > 1) return;
    while (this.pendingCommits > 0) {
      const covered = this.pendingCommits;
      // While the database is out of reach, an answer's time to live bounds how stale it gets.
      const stored = await this.indexer.revision().catch(() => undefined);
      if (stored && !stored.isOwn && stored.revision > this.revision) {
        this.revision = stored.revision;
        this.local.invalidate([allTag]);
        void this.redis?.expectAnnouncement(stored.revision);
      }
      this.pendingCommits -= covered;
    }
  }

  private currentStore(): CacheStore {
    return this.redis?.trusted ? this.redis : this.local;
  }
}

function cacheKeyOf(
  { plugin, method, options }: Route,
  request: RequestContext & RouteInput,
): CacheKey | undefined {
  if (!options.cache || options.cache.ttlSeconds <= 0) return undefined;
  // The URL rather than the checked input, since a handler may read parameters that it did not declare.
  const search = new URLSearchParams(request.url.searchParams);
  search.sort();
  const identity = [
    plugin,
    method,
    request.url.pathname,
    search.toString(),
    request.body,
    request.caller.admin,
  ];
  const named = options.cache.tags?.(request) ?? [];
  return {
    key: hash('sha256', toJsonText(identity), 'base64url'),
    tags: [allTag, tagOf(plugin), ...named.map((name) => tagOf(plugin, name))],
    ttlMs: Math.ceil(options.cache.ttlSeconds * 1000),
  };
}

/**
 * For a process that ingests without serving: tells the replicas that share a Redis which answers each
 * commit makes stale. It does nothing without Redis. `startApi` does this by itself.
 */
export function attachCacheInvalidation(indexer: Indexer): { close(): void } {
  if (!indexer.config.redis) return { close: () => undefined };
  const redis = new RedisStore(indexer.config.redis, indexer);
  const detach = indexer.onLocalCommit((commit, revision) => redis.announce(revision, staleTags(commit)));
  return {
    close() {
      detach();
      redis.close();
    },
  };
}
