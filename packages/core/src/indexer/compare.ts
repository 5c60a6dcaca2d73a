import { valuesOf } from '../log/append.js';
import { isDeepStrictEqual } from 'node:util';
import type { Batch } from '../ingest/batch.js';
import { type Differences, type Repair, SOURCED_COLUMNS } from '../log/history.js';
import type { Span } from '../log/coverage.js';
import { type Wanted, wantedOf } from '../log/needs.js';
import type { LedgerRange } from '../stellar/ranges.js';
import { type LogReader, toRawEvent } from '../log/reader.js';
import { events, type StoredEvent } from '../plugin/log-tables.js';
import { Selection } from '../stellar/selectors.js';
import type { RawTransaction } from '../stellar/source.js';
import { Subjects } from '../stellar/subjects.js';
import { codecOf } from '../tables/codec.js';

export interface Difference {
  /** An event's id, `transaction` and a hash, or `file` and a name in the archive. */
  readonly input: string;
  /** `missing` from the log, `extra` in it, or `altered`. */
  readonly kind: keyof Differences<unknown>;
}

function differ<Sourced, Held>(
  sourced: ReadonlyMap<string, Sourced>,
  held: ReadonlyMap<string, Held>,
  agree: (sourced: Sourced, held: Held) => boolean,
  isSelected: (held: Held) => boolean,
): Differences<Sourced, Held> {
  return {
    missing: [...sourced].flatMap(([id, input]) => (held.has(id) ? [] : [input])),
    altered: [...sourced].flatMap(([id, input]) =>
      held.has(id) && !agree(input, held.get(id) as Held) ? [input] : [],
    ),
    extra: [...held].flatMap(([id, input]) => (!sourced.has(id) && isSelected(input) ? [input] : [])),
  };
}

/** No ledger's hash covers traces, and whether a source has them is its own affair. */
function agreeOn(sourced: RawTransaction, held: RawTransaction): boolean {
  const isComparable = sourced.trace !== null && held.trace !== null;
  return isDeepStrictEqual(
    isComparable ? sourced : { ...sourced, trace: held.trace, contracts: held.contracts },
    held,
  );
}

/** How the log differs from a batch, in what the batch holds whole. */
export async function compare(reader: LogReader, batch: Batch): Promise<Repair> {
  const codec = codecOf(events);
  const subjects = new Subjects(batch.runs);
  const [ofEvents = Selection.none, ofTransactions] = [
    batch.held.get('events'),
    batch.held.get('transactions'),
  ];
  const stored = new Map<string, StoredEvent>();
  for await (const row of reader.storedEvents(batch)) stored.set(row.event_id, row);
  const byHash = (transactions: readonly RawTransaction[]): Map<string, RawTransaction> =>
    new Map(transactions.map((raw) => [raw.hash, raw]));
  const repair = {
    from: batch.from,
    to: batch.to,
    subjects,
    events: differ(
      new Map(batch.rows.map((row) => [row.event.raw.id, row])),
      stored,
      (row, held) => {
        const expected = codec.decodeValues(valuesOf(row));
        return SOURCED_COLUMNS.every((name) => isDeepStrictEqual(held[name], expected[name]));
      },
      (row) => ofEvents.takes(subjects.event(toRawEvent(row))),
    ),
    transactions: differ(
      byHash(batch.transactions),
      byHash(ofTransactions ? await reader.transactions(batch) : []),
      agreeOn,
      (raw) => ofTransactions?.takes(subjects.transaction(raw)) ?? false,
    ),
  };
  return {
    ...repair,
    replaced: repair.events.altered.flatMap(({ event }) => stored.get(event.raw.id) ?? []),
  };
}

export function listDifferences({ events, transactions }: Repair): Difference[] {
  return (['missing', 'altered', 'extra'] as const).flatMap((kind) => [
    ...events[kind].map((row) => ({ kind, input: 'event' in row ? row.event.raw.id : row.event_id })),
    ...transactions[kind].map(({ hash }) => ({ kind, input: `transaction ${hash}` })),
  ]);
}

/** The same coverage as ranges that do not overlap, so that each ledger is read once. */
export function withoutOverlap(held: readonly Span[]): (LedgerRange & { wanted: Wanted })[] {
  const starts = [...new Set(held.flatMap(({ from, to }) => [from, to + 1]))].sort((a, b) => a - b);
  return starts.flatMap((from, position) => {
    const wanted = wantedOf(held.filter((span) => span.from <= from && from <= span.to));
    return wanted.size > 0 ? { from, to: (starts[position + 1] as number) - 1, wanted } : [];
  });
}
