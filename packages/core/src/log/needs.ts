import { groupBy, perObject } from '../base/collections.js';
import { type Followed, type InputKind, OPERATOR, watchedContracts } from '../db/core-tables.js';
import type { Store, Transaction } from '../db/store.js';
import { ADDRESS_MARK, Selection, type Subject } from '../stellar/selectors.js';
import { loadSelection, whileUnrevised } from './stored-selections.js';

/** Input that the log must hold, from a ledger on. From 0 means from its floor. */
export interface Need {
  readonly kind: InputKind;
  readonly selection: Selection;
  readonly from: number;
}

/** A selection for each kind of input. None is empty. */
export type Wanted = ReadonlyMap<InputKind, Selection>;

/** From which ledger the key of each contract or address is watched. It is replaced, and never changed. */
export type Watched = ReadonlyMap<string, number>;

export const NOTHING_WATCHED: Watched = new Map();

export function isWatched(subject: Subject, watched: Watched): boolean {
  if (watched.size === 0) return false;
  const isFollowed = (key: string): boolean => subject.ledger >= (watched.get(key) ?? Infinity);
  return (
    subject.contracts.some(isFollowed) ||
    (hasAddresses(watched) && subject.addresses.some((address) => isFollowed(ADDRESS_MARK + address)))
  );
}

const hasAddresses = perObject((watched: Watched) =>
  [...watched.keys()].some((key) => key.startsWith(ADDRESS_MARK)),
);

/** What one kind of input is taken for. */
export interface Interest {
  readonly kind: InputKind;
  readonly selection: Selection;
  /** The plugins whose watched contracts and addresses it also takes. */
  readonly watchedBy: readonly string[];
}

export function wantedOf(parts: Iterable<Pick<Need, 'kind' | 'selection'>>): Wanted {
  const byKind = groupBy(
    [...parts].filter(({ selection }) => !selection.isEmpty),
    ({ kind }) => kind,
  );
  return new Map(
    [...byKind].map(([kind, some]) => [kind, Selection.union(some.map(({ selection }) => selection))]),
  );
}

export function mapWanted(
  wanted: Wanted,
  change: (selection: Selection, kind: InputKind) => Selection,
): Wanted {
  return wantedOf([...wanted].map(([kind, selection]) => ({ kind, selection: change(selection, kind) })));
}

/** What is in the first and not in the second. */
export function wantedBeyond(wanted: Wanted, other: Wanted): Wanted {
  return wanted === other
    ? new Map()
    : mapWanted(wanted, (selection, kind) => selection.without(other.get(kind) ?? Selection.none));
}

/** The addresses that were watched together form one set. */
const groupsOf = perObject((watched: Watched) =>
  [...groupBy(watched.keys(), (key) => watched.get(key) as number)].map(([from, keys]) => ({
    from,
    selection: Selection.of({
      contracts: keys.filter((key) => !key.startsWith(ADDRESS_MARK)),
      addresses: keys.filter((key) => key.startsWith(ADDRESS_MARK)).map((key) => key.slice(1)),
    }),
  })),
);

export function needsOf(
  interests: readonly Interest[],
  watchedBy: (plugin: string) => readonly Watched[],
): Need[] {
  const needs = interests.map(({ kind, selection }) => ({ kind, selection, from: 0 }));
  for (const [kind, some] of groupBy(interests, (interest) => interest.kind)) {
    for (const plugin of new Set(some.flatMap((interest) => interest.watchedBy)))
      for (const group of watchedBy(plugin).flatMap(groupsOf)) needs.push({ kind, ...group });
  }
  return needs.filter(({ selection }) => !selection.isEmpty);
}

/** The operator's addresses wait in generation 0 until the ingester says from which ledger it follows them. */
export const [PENDING, ADOPTED] = [0, 1];

/** What each plugin watches, in any generation, and what the operator has added. */
export async function readWatched(
  store: Store,
  transaction?: Transaction,
): Promise<(plugin: string) => Watched[]> {
  const rows = await store.rows(watchedContracts, { generation: { gt: PENDING } }, transaction);
  const byPlugin = new Map(
    [...groupBy(rows, ({ plugin }) => plugin)].map(([plugin, own]) => [
      plugin,
      [...groupBy(own, ({ generation }) => generation).values()].map(watchedIn),
    ]),
  );
  return (plugin) => byPlugin.get(plugin) ?? [];
}

export function watchedIn(rows: readonly { contract_id: string; from_ledger: number }[]): Watched {
  return new Map(rows.map((row) => [row.contract_id, row.from_ledger]));
}

/** What the latest ingester wants in the log. */
export async function loadNeeds(store: Store, transaction?: Transaction): Promise<readonly Need[]> {
  const { followed } = await store.logState(transaction);
  if (!followed) return [];
  const interests: Interest[] = [];
  for (const { kind, scope, watchedBy } of inputsOf(followed))
    interests.push({ kind, selection: await loadSelection(store, scope, transaction), watchedBy });
  return needsOf(interests, await readWatched(store, transaction));
}

function inputsOf({ scope, plugins, inputs = [] }: Followed): NonNullable<Followed['inputs']> {
  return [{ kind: 'events', scope, watchedBy: [...plugins, OPERATOR] }, ...inputs];
}

export const readNeeds = whileUnrevised(loadNeeds);
