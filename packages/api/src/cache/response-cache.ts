import { createHash } from 'node:crypto';
import { type RequestContext, type Route, toJsonText } from '@starwake/core';
import type { Indexer } from '@starwake/core/internal';
import type { ApiMetrics } from '../metrics.js';
import type { RouteInput } from '../validation/input.js';
import { staleTags } from './invalidation.js';
import { LocalStore } from './local-store.js';
import { RedisStore } from './redis-store.js';
import { type Answer, type CacheStore, everything, maxAnswerLength, type Slot, tagOf } from './store.js';

type Compute = () => Promise<Answer | Response>;

/** Keeps the answers of routes that ask for it: in Redis while that can be trusted, and otherwise here. */
export class ResponseCache {
  private readonly local: LocalStore;
  private readonly redis?: RedisStore;
  private readonly enabled: boolean;
  private readonly computing = new Map<string, ReturnType<Compute>>();
  private unheededCommits = 0;
  private readonly detach: (() => void)[];

  constructor(
    private readonly indexer: Indexer,
    private readonly metrics: ApiMetrics,
    /** The latest whose invalidations the local store has had. */
    private revision: number,
  ) {
    const { api, redis } = indexer.config;
    this.enabled = api.cacheEntries > 0;
    this.local = new LocalStore(api.cacheEntries);
    if (redis) this.redis = new RedisStore(redis, indexer);
    this.detach = [
      indexer.onLocalCommit(async (commit, revision) => {
        const tags = staleTags(commit);
        this.local.invalidate(revision > this.revision + 1 ? [everything] : tags);
        this.revision = Math.max(this.revision, revision);
        await this.redis?.announce(revision, tags);
      }),
      indexer.database.onCommit(() => void this.heedOtherProcesses()),
    ];
  }

  /** Errors, a 404 among them, are thrown past the cache, and a `Response` is passed on as it is. */
  async through(route: Route, request: RequestContext & RouteInput, compute: Compute): ReturnType<Compute> {
    const slot = this.enabled ? slotOf(route, request) : undefined;
    if (!slot) return compute();

    const store = this.currentStore();
    const { stamp, answer } = await store.lookUp(slot);
    // After an invalidation, the many who ask for a popular answer wait for one computation of it.
    const flight = slot.key + stamp;
    const pending = this.computing.get(flight);
    const shared = answer ?? (pending && (await pending.catch(() => undefined)));
    const hit = shared !== undefined && !(shared instanceof Response);
    request.setHeader('X-Cache', hit ? 'hit' : 'miss');
    (hit ? this.metrics.cacheHits : this.metrics.cacheMisses).inc();
    if (hit) return shared;

    const computation = compute();
    this.computing.set(flight, computation);
    try {
      const result = await computation;
      if (!(result instanceof Response) && result.json.length <= maxAnswerLength) {
        await store.store(slot, stamp, result);
      }
      return result;
    } finally {
      this.computing.delete(flight);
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
  private async heedOtherProcesses(): Promise<void> {
    if (++this.unheededCommits > 1) return;
    while (this.unheededCommits > 0) {
      const covered = this.unheededCommits;
      // While the database is out of reach, an answer's time to live bounds how stale it gets.
      const stored = await this.indexer.revision().catch(() => undefined);
      if (stored && !stored.isOwn && stored.revision > this.revision) {
        this.revision = stored.revision;
        this.local.invalidate([everything]);
        void this.redis?.expectAnnouncement(stored.revision);
      }
      this.unheededCommits -= covered;
    }
  }

  private currentStore(): CacheStore {
    return this.redis?.trusted ? this.redis : this.local;
  }
}

function slotOf({ plugin, method, options }: Route, request: RequestContext & RouteInput): Slot | undefined {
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
    key: createHash('sha256').update(toJsonText(identity)).digest('base64url'),
    tags: [everything, tagOf(plugin), ...named.map((name) => tagOf(plugin, name))],
    ttlMs: Math.ceil(options.cache.ttlSeconds * 1000),
  };
}
