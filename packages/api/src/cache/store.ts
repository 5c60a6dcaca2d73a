import type { Commit } from '@starwake/core';
import { LRUCache } from 'lru-cache';

/** A successful JSON answer. */
export interface Answer {
  readonly json: string;
  readonly headers: Readonly<Record<string, string>>;
}

/** Identifies one cached answer, with the tags that invalidate it. */
export interface CacheKey {
  readonly key: string;
  readonly tags: readonly string[];
  readonly ttlMs: number;
}

/**
 * Each tag has a token, which invalidation discards and the next look-up replaces with a new one. A stamp
 * is the tokens of an entry's tags. An answer is stored, and served, only while the stamp taken before it
 * was computed still holds. Losing a token, to eviction or a restart, can therefore only cause a miss.
 */
export interface CacheStore {
  lookUp(key: CacheKey): Promise<{ stamp: string; answer?: Answer }>;
  store(key: CacheKey, stamp: string, answer: Answer): Promise<void>;
  size(): Promise<number>;
}

/** Every entry has this tag. */
export const allTag = '*';

/** Without a name, the tag that all of a plugin's entries have. */
export function tagOf(plugin: string, name?: string): string {
  return name === undefined ? plugin : `${plugin}:${name}`;
}

/** A larger answer would push out too many others, and is not kept. */
export const maxAnswerLength = 2 * 1024 * 1024;

/** The tags that a commit invalidates. */
export function staleTags({ plugins }: Commit): string[] {
  return plugins.flatMap(({ name, tags, reset }) =>
    reset ? tagOf(name) : tags.map((tag) => tagOf(name, tag)),
  );
}

interface Entry {
  readonly tags: readonly string[];
  readonly stamp: string;
  readonly answer: Answer;
}

const maxBytes = 64 * 1024 * 1024;

/** The cache of one process. */
export class LocalStore implements CacheStore {
  private readonly entries: LRUCache<string, Entry>;
  private readonly tokens: LRUCache<string, number>;
  private lastToken = 0;

  constructor(maxEntries: number) {
    this.entries = new LRUCache({
      max: Math.max(1, maxEntries),
      maxSize: maxBytes,
      sizeCalculation: ({ answer, tags }) => 1 + Buffer.byteLength(answer.json) + tags.join().length,
    });
    this.tokens = new LRUCache({ max: 4 * maxEntries + 1000 });
  }

  async lookUp({ key, tags }: CacheKey): Promise<{ stamp: string; answer?: Answer }> {
    for (const tag of tags) if (!this.tokens.has(tag)) this.tokens.set(tag, ++this.lastToken);
    const stamp = this.stampOf(tags);
    const entry = this.entries.get(key);
    return { stamp, answer: entry?.stamp === stamp ? entry.answer : undefined };
  }

  async store({ key, tags, ttlMs }: CacheKey, stamp: string, answer: Answer): Promise<void> {
    if (stamp === this.stampOf(tags)) this.entries.set(key, { tags, stamp, answer }, { ttl: ttlMs });
  }

  invalidate(tags: readonly string[]): void {
    for (const tag of tags) this.tokens.delete(tag);
  }

  async size(): Promise<number> {
    return [...this.entries.values()].filter(({ tags, stamp }) => stamp === this.stampOf(tags)).length;
  }

  private stampOf(tags: readonly string[]): string {
    return tags.map((tag) => this.tokens.get(tag)).join();
  }
}
