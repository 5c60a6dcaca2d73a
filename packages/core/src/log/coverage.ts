import { groupBy, perObject } from '../base/collections.js';
import { floorOf, heldRanges, type InputKind, type LogState } from '../db/core-tables.js';
import type { Store, Transaction } from '../db/store.js';
import { describeRange, intersectRanges, type LedgerRange, subtractRanges } from '../stellar/ranges.js';
import {
  ADDRESS_MARK,
  type AddressSets,
  ALL_KEY,
  describeSelection,
  keysOf,
  Selection,
  type Subject,
} from '../stellar/selectors.js';
import type { EntryType } from '../stellar/source.js';
import type { Row } from '../tables/table.js';
import type { Need } from './needs.js';
import { loadSets, whileUnrevised } from './stored-selections.js';

export const ENTRY_TYPES = ['contractData', 'account', 'trustline'] as const;

export function isEntryType(kind: InputKind): kind is EntryType {
  return (ENTRY_TYPES as readonly InputKind[]).includes(kind);
}

/** Ledgers of one kind of input, which the log holds or lacks. */
export interface Span extends LedgerRange {
  readonly kind: InputKind;
  readonly selection: Selection;
}

const KIND_NAMES: Readonly<Record<InputKind, string>> = {
  events: '',
  contractData: 'the entry changes in ',
  account: 'the entry changes in ',
  trustline: 'the entry changes in ',
  transactions: 'the transactions in ',
  traces: 'the call traces in ',
  code: 'word of which contracts in ',
};

export function describeGap({ kind, selection, ...range }: Span): string {
  return `${KIND_NAMES[kind]}${describeRange(range)} ${kind === 'code' ? 'ran' : 'of'} ${describeSelection(selection.summary)}`;
}

/** Joins the spans that differ only in their selection. */
function joinSpans(spans: readonly Span[]): Span[] {
  return [...groupBy(spans, ({ kind, from, to }) => `${kind} ${from} ${to}`).values()]
    .map((same) => ({
      ...(same[0] as Span),
      selection: Selection.union(same.map(({ selection }) => selection)),
    }))
    .sort((a, b) => a.from - b.from || a.to - b.to);
}

/** `held_ranges` in memory. Open ranges have no end here, so it stays true while the cursor moves. */
class Holdings {
  readonly ranges = new Map<InputKind, Map<string, LedgerRange[]>>();

  constructor(
    rows: readonly Row<typeof heldRanges>[],
    private readonly sets: AddressSets,
  ) {
    for (const { kind, contract_id: key, from_ledger: from, to_ledger } of rows) {
      const byKey = this.ranges.get(kind) ?? new Map<string, LedgerRange[]>();
      this.ranges.set(kind, byKey.set(key, [...(byKey.get(key) ?? []), { from, to: to_ledger ?? Infinity }]));
    }
  }

  static async load(store: Store, transaction?: Transaction): Promise<Holdings> {
    const rows = await store.rows(heldRanges, {}, transaction);
    return new Holdings(
      rows,
      await loadSets(
        store,
        rows.map((row) => row.contract_id),
        transaction,
      ),
    );
  }

  readonly spans = perObject((ranges: ReadonlyMap<string, readonly LedgerRange[]>) => {
    const keyed = [...ranges].flatMap(([key, some]) => some.map((range) => ({ key, range })));
    return [...groupBy(keyed, ({ range }) => `${range.from} ${range.to}`).values()].map((same) => ({
      ...(same[0]?.range as LedgerRange),
      selection: new Selection(
        same.map(({ key }) => key),
        this.sets,
      ),
    }));
  });

  readonly lacking = perObject((needs: readonly Need[]) =>
    joinSpans(needs.flatMap((need) => this.lackOf(need))),
  );

  rangesOf(kind: InputKind, subject: Subject): LedgerRange[] {
    const sets = [...this.sets].filter(([, set]) => subject.addresses.some((address) => set.has(address)));
    return this.rangesOfKeys(kind, [...keysOf(subject), ...sets.map(([key]) => key)]);
  }

  private rangesOfKeys(kind: InputKind, keys: readonly string[]): LedgerRange[] {
    return [ALL_KEY, ...keys].flatMap((key) => this.ranges.get(kind)?.get(key) ?? []);
  }

  private lackOf({ kind, selection, from }: Need): Span[] {
    const lackWith = (keys: readonly string[]): LedgerRange[] =>
      subtractRanges({ from, to: Infinity }, this.rangesOfKeys(kind, keys)).filter(
        (range) => range.from < Infinity,
      );
    const spansOf = (lack: readonly LedgerRange[], lacking: Selection): Span[] =>
      lack.map((range) => ({ ...range, kind, selection: lacking }));

    const incomplete = selection.keys.filter((key) => lackWith([key]).length > 0);
    return [...groupBy(incomplete, (key) => JSON.stringify(lackWith([key]))).values()].flatMap((keys) => {
      const part = new Selection(keys, selection.sets);
      const lack = lackWith(keys.slice(0, 1));
      const others = this.otherHolders(kind, part);
      if (others.size === 0) return spansOf(lack, part);
      // A list that was edited has a new key, although the log holds most of its addresses.
      const classes = groupBy(part.addresses, (address) => others.get(address) ?? '');
      return [
        ...spansOf(lack, Selection.of({ contracts: part.contracts, wasm: part.wasm })),
        ...[...classes].flatMap(([holders, addresses]) =>
          spansOf(lackWith([...keys.slice(0, 1), ...holders.split(' ')]), Selection.of({ addresses })),
        ),
      ].filter((span) => !span.selection.isEmpty);
    });
  }

  /** For those of a selection's addresses that are also held under other keys: these keys, between spaces. */
  private otherHolders(kind: InputKind, { hasAddresses, addresses, keys }: Selection): Map<string, string> {
    const holders = new Map<string, string>();
    const own = new Set(keys);
    for (const key of hasAddresses ? (this.ranges.get(kind)?.keys() ?? []) : []) {
      const members = this.sets.get(key) ?? new Set(key.startsWith(ADDRESS_MARK) ? [key.slice(1)] : []);
      const [fewer, more] = members.size < addresses.size ? [members, addresses] : [addresses, members];
      for (const address of own.has(key) ? [] : fewer)
        if (more.has(address)) holders.set(address, `${holders.get(address) ?? ''} ${key}`);
    }
    return holders;
  }
}

const readHoldings = whileUnrevised((store) => Holdings.load(store));

/** Which ledgers the log holds of which input, as of one moment. */
export class Coverage {
  private constructor(
    private readonly holdings: Holdings,
    readonly window: LedgerRange,
  ) {}

  static async load(store: Store, log: LogState, transaction?: Transaction): Promise<Coverage> {
    const holdings = await (transaction ? Holdings.load(store, transaction) : readHoldings(store));
    return new Coverage(holdings, { from: floorOf(log), to: log.last_processed_ledger });
  }

  /** The coverage of something other than a database. */
  static of(rows: readonly Row<typeof heldRanges>[], sets: AddressSets): Coverage {
    return new Coverage(new Holdings(rows, sets), { from: 0, to: Number.MAX_SAFE_INTEGER });
  }

  get hasEntries(): boolean {
    return ENTRY_TYPES.some((type) => this.holdings.ranges.has(type));
  }

  held(kind: InputKind): Span[] {
    const ranges = this.holdings.ranges.get(kind);
    return this.clip(
      ranges ? this.holdings.spans(ranges).map((span) => ({ ...span, kind })) : [],
      this.window,
    );
  }

  /** The ledgers of which the log has all input that is about this subject. */
  rangesOf(kind: InputKind, subject: Subject): LedgerRange[] {
    return intersectRanges(this.window, this.holdings.rangesOf(kind, subject));
  }

  holds(kind: InputKind, subject: Subject, ledgers: LedgerRange): boolean {
    return subtractRanges(ledgers, this.rangesOf(kind, subject)).length === 0;
  }

  /** What is needed within these ledgers, and not held. Passing the same array again is cheap. */
  gaps(needs: readonly Need[], within: LedgerRange = this.window): Span[] {
    return this.clip(this.holdings.lacking(needs), within);
  }

  private clip(spans: readonly Span[], within: LedgerRange): Span[] {
    const bounds = intersectRanges(this.window, [within]);
    return joinSpans(
      spans.flatMap((span) => intersectRanges(span, bounds).map((range) => ({ ...span, ...range }))),
    );
  }
}
