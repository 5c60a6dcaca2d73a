import type { Archive } from '../archive/archive.js';
import { type Listing, overlaps } from '../archive/listing.js';
import * as rows from '../archive/rows.js';
import type { ArchiveKind, Bounds } from '../db/archive-tables.js';
import { entryChanges } from '../db/core-tables.js';
import type { Store } from '../db/store.js';
import type { StoredEvent } from '../plugin/log-tables.js';
import { operationOf } from '../stellar/event-id.js';
import type { LedgerRange } from '../stellar/ranges.js';
import type { Selection } from '../stellar/selectors.js';
import type { RawEntryChange, RawEvent, RawTransaction } from '../stellar/source.js';
import { CONTRACTS_IN_SQL } from './event-rows.js';
import { LogReader } from './reader.js';
import { EVENTS_PER_STEP, type StepInputs } from './steps.js';

const { layouts, mergeTiers, term } = rows;

/** The log in the database and in its archive, as one. Each read asks the database first: see `Archive`. */
export class TieredReader extends LogReader {
  constructor(
    store: Store,
    readonly archive: Archive,
  ) {
    super(store);
  }

  override async endOfStep(range: LedgerRange, inputs: StepInputs): Promise<number> {
    const kinds: ArchiveKind[] = inputs.withTransactions
      ? ['events', 'entries', 'transactions']
      : ['events', 'entries'];
    const size = inputs.events ?? EVENTS_PER_STEP[this.store.dialect];
    const to = await this.archive.read((listing) => listing.endOfStep(range, kinds, size));
    return super.endOfStep({ from: range.from, to: to ?? range.to }, inputs);
  }

  override async events(
    range: LedgerRange,
    selection: Selection,
    names?: readonly string[],
  ): Promise<RawEvent[]> {
    if (range.from > this.archive.through) {
      const found = await super.events(range, selection, names);
      if (!(await this.archive.listing())?.reaches(range)) return found;
    }
    // An operation can be split between the tiers, and then neither can tell whether it has one of the names.
    const recent = await super.events(range, selection);
    const archived = await this.archive.read((listing) =>
      archivedEvents(listing, range, selection, recent.length > 0 ? undefined : names),
    );
    return mergeTiers(recent, archived ?? [], ({ id }) => id);
  }

  override async changes(range: LedgerRange): Promise<RawEntryChange[]> {
    const recent = await super.changes(range);
    const archived = await this.archived('entries', range);
    if (archived.length === 0) return recent;
    return mergeTiers(recent.map(rows.fromRawChange), archived, layouts.entries.idOf).map(rows.toRawChange);
  }

  override async transactions(range: LedgerRange): Promise<RawTransaction[]> {
    const recent = await super.transactions(range);
    const archived = await this.archived('transactions', range);
    if (archived.length === 0) return recent;
    return mergeTransactions(recent.map(rows.fromRawTransaction), archived).map(rows.toRawTransaction);
  }

  /** The database keeps each entry's last archived change, so a handler at the cursor never waits for the store. */
  override async lastChange(key: string, ledger: number): Promise<RawEntryChange | undefined> {
    const recent = await super.lastChange(key, ledger);
    const where = { key, ledger: { gt: ledger } };
    const [next] = (await this.store.table(entryChanges).list({ where, order: ['ledger'], limit: 1 })).data;
    if (!next) return recent;
    const range = { from: (recent?.ledger ?? 0) + 1, to: ledger };
    const archived = await this.archive.read(async (listing) => {
      if (next.ledger > listing.through) return undefined;
      for await (const { file, mayMatch } of listing.search('entries', range, [term.entry(key)])) {
        for (const group of (await listing.bucket.groupsOf(file)).filter(mayMatch).reverse()) {
          if (!overlaps(group, range)) continue;
          const found = (await listing.rowsOf('entries', group, range)).findLast((row) => row.key === key);
          if (found) return rows.toRawChange(found);
        }
      }
      return undefined;
    });
    return archived ?? recent;
  }

  /** For a range whose events fit in memory. */
  override async *storedEvents(range: LedgerRange): AsyncIterable<StoredEvent> {
    const recent: StoredEvent[] = [];
    for await (const event of super.storedEvents(range)) recent.push(event);
    const archived = (await this.archived('events', range)).map(rows.toStoredEvent);
    yield* mergeTiers(recent, archived, ({ event_id }) => event_id);
  }

  override async committedAfter(seq: number, limit: number): Promise<StoredEvent[]> {
    const recent = await super.committedAfter(seq, limit);
    const last = recent.at(-1)?.seq;
    // `seq` skips no number, so an unbroken run is all that there is.
    if (last === seq + recent.length) return recent;
    const through = recent.length === limit ? (last as number) : Infinity;
    const archived = await this.archive.read((listing) => archivedAfter(listing, [seq + 1, through], limit));
    if (!archived) return recent;
    return mergeTiers(recent, archived.found, ({ event_id }) => event_id)
      .filter((event) => event.seq <= archived.through)
      .sort((a, b) => a.seq - b.seq)
      .slice(0, limit);
  }

  private async archived<Kind extends ArchiveKind>(
    kind: Kind,
    range: LedgerRange,
  ): Promise<rows.Rows[Kind][]> {
    return ((await this.archive.read((listing) => listing.rows(kind, range))) ?? []) as rows.Rows[Kind][];
  }
}

type TransactionRow = rows.Rows['transactions'];

/** A source without traces may have given a transaction again. */
export function mergeTransactions(
  recent: readonly TransactionRow[],
  archived: readonly TransactionRow[],
): TransactionRow[] {
  const traced = new Map(archived.filter(({ trace }) => trace).map((row) => [row.tx_hash, row]));
  const completed = recent.map((row) => {
    const old = row.trace ? undefined : traced.get(row.tx_hash);
    return old ? { ...row, trace: old.trace, contracts: old.contracts } : row;
  });
  return mergeTiers(completed, archived, layouts.transactions.idOf);
}

/** As `LogReader.events`. */
export async function archivedEvents(
  listing: Listing,
  range: LedgerRange,
  selection: Selection,
  names?: readonly string[],
): Promise<RawEvent[]> {
  const scope = selection.isByContract ? selection.contracts : 'all';
  const isFew = scope !== 'all' && scope.length > 0 && scope.length <= CONTRACTS_IN_SQL;
  const terms = isFew ? scope.map(term.contract) : names?.length ? names.map(term.name) : undefined;
  let found = await listing.rows('events', range, { names: rows.RAW_EVENT_COLUMNS, terms });
  if (scope !== 'all') {
    const contracts = new Set(scope);
    found = found.filter((row) => contracts.has(row.contract_id));
  }
  if (names) {
    const wanted = new Set<string | null>(names);
    const named = new Set<string>();
    for (const row of found) if (wanted.has(row.event_name)) named.add(operationOf(row.event_id));
    found = found.filter((row) => named.has(operationOf(row.event_id)));
  }
  return found.map(rows.toRawEvent);
}

/** The archive's first events by `seq` within some bounds. It has no others up to `through`. */
async function archivedAfter(
  listing: Listing,
  [first, last]: Bounds,
  limit: number,
): Promise<{ found: StoredEvent[]; through: number }> {
  const reaches = (seqs: Bounds | undefined, from: number, to: number): boolean =>
    seqs !== undefined && seqs[0] <= to && seqs[1] >= from;
  for (let from = first; ;) {
    const files = listing
      .files('events')
      .filter((file) => reaches(file.seqs, from, Math.min(last, listing.lastOwnSeq(file))));
    const start = Math.max(
      from,
      files.reduce((lowest, { seqs }) => Math.min(lowest, seqs?.[0] ?? 0), Infinity),
    );
    if (start > last || files.length === 0) return { found: [], through: last };
    const through = Math.min(last, start + limit - 1);
    const found: StoredEvent[] = [];
    for (const file of files.filter(({ seqs }) => reaches(seqs, start, through))) {
      const own = Math.min(through, listing.lastOwnSeq(file));
      for (const group of await listing.bucket.groupsOf(file)) {
        for (const row of reaches(group.seqs, start, own) ? await listing.rowsOf('events', group, group) : [])
          if (start <= row.seq && row.seq <= own) found.push(rows.toStoredEvent(row));
      }
    }
    if (found.length > 0) return { found, through };
    from = through + 1;
  }
}
