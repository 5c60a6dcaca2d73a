import { LRUCache } from 'lru-cache';
import { addressSets, indexerCursor } from '../db/core-tables.js';
import type { Store, Transaction } from '../db/store.js';
import { type AddressSets, ALL_KEY, type Scope, Selection, SET_MARK } from '../stellar/selectors.js';

/** A set's key is a hash of its members, so one cache serves every database. */
const knownSets = new LRUCache<string, ReadonlySet<string>>({
  maxSize: 2_000_000,
  sizeCalculation: ({ size }) => size,
});

export async function loadSets(
  store: Store,
  keys: Iterable<string>,
  transaction?: Transaction,
): Promise<AddressSets> {
  const sets = new Map<string, ReadonlySet<string>>();
  for (const key of keys) {
    if (!key.startsWith(SET_MARK) || sets.has(key)) continue;
    const set =
      knownSets.get(key) ?? new Set((await store.table(addressSets, transaction).get({ key }))?.addresses);
    if (set.size > 0) knownSets.set(key, set);
    sets.set(key, set);
  }
  return sets;
}

export async function loadSelection(
  store: Store,
  stored: Scope,
  transaction?: Transaction,
): Promise<Selection> {
  const keys = stored === 'all' ? [ALL_KEY] : stored;
  return new Selection(keys, await loadSets(store, keys, transaction));
}

/** Must come before a selection's keys are stored anywhere. */
export async function saveSets(
  store: Store,
  transaction: Transaction,
  selections: Iterable<Selection>,
): Promise<void> {
  const sets = new Map([...selections].flatMap((selection) => [...selection.sets]));
  if (sets.size === 0) return;
  const saved = new Set(await transaction(addressSets.name).pluck<string[]>('key'));
  const rows = [...sets].flatMap(([key, set]) => (saved.has(key) ? [] : { key, addresses: [...set] }));
  await store.upsert(transaction, addressSets, rows);
}

/** Tells every process that what it has cached of coverage and watches is out of date. */
export async function reviseSelectors(transaction: Transaction): Promise<void> {
  await transaction(indexerCursor.name).increment('selectors_revision');
}

/** Keeps what `load` gives for each database, until the selectors or the leader change. */
export function whileUnrevised<Result>(
  load: (store: Store) => Promise<Result>,
): (store: Store) => Promise<Result> {
  const cache = new WeakMap<Store, { revision: string; result: Result }>();
  return async (store) => {
    const { epoch, selectors_revision } = await store.logState();
    const revision = `${epoch} ${selectors_revision}`;
    const cached = cache.get(store);
    if (cached?.revision === revision) return cached.result;
    const result = await load(store);
    cache.set(store, { revision, result });
    return result;
  };
}
