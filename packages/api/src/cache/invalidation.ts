import type { Commit } from '@starwake/core';
import type { Indexer } from '@starwake/core/internal';
import { RedisStore } from './redis-store.js';
import { tagOf } from './store.js';

export function staleTags({ plugins }: Commit): string[] {
  return plugins.flatMap(({ name, tags, reset }) =>
    reset ? tagOf(name) : tags.map((tag) => tagOf(name, tag)),
  );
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
