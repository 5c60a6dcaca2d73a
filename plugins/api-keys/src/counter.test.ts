import { expect, it, onTestFinished, vi } from 'vitest';
import { Counter, WINDOW_MS } from './counter.js';

it('starts afresh when the minute is over, however often it was asked meanwhile', async () => {
  vi.useFakeTimers({ toFake: ['Date'], now: 0 });
  onTestFinished(() => void vi.useRealTimers());
  const counter = new Counter();
  await counter.add('a');
  vi.setSystemTime(WINDOW_MS - 1);
  expect(await counter.add('a')).toEqual({ used: 2, resetAt: WINDOW_MS });
  vi.setSystemTime(WINDOW_MS);
  expect(await counter.add('a')).toEqual({ used: 1, resetAt: 2 * WINDOW_MS });
});
