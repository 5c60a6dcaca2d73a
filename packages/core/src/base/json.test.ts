import fc from 'fast-check';
import { expect, test } from 'vitest';
import { toJsonText } from './json.js';

function plainly(value) {
  return JSON.stringify(value, function (key, part) {
    if (typeof part === 'bigint') return String(part);
    return this[key] instanceof Date ? part.replace('.000Z', 'Z') : part;
  });
}

test('gives the text that a replacer would', () => {
  const values = [
    fc.date({ noInvalidDate: true }),
    fc.bigInt(),
    fc.string(),
    fc.double(),
    fc.constant(undefined),
  ];
  const kinds = { withBoxedValues: true, withMap: true, withNullPrototype: true, withSparseArray: true };
  fc.assert(
    fc.property(
      fc.anything({ ...kinds, values }),
      (value) => void expect(toJsonText(value)).toBe(plainly(value)),
    ),
    { seed: 1, numRuns: 300 },
  );
});

test('keeps to toJSON, to a key named __proto__, and to refusing a circle', () => {
  expect(toJsonText({ a: { toJSON: () => ({ b: 1n }) }, c: { toJSON() {} } })).toBe('{"a":{"b":"1"}}');
  expect(toJsonText(JSON.parse('{"__proto__":{"a":1}}'))).toBe('{"__proto__":{"a":1}}');
  const circle = { items: [] };
  circle.items.push(circle, circle);
  expect(() => toJsonText(circle)).toThrow(/circular/);
});
