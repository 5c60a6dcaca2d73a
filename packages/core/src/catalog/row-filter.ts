// The conditions of a `Where`, tested on rows in memory as SQL would test them.

import { isDeepStrictEqual } from 'node:util';
import { comparisonsIn } from '../db/sql/conditions.js';
import type { AnyRow } from '../tables/codec.js';
import type { ColumnKind } from '../tables/column.js';
import { compareDecimals, normalDecimal } from '../tables/decimal.js';
import { CONNECTIVES } from '../tables/queries.js';
import { specOf, type Table } from '../tables/table.js';
import { isStorableText } from '../tables/values.js';

export type RowTest = (row: AnyRow) => boolean;

/** Text sorts by its bytes, as in both databases. */
function compare(kind: ColumnKind | undefined, a: unknown, b: unknown): number {
  if (typeof a === 'string' && typeof b === 'string')
    return kind === 'decimal' ? compareDecimals(a, b) : Buffer.compare(Buffer.from(a), Buffer.from(b));
  const [left, right] = [a, b] as [number, number];
  return left < right ? -1 : left > right ? 1 : 0;
}

function valueTest(
  kind: ColumnKind | undefined,
  comparison: string,
  wanted: unknown,
): (value: unknown) => boolean {
  if (wanted === null) return (value) => (value === null) !== (comparison === 'ne');
  switch (comparison) {
    case 'isNull':
      return (value) => (value === null) === wanted;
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
    case 'startsWith':
    case 'contains': {
      const method = comparison === 'contains' ? 'includes' : comparison;
      const isPossible = isStorableText(wanted as string);
      return (value) => isPossible && typeof value === 'string' && value[method](wanted as string);
    }
    default: {
      const orders = [comparison.startsWith('g') ? 1 : -1, ...(comparison.endsWith('e') ? [0] : [])];
      return (value) => value !== null && orders.includes(compare(kind, value, wanted));
    }
  }
}

/** A value as a row would spell it. */
function normalised(kind: ColumnKind | undefined, wanted: unknown): unknown {
  if (kind !== 'uuid' && kind !== 'decimal') return wanted;
  if (Array.isArray(wanted)) return wanted.map((each) => normalised(kind, each));
  if (typeof wanted !== 'string') return wanted;
  return kind === 'uuid' ? wanted.toLowerCase() : normalDecimal(wanted);
}

export function rowTest(table: Table, where: AnyRow): RowTest {
  const tests = Object.entries(where).flatMap(([name, condition]): RowTest[] => {
    if (condition === undefined) return [];
    if (CONNECTIVES.includes(name)) {
      const parts = partsOf(condition).map((part) => rowTest(table, part));
      if (name === 'and') return parts;
      return [(row) => parts.some((test) => test(row)) === (name === 'or')];
    }
    const kind = specOf(table, name)?.kind;
    return comparisonsIn(condition).map(([comparison, wanted]) => {
      const test = valueTest(kind, comparison, normalised(kind, wanted));
      return (row) => test(row[name]);
    });
  });
  return (row) => tests.every((test) => test(row));
}

function partsOf(connected: unknown): AnyRow[] {
  return [connected ?? []].flat() as AnyRow[];
}

/** The conditions that concern only some columns. Every row that matches the filter matches these. */
export function conditionsOn(where: AnyRow, isWanted: (column: string) => boolean): AnyRow {
  const isWithin = ([name, condition]: [string, unknown]): boolean =>
    CONNECTIVES.includes(name)
      ? partsOf(condition).every((part) => Object.entries(part).every(isWithin))
      : isWanted(name);
  const { and, ...rest } = where;
  return {
    ...Object.fromEntries(Object.entries(rest).filter(isWithin)),
    and: and && partsOf(and).map((part) => conditionsOn(part, isWanted)),
  };
}
