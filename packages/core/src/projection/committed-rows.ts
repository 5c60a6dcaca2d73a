import type { Knex } from 'knex';
import { chunksOf } from '../base/collections.js';
import { StarwakeError } from '../base/errors.js';
import { whereKeyIn } from '../db/sql/key-list.js';
import type { Store, Transaction } from '../db/store.js';
import { type AnyRow, codecOf, type RowCodec } from '../tables/codec.js';
import type { Table } from '../tables/table.js';
import type { Stored } from '../tables/values.js';
import type { RowCache, RowIndex } from './row-cache.js';

/** A table with no more rows than this is read whole, at its first miss. */
const SMALL_TABLE_ROWS = 500;
const KEYS_PER_QUERY = 5000;

/** Text holds no NUL, so it can join the parts. */
export function idOf(key: readonly Stored[]): string {
  return key.length === 1 ? String(key[0]) : key.join('\0');
}

export function deepFreeze<T>(value: T): T {
  if (typeof value !== 'object' || value === null) return value;
  for (const name in Object.freeze(value)) deepFreeze(value[name as keyof T]);
  return value;
}

/** Reads a table's committed rows into a cache, for one batch. */
export class CommittedRows {
  private readonly codec: RowCodec;

  constructor(
    private readonly store: Store,
    private readonly table: Table,
    private readonly storedName: string,
    readonly cache: RowCache,
    /** Gives a promise if the database is still being sent any of these rows, or without ids, any at all. */
    private readonly beforeRead: (ids?: readonly string[]) => Promise<void> | undefined,
  ) {
    this.codec = codecOf(table);
  }

  /** Finds out once whether the cache can hold the whole table. */
  async survey(): Promise<void> {
    if (this.cache.isWhole !== undefined) return;
    await this.beforeRead();
    const query = this.store.table(this.table, undefined, this.storedName).query();
    this.cache.isWhole = (await this.read(query.limit(SMALL_TABLE_ROWS + 1))).length <= SMALL_TABLE_ROWS;
  }

  /** Afterwards the cache knows each of these keys. */
  async load(keys: Iterable<readonly Stored[]>, transaction?: Transaction): Promise<void> {
    const { store, cache } = this;
    const unknown = new Map<string, readonly Stored[]>();
    for (const key of keys) if (cache.get(idOf(key)) === undefined) unknown.set(idOf(key), key);
    await this.beforeRead([...unknown.keys()]);
    for (const some of chunksOf([...unknown.values()], KEYS_PER_QUERY)) {
      const query = store.table(this.table, transaction, this.storedName).query();
      await this.read(whereKeyIn(store.dialect, query, this.table, some));
      for (const id of some.map(idOf)) if (cache.get(id) === undefined) cache.set(id, null);
    }
  }

  /** The ids of the rows that have these values, which are then in the cache. */
  async search(where: AnyRow): Promise<string[]> {
    await this.beforeRead();
    // Or a JSON value such as `{ gt: 1 }` would be taken for a comparison.
    const equal = Object.entries(where).map(([name, value]): [string, object] => [name, { eq: value }]);
    const query = this.store.table(this.table, undefined, this.storedName).query(Object.fromEntries(equal));
    return this.read(query);
  }

  /** The same from the cache, or undefined if it does not know them all. */
  lookUp(index: RowIndex, values: string): string[] | undefined {
    const ids = index.get(values);
    if (!ids) return this.cache.isWhole ? [] : undefined;
    for (const id of ids) {
      const row = this.cache.get(id);
      if (!row || index.valuesOf(row) !== values) ids.delete(id);
    }
    return [...ids];
  }

  /** Gives the ids of the rows. */
  private async read(query: Knex.QueryBuilder): Promise<string[]> {
    const { cache, codec } = this;
    const { commits } = cache;
    const found = (await query) as AnyRow[];
    // Only a handler that has timed out can still be reading then, and its rows may be older than the cache's.
    if (cache.commits !== commits) throw new StarwakeError('batch_over', 'This batch is over.');
    return found.map((stored) => {
      const row = deepFreeze(codec.decode(stored, this.store.dialect === 'sqlite'));
      const id = idOf(codec.encodeKey(row));
      cache.set(id, row);
      return id;
    });
  }
}
