import { BloomFilter } from '../base/bloom-filter.js';
import { memoryOf } from '../base/memory.js';
import type { AnyRow } from '../tables/codec.js';

/** About what a row or a key takes besides its text: the object, its boxed values and its entry in a map. */
const ENTRY_BYTES = 120;

/** The ids of rows by their values in some columns. It may list rows that no longer have those values. */
export class RowIndex {
  private readonly ids = new Map<string, Set<string>>();

  constructor(readonly valuesOf: (row: AnyRow) => string) {}

  get(values: string): Set<string> | undefined {
    return this.ids.get(values);
  }

  /** Gives the set for these values, which is new if there was none. */
  open(values: string): Set<string> {
    let ids = this.ids.get(values);
    if (!ids) this.ids.set(values, (ids = new Set()));
    return ids;
  }
}

/** What is known of one table's committed rows. Null stands for a key that has no row. */
export class RowCache {
  commits = 0;
  /** Rows that have been used since the last eviction, and those from before it. */
  private young = new Map<string, AnyRow | null>();
  private old = new Map<string, AnyRow | null>();
  /** For a cache that was whole once: the ids of all the rows that it has dropped since. Any other key is new. */
  private dropped?: BloomFilter;
  /** Of the young rows. */
  bytes = 0;
  /** By their columns. Unless the cache is whole, each knows only the values that it has been asked for. */
  private readonly indexes = new Map<string, RowIndex>();

  constructor(
    /** It has every row, so a key that it lacks needs no query. Undefined until that has been looked into. */
    public isWhole?: boolean,
  ) {}

  /** Undefined if it is not known. */
  get(id: string): AnyRow | null | undefined {
    let row = this.young.get(id);
    if (row !== undefined) return row;
    row = this.old.get(id);
    if (row === undefined) return this.isWhole || this.dropped?.mayHave(id) === false ? null : undefined;
    this.set(id, row);
    return row;
  }

  set(id: string, row: AnyRow | null): void {
    const before = this.young.get(id);
    if (before !== undefined) this.bytes -= sizeOf(id, before);
    this.bytes += sizeOf(id, row);
    this.young.set(id, row);
    if (before === undefined) this.old.delete(id);
  }

  /** Takes in a row that has just been committed. */
  write(id: string, row: AnyRow | null): void {
    this.set(id, row);
    for (const index of row ? this.indexes.values() : []) {
      const values = index.valuesOf(row as AnyRow);
      const ids = this.isWhole ? index.open(values) : index.get(values);
      if (ids && ids.size < ids.add(id).size) this.bytes += ENTRY_BYTES;
    }
  }

  /** For a cache whose table has not been looked into. */
  clear(): void {
    [this.old, this.young, this.bytes] = [new Map(), new Map(), 0];
    this.indexes.clear();
  }

  /** For a row that was written, but whose stored form is not known. */
  forget(id: string): void {
    this.young.delete(id);
    this.old.delete(id);
    this.dropped?.add(id);
    this.indexes.clear();
  }

  indexOn(columns: string, valuesOf: (row: AnyRow) => string): RowIndex {
    let index = this.indexes.get(columns);
    if (index) return index;
    this.indexes.set(columns, (index = new RowIndex(valuesOf)));
    for (const rows of this.isWhole ? [this.young, this.old] : [])
      for (const [id, row] of rows) if (row) index.open(valuesOf(row)).add(id);
    return index;
  }

  /** Records all the rows that have some values. */
  found(index: RowIndex, values: string, ids: readonly string[]): void {
    const known = index.open(values);
    for (const id of ids) known.add(id);
    this.bytes += ENTRY_BYTES * (ids.length + 1);
  }

  /** Drops the rows that have not been used since the last time. */
  evict(): void {
    if (this.isWhole && this.old.size > 0) [this.isWhole, this.dropped] = [false, new BloomFilter()];
    for (const [id, row] of this.old) if (row) this.dropped?.add(id);
    this.indexes.clear();
    [this.old, this.young, this.bytes] = [this.young, new Map(), 0];
  }
}

function sizeOf(id: string, row: unknown): number {
  return ENTRY_BYTES + id.length + memoryOf(row);
}

/** The caches of one build's derived tables, which last from batch to batch. */
export class RowCaches {
  private readonly caches = new Map<string, RowCache>();

  of(table: string): RowCache {
    let cache = this.caches.get(table);
    if (!cache) this.caches.set(table, (cache = new RowCache()));
    return cache;
  }

  /** For tables that something other than a handler has changed. A batch under way keeps the cache that it has. */
  clear(): void {
    this.caches.clear();
  }

  /** Young and old rows get half of the room each. */
  needsTrimming(bytes: number): boolean {
    return [...this.caches.values()].reduce((sum, cache) => sum + cache.bytes, 0) > bytes / 2;
  }

  /** Only between batches, since one relies on what it has read. */
  trim(bytes: number): void {
    if (!this.needsTrimming(bytes)) return;
    const caches = [...this.caches.values()];
    // A batch that alone is over the limit must not stay, nor a small table be emptied for a large one's sake.
    for (const cache of caches) {
      const size = cache.bytes;
      if (size > bytes / 2 / caches.length) cache.evict();
      if (size > bytes) cache.evict();
    }
  }
}
