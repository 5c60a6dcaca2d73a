import type { Logger } from '@starwake/core';
import type { Progress } from '@starwake/core/internal';
import { statusLine } from './status-line.js';
import { formatCount, formatDuration } from './text.js';

/** Rates are taken over this long, so that they follow a change of speed without jumping about. */
const WINDOW_MS = 15_000;

export interface Reading extends Omit<Progress, 'events'> {
  /** From 0 to 1, of the way from the first report to the target. */
  readonly done: number;
  /** Unknown until a second report. */
  readonly eventsPerSecond?: number;
  readonly secondsLeft?: number;
}

/** Turns the reports on one subject into rates and time left. */
export class RateMeter {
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

const BAR_WIDTH = 16;
const DRAW_EVERY_MS = 100;
const LOG_EVERY_MS = 10_000;

export function describeReading({ subject, ledger, done, eventsPerSecond, secondsLeft }: Reading): string {
  const name = subject === 'log' ? '' : `${subject} `;
  const rate = eventsPerSecond === undefined ? [] : [`${formatCount(eventsPerSecond)} events/s`];
  if (done === 1) return [`${name}up to date`, `ledger ${ledger}`, ...rate].join(' · ');
  const bar = '█'.repeat(Math.floor(done * BAR_WIDTH)).padEnd(BAR_WIDTH, '░');
  const left = secondsLeft === undefined ? [] : [`${formatDuration(secondsLeft)} left`];
  return [`${name}${bar} ${Math.floor(done * 100)}%`, ...left, ...rate, `ledger ${ledger}`].join(' · ');
}

/** Draws a bar on a terminal. Elsewhere it logs now and then while behind, and once on arrival. */
export function reportProgress(log: Logger): (progress: Progress) => void {
  const meters = new Map<string, RateMeter>();
  const behind = new Map<string, Reading>();
  const loggedAt = new Map<string, number>();
  let drawnAt = -Infinity;

  function draw(reading: Reading, now: number): void {
    if (reading.done === 1) behind.delete(reading.subject);
    else behind.set(reading.subject, reading);
    if (reading.done < 1 && now - drawnAt < DRAW_EVERY_MS) return;
    drawnAt = now;
    const [longestBehind = reading] = behind.values();
    statusLine.show(describeReading(longestBehind));
  }

  function write({ done, ...reading }: Reading, now: number): void {
    const { subject, ledger, target } = reading;
    const name = subject === 'log' ? 'Indexing' : `The plugin ${subject}`;
    if (done === 1) {
      if (loggedAt.delete(subject)) log.info(reading, `${name} has caught up, at ledger ${ledger}.`);
    } else if (now - (loggedAt.get(subject) ?? -Infinity) >= LOG_EVERY_MS) {
      loggedAt.set(subject, now);
      log.info(reading, `${name} is at ledger ${ledger} of ${target}.`);
    }
  }

  return (progress) => {
    const meter = meters.get(progress.subject) ?? new RateMeter();
    meters.set(progress.subject, meter);
    const now = performance.now();
    (statusLine.isAvailable ? draw : write)(meter.read(progress, now), now);
  };
}
