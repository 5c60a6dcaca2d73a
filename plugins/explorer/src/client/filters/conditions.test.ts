import { expect, it } from 'vitest';
import { conditionOf } from './conditions.js';
import { readTyped } from './typed.js';

const fee = { name: 'n', kind: 'amount', display: { unit: 'stroops' } };
const rate = { name: 'n', kind: 'integer', display: { unit: 'basis-points' } };
const due = { name: 'n', kind: 'integer', display: { unit: 'unix-seconds' } };
const at = { name: 'n', kind: 'timestamp' };

it.each([
  [fee, 'eq', '1,718.31 XLM', { n: { eq: '17183100000' } }],
  [fee, 'gte', '10000', { n: { gte: '100000000000' } }],
  [fee, 'lt', '-.5', { n: { lt: '-5000000' } }],
  [fee, 'gte', '0.00000015', { n: { gt: '1' } }],
  [fee, 'lt', '-0.00000015', { n: { lte: '-2' } }],
  [fee, 'eq', '0.00000015', { or: [] }],
  [fee, 'in', '1,000, 2', { or: [{ n: { eq: '10000000000' } }, { n: { eq: '20000000' } }] }],
  [rate, 'gt', '6.75 %', { n: { gt: 675 } }],
  [due, 'eq', '1970-01-02', { n: { gte: 86_400, lt: 172_800 } }],
  [at, 'gt', '2026-01-31 12:00 UTC', { n: { gte: '2026-01-31T12:01:00.000Z' } }],
])('reads a filter as it is typed: %#', (column, operator, typed, condition) => {
  expect(conditionOf(column, operator, readTyped(column, operator, typed).value, new Map())).toEqual(
    condition,
  );
});

it('leaves what is typed in smallest units to the API', () => {
  expect(readTyped(fee, 'eq', '12,345 units')).toEqual({ value: '12345' });
  expect(conditionOf(fee, 'eq', '12345', new Map())).toBeUndefined();
});

it.each([
  [fee, '552,43', 'is not a number'],
  [at, '2026-02-30', 'not a date that exists'],
  [at, '31/01/2026', 'Write it as 2026-01-31'],
])('refuses what could be misread: %#', (column, typed, message) => {
  expect(() => readTyped(column, 'eq', typed)).toThrow(message);
});
