import { expect, it } from 'vitest';
import { formatAmount, formatPrice, usableDecimals } from './format.js';

it.each([
  ['0', 7, '0'],
  ['1', 7, '0.0000001'],
  ['-15000000', 7, '-1.5'],
  ['-1', 2, '-0.01'],
  ['1000', 0, '1,000'],
  [`${2n ** 127n - 1n}`, 18, '170,141,183,460,469,231,731.687303715884105727'],
])('shows %s with %i decimals as %s', (amount, decimals, text) => {
  expect(formatAmount(amount, decimals)).toBe(text);
});

it.each([
  ['0', '0'],
  ['0.000000123456789', '0.000000123456'],
  ['12.3456789', '12.3456'],
  ['9007199254740993.5', '9,007,199,254,740,993'],
])('cuts the price %s to %s', (price, text) => {
  expect(formatPrice(price)).toBe(text);
});

it('does not believe absurd decimals', () => {
  expect([0, 38, 39, 2 ** 32 - 1, -1, null].map(usableDecimals)).toEqual([
    0,
    38,
    ...Array(4).fill(undefined),
  ]);
});
