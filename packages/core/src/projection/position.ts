import { appliedInputs, plugins } from '../db/core-tables.js';
import type { Store, Transaction } from '../db/store.js';
import type { LedgerRange } from '../stellar/ranges.js';

/** The stages of handling a ledger, in order. Transactions and calls come among the events. */
const STAGES = ['preload', 'event', 'entry', 'ledgerEnd', 'beforeWrite', 'finding'] as const;

export type Stage = (typeof STAGES)[number];

/** Where in the order of handling something is. */
export interface Place {
  readonly ledger: number;
  readonly stage: Stage;
  readonly id?: string;
  /** Absent for a finding, which comes after its ledger has ended. */
  readonly closedAt?: Date;
  /** For a late row: how many findings of each required plugin, in this ledger, its handler can see. */
  readonly counts?: Readonly<Record<string, number>>;
}

/** One call of the plugin's code. */
export interface Delivery extends Place {
  /** These two let the rows that a handler will read be guessed. */
  readonly handler?: unknown;
  readonly input?: object;
  deliver(): unknown;
}

/** Names one input of a plugin. Positions sort as text in the order of handling, whatever the batches. */
export function positionOf(ledger: number, stage: Stage, id = ''): string {
  return `${String(ledger).padStart(10, '0')}.${STAGES.indexOf(stage)}${id}`;
}

/** Sorts after the id of the call's transaction, and before the ids of its events. */
export function callPlace(id: string): string {
  return id.replace('-', '+');
}

/** The id of a plugin's nth finding in one ledger, from 0. */
export function findingId(ordinal: number): string {
  return String(ordinal).padStart(8, '0');
}

/** Sorts before the id of every transaction and event. */
export const FIRST_PLACE = '!';

export function parsePosition(position: string): Place {
  const stage = STAGES[Number(position.charAt(11))] as Stage;
  return { ledger: ledgerOf(position), stage, id: position.slice(12) || undefined };
}

export function ledgerOf(position: string): number {
  return parseInt(position, 10);
}

/** Lets each input write to a plugin's durable tables once, although a rebuild handles it again. */
export class AppliedInputs {
  private readonly added = new Set<string>();
  private earlier = new Set<string>();
  private ledgers: LedgerRange | null = null;

  constructor(
    private readonly store: Store,
    private readonly plugin: string,
  ) {}

  async load({ from, to }: LedgerRange): Promise<void> {
    const { store, plugin } = this;
    const position = { gte: positionOf(from, 'preload'), lt: positionOf(to + 1, 'preload') };
    this.earlier = new Set(
      (await store.rows(appliedInputs, { plugin, position })).map((row) => row.position),
    );
    this.ledgers = (await store.table(plugins).get({ name: plugin }))?.applied_ledgers ?? null;
  }

  /** False if this input's writes were applied before. */
  claim(position: string): boolean {
    const ledger = ledgerOf(position);
    if (
      this.earlier.has(position) ||
      (this.ledgers && this.ledgers.from <= ledger && ledger <= this.ledgers.to)
    )
      return false;
    this.added.add(position);
    return true;
  }

  flush(transaction: Transaction): Promise<void> {
    const rows = [...this.added].map((position) => ({
      plugin: this.plugin,
      position,
      ledger: ledgerOf(position),
    }));
    return this.store.insert(transaction, appliedInputs, rows);
  }
}
