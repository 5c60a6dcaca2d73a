import type { RawEvent } from '@starwake/core';
import { CloseTimes } from './close-times.js';
import type { ScriptedEvent } from './script.js';
import { countBefore } from './sorted.js';
import { type EntryWrite, State } from './state.js';

export interface AppliedTransaction {
  readonly hash: string;
  readonly failed: boolean;
  readonly writes: readonly EntryWrite[];
  readonly diagnostics: readonly ScriptedEvent[];
}

/** All that one life of a chain holds; a reset starts another. Empty ledgers take no room. */
export class History {
  latest: number;
  /** In id order. */
  readonly events: RawEvent[] = [];
  /** The scripted ledgers, in order. */
  readonly ledgers: { ledger: number; transactions: readonly AppliedTransaction[] }[] = [];
  /** `LedgerCloseMeta` XDR that is served in place of the generated one. */
  readonly recordedMetas = new Map<number, Uint8Array>();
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
