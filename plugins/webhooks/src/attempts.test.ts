import { expect, it } from 'vitest';
import { retryDelayMs } from './attempts.js';
import { optionsSchema } from './options.js';

it('spreads the default attempts over 16 to 23 hours', () => {
  const { maxAttempts, retrySeconds } = optionsSchema.properties;
  const hours = (chance: number) =>
    Array.from({ length: maxAttempts.default - 1 }, (_, at) =>
      retryDelayMs(at + 1, retrySeconds.default, chance),
    ).reduce((sum, ms) => sum + ms) / 3_600_000;
  expect(hours(1)).toBeGreaterThan(16);
  expect(hours(0)).toBeLessThan(23);
});
