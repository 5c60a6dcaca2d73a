/** A successful JSON answer. */
export interface Answer {
  readonly json: string;
  readonly headers: Readonly<Record<string, string>>;
}

/** Where one answer is kept, and what it depends on. */
export interface Slot {
  readonly key: string;
  readonly tags: readonly string[];
  readonly ttlMs: number;
}

/**
 * Each tag has a token, which invalidation discards and the next look-up replaces with a new one. A stamp
 * is the tokens of a slot's tags. An answer is stored, and served, only while the stamp taken before it
 * was computed still holds. Losing a token, to eviction or a restart, can therefore only cause a miss.
 */
export interface CacheStore {
  lookUp(slot: Slot): Promise<{ stamp: string; answer?: Answer }>;
  store(slot: Slot, stamp: string, answer: Answer): Promise<void>;
  size(): Promise<number>;
}

/** Every slot has this tag. */
export const everything = '*';

/** Without a name, the tag that all of a plugin's slots have. */
export function tagOf(plugin: string, name?: string): string {
  return name === undefined ? plugin : `${plugin}:${name}`;
}

/** A larger answer would push out too many others, and is not kept. */
export const maxAnswerLength = 2 * 1024 * 1024;
