import type { InputKind } from '../db/core-tables.js';
import { type LogRow, toLogRows } from '../log/append.js';
import { ENTRY_TYPES } from '../log/coverage.js';
import { mapWanted, type Wanted, wantedBeyond, wantedOf } from '../log/needs.js';
import { type PackedLedger, packTransactions, positionOfTransaction } from '../log/transactions.js';
import { decodeAll, type DecodedEvent } from '../stellar/events.js';
import { Selection, type Subject } from '../stellar/selectors.js';
import type { CodeRun, RawEntryChange, RawTransaction, SourceBatch } from '../stellar/source.js';
import { Subjects } from '../stellar/subjects.js';

/** What a source gave, and what it had been asked for. */
export interface Fetched {
  readonly found: SourceBatch;
  readonly fetched: Wanted;
}

/** The wanted part of a source's batch, decoded and ready to write. */
export interface Batch extends Fetched, SourceBatch {
  readonly changes: readonly RawEntryChange[];
  readonly transactions: readonly RawTransaction[];
  readonly runs: readonly CodeRun[];
  readonly decoded: readonly DecodedEvent[];
  readonly rows: readonly LogRow[];
  readonly packed: readonly PackedLedger[];
  readonly wanted: Wanted;
  /** The part of `wanted` that the source could give. It is the same object if that is all of it. */
  readonly held: Wanted;
  /** The rest of `wanted`. */
  readonly lacking: Wanted;
}

export async function prepare({ found, fetched }: Fetched, wanted: Wanted, liveFrom: number): Promise<Batch> {
  const runs = found.runs ?? [];
  const subjects = new Subjects(runs);
  // What may be of the wanted code is kept too, so that learning the code later is enough.
  const doubtful = Selection.of({
    contracts: runs.flatMap(({ contractId, wasm }) => (wasm ? [] : contractId)),
  });
  const takes = (kind: InputKind, subject: Subject): boolean => {
    const selection = wanted.get(kind);
    return (
      selection !== undefined &&
      (selection.takes(subject) || (selection.wasm.length > 0 && doubtful.takes(subject)))
    );
  };

  const events = wanted.get('events')?.isAll
    ? found.events
    : found.events.filter((raw) => takes('events', subjects.event(raw)));
  const changes = (found.changes ?? []).filter((raw) => takes(raw.type, subjects.change(raw)));
  const transactions = (found.transactions ?? []).filter((raw) =>
    (['transactions', 'traces'] as const).some((kind) => takes(kind, subjects.transaction(raw))),
  );
  const [packed, decoded] = await Promise.all([packTransactions(transactions), decodeAll(events)]);
  for (const event of events) Object.freeze(Object.freeze(event).topics);

  const hasTraces = transactions.every((raw) => raw.trace || !takes('traces', subjects.transaction(raw)));
  const lacks = (kind: InputKind): boolean => {
    if (kind === 'events') return false;
    if (kind === 'code') return !found.runs || !doubtful.isEmpty;
    if (kind === 'transactions' || kind === 'traces')
      return !found.transactions || (kind === 'traces' && !hasTraces);
    return !found.changes;
  };
  const isWhole = [...wanted].every(([kind, { wasm }]) => !lacks(kind) && (found.runs || wasm.length === 0));
  const held = isWhole
    ? wanted
    : mapWanted(wanted, (selection, kind) =>
        lacks(kind)
          ? Selection.none
          : selection.without(Selection.of({ wasm: found.runs ? [] : selection.wasm })),
      );
  return {
    ...found,
    found,
    fetched,
    wanted,
    held,
    lacking: wantedBeyond(wanted, held),
    events: Object.freeze(events),
    changes,
    transactions,
    runs,
    decoded,
    rows: toLogRows(decoded, liveFrom),
    packed,
  };
}

/** Sorted, and without repeats. Undefined if any part is, since the whole is then unknown. */
function merged<Input>(
  parts: readonly (readonly Input[] | undefined)[],
  placeOf: (input: Input) => string | number,
): Input[] | undefined {
  if (parts.includes(undefined)) return undefined;
  const byPlace = new Map(
    parts.flatMap((part = []) => part.map((input) => [placeOf(input), input] as const)),
  );
  return [...byPlace].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, input]) => input);
}

/** Adds to a batch what was fetched of its ledgers afterwards. */
export function joinFetched(first: Fetched, later: readonly Fetched[]): Fetched {
  const all = [first, ...later];
  const askedFor = (...kinds: InputKind[]): SourceBatch[] =>
    all.filter(({ fetched }) => kinds.some((kind) => fetched.has(kind))).map(({ found }) => found);
  return {
    fetched: wantedOf(
      all.flatMap(({ fetched }) => [...fetched].map(([kind, selection]) => ({ kind, selection }))),
    ),
    found: {
      ...first.found,
      events:
        merged(
          all.map(({ found }) => found.events),
          ({ id }) => id,
        ) ?? [],
      changes: merged(
        askedFor(...ENTRY_TYPES).map(({ changes }) => changes),
        ({ ledger, key }) => `${String(ledger).padStart(10, '0')}${key}`,
      ),
      transactions: merged(
        askedFor('transactions', 'traces').map(({ transactions }) => transactions),
        positionOfTransaction,
      ),
    },
  };
}
