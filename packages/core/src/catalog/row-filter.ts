// The conditions of a `Where`, tested on rows in memory as SQL would test them.

import { isDeepStrictEqual } from 'node:util';
import { isComparison } from '../db/sql/conditions.js';
import type { AnyRow } from '../tables/codec.js';
import type { Table } from '../tables/table.js';

export type RowTest = (row: AnyRow) => boolean;

/** Text sorts by its bytes, as in both databases. */
function compare(a: unknown, b: unknown): number {
  if (typeof a === 'string' && typeof b === 'string') return Buffer.compare(Buffer.from(a), Buffer.from(b));
  const [left, right] = [a, b] as [number, number];
  return left < right ? -1 : left > right ? 1 : 0;
}

function valueTest(comparison: string, wanted: unknown): (value: unknown) => boolean {
  if (wanted === null) return (value) => (value === null) !== (comparison === 'ne');
  switch (comparison) {
    case 'eq':
      return (value) => isDeepStrictEqual(value, wanted);
    case 'ne':
      return (value) => !isDeepStrictEqual(value, wanted);
    case 'in': {
      const choices = new Set(wanted as unknown[]);
      return (value) =>
        typeof value === 'object'
          ? [...choices].some((each) => isDeepStrictEqual(value, each))
          : choices.has(value);
    }
    default: {
      const orders = [comparison.startsWith('g') ? 1 : -1, ...(comparison.endsWith('e') ? [0] : [])];
      return (value) => value !== null && orders.includes(compare(value, wanted));
    }
  }
}

function lowerCase(wanted: unknown): unknown {
  if (Array.isArray(wanted)) return wanted.map(lowerCase);
  return typeof wanted === 'string' ? wanted.toLowerCase() : wanted;
}

export function rowTest(table: Table, where: AnyRow): RowTest {
  const tests = Object.entries(where).flatMap(([name, condition]) => {
    const isUuid = table.columns[name]?.spec.kind === 'uuid';
    return Object.entries(isComparison(condition) ? condition : { eq: condition })
      .filter(([, wanted]) => wanted !== undefined)
      .map(([comparison, wanted]) => ({
        name,
        test: valueTest(comparison, isUuid ? lowerCase(wanted) : wanted),
      }));
  });
  return (row) => tests.every(({ name, test }) => test(row[name]));
}
