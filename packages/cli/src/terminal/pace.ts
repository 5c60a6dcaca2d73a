import type { Progress } from '@starwake/core/internal';

/** Rates are taken over this long, so that they follow a change of pace without jumping about. */
const WINDOW_MS = 15_000;

export interface Reading extends Omit<Progress, 'events'> {
  /** From 0 to 1, of the way from the first report to the target. */
  readonly done: number;
  /** Unknown until a second report. */
  readonly eventsPerSecond?: number;
  readonly secondsLeft?: number;
}

/** Turns the reports on one subject into rates and time left. */
export class Pace {
  private first: number | undefined;
  private samples: { time: number; ledger: number; events: number }[] = [];

  /** `time` is in milliseconds. */
  read({ subject, ledger, target, events }: Progress, time: number): Reading {
    const last = this.samples.at(-1);
    // A rebuild starts over from an earlier ledger.
    if (last && ledger < last.ledger) [this.first, this.samples] = [undefined, []];
    const newest = { time, ledger, events: (last?.events ?? 0) + events };
    this.samples.push(newest);
    while (this.samples.length > 2 && time - (this.samples[1]?.time ?? time) > WINDOW_MS)
      this.samples.shift();

    const first = (this.first ??= ledger);
    const done = ledger >= target ? 1 : (ledger - first) / (target - first);
    if (done === 1) this.first = ledger;
    const [oldest = newest] = this.samples;
    const seconds = (time - oldest.time) / 1000;
    if (seconds === 0 || ledger === oldest.ledger) return { subject, ledger, target, done };
    return {
      subject,
      ledger,
      target,
      done,
      eventsPerSecond: Math.round((newest.events - oldest.events) / seconds),
      secondsLeft: Math.round((Math.max(0, target - ledger) * seconds) / (ledger - oldest.ledger)),
    };
  }
}
