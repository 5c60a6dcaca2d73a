import {
  floorOf,
  type Followed,
  type HeldKind,
  heldRanges,
  type LogState,
  watchedContracts,
} from '../db/core-tables.js';
import type { Store, Transaction } from '../db/store.js';
import {
  describeRange,
  intersectRanges,
  type LedgerRange,
  mergeRanges,
  subtractRanges,
} from '../stellar/ranges.js';
import { type ContractRange, describeScope, type Scope, unionOf } from '../stellar/selectors.js';
import type { EntryType } from '../stellar/source.js';
import type { Row } from '../tables/table.js';

const ALL = '*';

export const ENTRY_TYPES = ['contractData', 'account', 'trustline'] as const;

type HeldRow = Row<typeof heldRanges>;

/** One kind of input, for some contracts. */
export interface Selector {
  readonly kind: HeldKind;
  readonly contracts: Scope;
}

export interface EntrySelector extends Selector {
  readonly kind: EntryType;
}

/** Ledgers of one kind of input that the log lacks. */
export interface Gap extends ContractRange {
  readonly kind: HeldKind;
}

/** Whose input is wanted: these contracts' from the floor, and the watched ones' from a ledger of their own. */
export interface Need {
  readonly kind: HeldKind;
  readonly scope: Scope;
  readonly watched: ReadonlyMap<string, number>;
}

export function describeGap({ kind, contracts, ...range }: Gap): string {
  const ledgers = kind === 'events' ? describeRange(range) : `the entry changes in ${describeRange(range)}`;
  return `${ledgers} of ${describeScope(contracts)}`;
}

function namesOf(scope: Scope): readonly string[] {
  return scope === 'all' ? [ALL] : scope;
}

/** Joins the contracts that have the same range. */
function groupByRange(
  rangesByContract: Iterable<readonly [string, readonly LedgerRange[]]>,
): ContractRange[] {
  const groups = new Map<string, LedgerRange & { contracts: string[] }>();
  for (const [contract, ranges] of rangesByContract) {
    for (const { from, to } of ranges) {
      const group = groups.get(`${from} ${to}`) ?? { from, to, contracts: [] };
      group.contracts.push(contract);
      groups.set(`${from} ${to}`, group);
    }
  }
  return [...groups.values()]
    .map((group): ContractRange => ({
      ...group,
      contracts: group.contracts.includes(ALL) ? 'all' : group.contracts,
    }))
    .sort((a, b) => a.from - b.from || a.to - b.to);
}

/** Which ledgers the log holds for which contracts, as of one moment. */
export class Coverage {
  private readonly ranges = new Map<HeldKind, Map<string, LedgerRange[]>>();
  readonly window: LedgerRange;

  constructor(rows: readonly HeldRow[], log: LogState) {
    this.window = { from: floorOf(log), to: log.last_processed_ledger };
    for (const { kind, contract_id, from_ledger, to_ledger } of rows) {
      const byContract = this.ranges.get(kind) ?? new Map<string, LedgerRange[]>();
      const range = { from: from_ledger, to: to_ledger ?? this.window.to };
      byContract.set(
        contract_id,
        intersectRanges(this.window, [...(byContract.get(contract_id) ?? []), range]),
      );
      this.ranges.set(kind, byContract);
    }
  }

  static async load(store: Store, log: LogState, transaction?: Transaction): Promise<Coverage> {
    return new Coverage(await store.rows(heldRanges, {}, transaction), log);
  }

  get hasEntries(): boolean {
    return ENTRY_TYPES.some((type) => this.ranges.has(type));
  }

  held(kind: HeldKind): ContractRange[] {
    return groupByRange(this.ranges.get(kind) ?? []);
  }

  holds(kind: HeldKind, contract: string, ledgers: LedgerRange): boolean {
    return subtractRanges(ledgers, this.rangesOf(kind, contract)).length === 0;
  }

  /** What is needed within these ledgers, and not held. */
  gaps(needs: readonly Need[], within: LedgerRange = this.window): Gap[] {
    return [...new Set(needs.map(({ kind }) => kind))].flatMap((kind) => {
      const starts = new Map<string, number>();
      for (const { scope, watched } of needs.filter((need) => need.kind === kind)) {
        for (const [contract, start] of watched)
          starts.set(contract, Math.min(start, starts.get(contract) ?? start));
        for (const contract of namesOf(scope)) starts.set(contract, 0);
      }
      const lacking = (starts.has(ALL) ? [[ALL, 0] as const] : [...starts]).map(([contract, start]) => {
        const wanted = {
          from: Math.max(start, within.from, this.window.from),
          to: Math.min(within.to, this.window.to),
        };
        return [contract, subtractRanges(wanted, this.rangesOf(kind, contract))] as const;
      });
      return groupByRange(lacking).map((range) => ({ ...range, kind }));
    });
  }

  private rangesOf(kind: HeldKind, contract: string): LedgerRange[] {
    const held = this.ranges.get(kind);
    return [...(held?.get(ALL) ?? []), ...(held?.get(contract) ?? [])];
  }
}

/** The contracts whose entry changes are needed, for each type of entry. */
export function entrySelectorsOf(needs: readonly Need[]): EntrySelector[] {
  return ENTRY_TYPES.flatMap((kind) => {
    const scopes = needs
      .filter((need) => need.kind === kind)
      .flatMap(({ scope, watched }) => [scope, [...watched.keys()]]);
    return scopes.length > 0 ? { kind, contracts: unionOf(scopes) } : [];
  });
}

/** Makes the ranges that grow with the cursor be exactly these, from `ledger` on. */
export async function followFrom(
  store: Store,
  transaction: Transaction,
  ledger: number,
  selectors: readonly Selector[],
): Promise<void> {
  const keyOf = (row: Pick<HeldRow, 'kind' | 'contract_id'>): string => `${row.kind} ${row.contract_id}`;
  const wanted = selectors.flatMap(({ kind, contracts }) =>
    namesOf(contracts).map((contract_id) => ({ kind, contract_id, from_ledger: ledger, to_ledger: null })),
  );
  const open = await store.rows(heldRanges, { to_ledger: null }, transaction);
  const [wantedKeys, openKeys] = [new Set(wanted.map(keyOf)), new Set(open.map(keyOf))];
  await store.upsert<typeof heldRanges>(transaction, heldRanges, [
    ...open.filter((row) => !wantedKeys.has(keyOf(row))).map((row) => ({ ...row, to_ledger: ledger - 1 })),
    ...wanted.filter((row) => !openKeys.has(keyOf(row))),
  ]);
}

/** Records history that was fetched behind the cursor, joined to the ranges that it touches. */
export async function addHeld(
  store: Store,
  transaction: Transaction,
  range: LedgerRange,
  selectors: readonly Selector[],
): Promise<void> {
  const touching = (await store.rows(heldRanges, { from_ledger: { lte: range.to + 1 } }, transaction)).filter(
    ({ to_ledger }) => (to_ledger ?? Infinity) >= range.from - 1,
  );
  for (const { kind, contracts } of selectors) {
    const joined = new Map(namesOf(contracts).map((contract) => [contract, [range]]));
    const replaced = touching.filter((row) => row.kind === kind && joined.has(row.contract_id));
    for (const row of replaced)
      joined.get(row.contract_id)?.push({ from: row.from_ledger, to: row.to_ledger ?? Infinity });
    await store.driver.delete(transaction, {
      table: heldRanges.name,
      columns: [
        { name: 'kind', type: 'text' },
        { name: 'contract_id', type: 'text' },
        { name: 'from_ledger', type: 'bigint' },
      ],
      rows: replaced.map((row) => [row.kind, row.contract_id, row.from_ledger]),
    });
    const rows = [...joined].flatMap(([contract_id, ranges]) =>
      mergeRanges(ranges).map(({ from, to }) => ({
        kind,
        contract_id,
        from_ledger: from,
        to_ledger: to === Infinity ? null : to,
      })),
    );
    await store.insert(transaction, heldRanges, rows);
  }
}

type WatchedRow = Pick<Row<typeof watchedContracts>, 'plugin' | 'contract_id' | 'from_ledger'>;

/** What an ingester wants in the log. The need for events comes first. */
export function needsOf(followed: Followed | null, watches: readonly WatchedRow[]): [Need, ...Need[]] {
  const watchedBy = (plugins: readonly string[]): Need['watched'] => {
    const watched = new Map<string, number>();
    for (const { plugin, contract_id, from_ledger } of watches) {
      if (plugins.includes(plugin))
        watched.set(contract_id, Math.min(from_ledger, watched.get(contract_id) ?? Infinity));
    }
    return watched;
  };
  return [
    { kind: 'events', scope: followed?.scope ?? [], watched: watchedBy(followed?.plugins ?? []) },
    ...(followed?.entries ?? []).flatMap((entries) =>
      entries.types.map((kind) => ({ kind, scope: entries.scope, watched: watchedBy(entries.watchedBy) })),
    ),
  ];
}

/** What the latest ingester wants in the log. */
export async function readNeeds(
  store: Store,
  { followed }: LogState,
  transaction?: Transaction,
): Promise<[Need, ...Need[]]> {
  return needsOf(followed, await store.rows(watchedContracts, {}, transaction));
}
