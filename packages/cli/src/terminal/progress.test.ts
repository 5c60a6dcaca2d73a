import { expect, it } from 'vitest';
import { describeReading, RateMeter } from './progress.js';
import { formatDuration, printable } from './text.js';

const at = (ledger: number, events: number, target = 2000) => ({ subject: 'log', ledger, target, events });

it('shows how far the work has come, its rate and the time left', () => {
  const meter = new RateMeter();
  expect(describeReading(meter.read(at(1000, 999), 0))).toBe('░░░░░░░░░░░░░░░░ 0% · ledger 1000');
  expect(describeReading(meter.read(at(1250, 50_000), 10_000))).toBe(
    '████░░░░░░░░░░░░ 25% · 30s left · 5,000 events/s · ledger 1250',
  );
  expect(describeReading(meter.read(at(2000, 10_000), 12_000))).toBe(
    'up to date · ledger 2000 · 5,000 events/s',
  );
});

it('forgets an old pace', () => {
  const meter = new RateMeter();
  meter.read(at(1000, 0), 0);
  meter.read(at(1500, 1_000_000), 1000);
  expect(meter.read(at(1600, 2000), 21_000)).toMatchObject({ eventsPerSecond: 100, secondsLeft: 80 });
});

it('starts over with a rebuild', () => {
  const meter = new RateMeter();
  meter.read(at(1900, 5), 0);
  expect(meter.read(at(100, 5), 1000)).toEqual({ subject: 'log', ledger: 100, target: 2000, done: 0 });
});

it('gives a duration in its two largest units', () => {
  expect([59.6, 200, 7500, 273_600].map(formatDuration)).toEqual(['1m 0s', '3m 20s', '2h 5m', '3d 4h']);
});

it('lets no control sequence reach the terminal', () => {
  expect(printable('a\u001b[2J\r\u009bb\n')).toBe('a\\x1b[2J\\x0d\\x9bb\n');
});
