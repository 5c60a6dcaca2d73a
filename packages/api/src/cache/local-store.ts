import { LRUCache } from 'lru-cache';
import type { Answer, CacheStore, Slot } from './store.js';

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

  async lookUp({ key, tags }: Slot): Promise<{ stamp: string; answer?: Answer }> {
    for (const tag of tags) if (!this.tokens.has(tag)) this.tokens.set(tag, ++this.lastToken);
    const stamp = this.stampOf(tags);
    const entry = this.entries.get(key);
    return { stamp, answer: entry?.stamp === stamp ? entry.answer : undefined };
  }

  async store({ key, tags, ttlMs }: Slot, stamp: string, answer: Answer): Promise<void> {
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
