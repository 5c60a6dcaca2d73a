import { countBefore } from './sorted.js';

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
