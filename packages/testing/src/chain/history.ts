import type { RawEvent, SourceBatch } from '@starwake/core';
import type { Signed } from './envelope.js';
import type { ScriptedEvent } from './script.js';
import { type EntryWrite, State } from './state.js';

/** How many items pass `isBefore`, in a list where all of those come first. */
export function countBefore<Item>(items: readonly Item[], isBefore: (item: Item) => boolean): number {
  let low = 0;
  let high = items.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (isBefore(items[middle] as Item)) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The items of the ledgers `from` to `to`, inclusive, in a list that is in ledger order. */
export function inLedgers<Item extends { ledger: number }>(
  items: readonly Item[],
  from: number,
  to: number,
): Item[] {
  return items.slice(
    countBefore(items, ({ ledger }) => ledger < from),
    countBefore(items, ({ ledger }) => ledger <= to),
  );
}

interface Mark {
  ledger: number;
  time: number;
}

/** Close times in Unix seconds: known for a few ledgers, and evenly paced from those. */
export class CloseTimes {
  readonly #marks: Mark[];

  constructor(
    first: Mark,
    private readonly pace: number,
  ) {
    this.#marks = [first];
  }

  set(ledger: number, time: number): void {
    const at = countBefore(this.#marks, (mark) => mark.ledger < ledger);
    this.#marks.splice(at, this.#marks[at]?.ledger === ledger ? 1 : 0, { ledger, time });
  }

  of(ledger: number): number {
    const next = Math.max(
      1,
      countBefore(this.#marks, (mark) => mark.ledger <= ledger),
    );
    const known = this.#marks[next - 1] as Mark;
    const paced = known.time + (ledger - known.ledger) * this.pace;
    // Recorded ledgers may have closed faster than the pace, and time must not run backwards.
    return Math.min(paced, Math.max(known.time, this.#marks[next]?.time ?? Infinity));
  }
}

export function closedAtOf(closeTime: number): string {
  return new Date(closeTime * 1000).toISOString().replace('.000', '');
}

export interface AppliedTransaction {
  readonly hash: string;
  readonly failed: boolean;
  readonly writes: readonly EntryWrite[];
  readonly diagnostics: readonly ScriptedEvent[];
  /** Absent for a transaction of which only recorded events are known. */
  readonly signed?: Signed;
}

/** A kind that is absent was not recorded, and so is unknown. */
export type RecordedInputs = Pick<SourceBatch, 'changes' | 'transactions' | 'runs'>;

/** All that one life of a chain holds; a reset starts another. Empty ledgers take no room. */
export class History {
  latest: number;
  /** In id order. */
  readonly events: RawEvent[] = [];
  /** The scripted ledgers, in order. */
  readonly ledgers: { ledger: number; transactions: readonly AppliedTransaction[] }[] = [];
  /** `LedgerCloseMeta` XDR that is served in place of the generated one. */
  readonly recordedMetas = new Map<number, Uint8Array>();
  /** What a fixture has besides events. It stands for the ledgers up to `to`, whose metas are not known. */
  recorded?: RecordedInputs & { readonly to: number };
  readonly closeTimes: CloseTimes;

  constructor(
    public first: number,
    startTime: number,
    ledgerSeconds: number,
    readonly state = new State(),
  ) {
    this.latest = first;
    this.closeTimes = new CloseTimes({ ledger: first, time: startTime }, ledgerSeconds);
  }

  forgetBefore(first: number): void {
    for (const items of [this.events, this.ledgers] as { ledger: number }[][]) {
      items.splice(
        0,
        countBefore(items, ({ ledger }) => ledger < first),
      );
    }
    this.first = Math.max(this.first, first);
  }
}
