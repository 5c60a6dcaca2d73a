import { createHash, randomBytes } from 'node:crypto';
import type { Database } from '@starwake/core';
import { LRUCache } from 'lru-cache';
import { type ApiKey, keys } from './tables.js';

/** How long a revoked key can outlive a lost notice of the commit, or a change made in SQL. */
const REMEMBER_MS = 5000;

export function newKey(): string {
  return `swk_${randomBytes(24).toString('hex')}`;
}

/** A key is random and long, so a fast hash is enough. */
export function hashOf(key: string): string {
  return createHash('sha256').update(key).digest('hex');
}

/** Looks keys up, and remembers the answers until the next commit. */
export class Keyring {
  // Promises, so that a read which a commit overtakes is forgotten with the rest.
  private readonly known = new LRUCache<string, Promise<ApiKey | undefined>>({
    max: 10_000,
    ttl: REMEMBER_MS,
  });
  private stopListening?: () => void;

  constructor(private readonly database: Database) {}

  open(): void {
    this.stopListening = this.database.onCommit(() => this.known.clear());
  }

  close(): void {
    this.stopListening?.();
  }

  find(key: string, { fresh }: { fresh: boolean }): Promise<ApiKey | undefined> {
    const key_hash = hashOf(key);
    const remembered = fresh ? undefined : this.known.get(key_hash);
    if (remembered) return remembered;
    const read = this.database.table(keys).get({ key_hash });
    const forget = (): boolean => this.known.delete(key_hash);
    this.known.set(key_hash, read);
    // Made-up keys must not crowd out real ones.
    read.then((found) => found ?? forget(), forget);
    return read;
  }
}
