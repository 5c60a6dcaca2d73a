import type { Logger } from '@starwake/core';
import type { Progress } from '@starwake/core/internal';
import { Pace, type Reading } from './pace.js';
import { statusLine } from './status-line.js';
import { formatCount, formatDuration } from './text.js';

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
  const paces = new Map<string, Pace>();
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
    const pace = paces.get(progress.subject) ?? new Pace();
    paces.set(progress.subject, pace);
    const now = performance.now();
    (statusLine.isAvailable ? draw : write)(pace.read(progress, now), now);
  };
}
