import type { AnyRow } from '../../tables/codec.js';
import { specOf, type Table } from '../../tables/table.js';
import { comparisonsIn } from './conditions.js';

const RANGES = ['gt', 'gte', 'lt', 'lte'];

/**
 * Whether a filter is one stretch of the primary key's index: its first columns equal something, and at most the
 * next lies in a range. Read in the order of the key, every row that is looked at then matches.
 */
export function isKeyRange(table: Table, where: AnyRow): boolean {
  const { primaryKey } = table;
  // These sort by an expression, which the key's index does not hold.
  if (primaryKey.some((name) => ['amount', 'decimal'].includes(specOf(table, name)?.kind ?? '')))
    return false;
  const given = conditionsIn(where);
  const fixed = primaryKey.findIndex(
    (name) => !given.some(([column, operator]) => column === name && operator === 'eq'),
  );
  if (fixed < 0) return true;
  return given.every(([column, operator]) =>
    column === primaryKey[fixed]
      ? RANGES.includes(operator)
      : operator === 'eq' && primaryKey.slice(0, fixed).includes(column),
  );
}

/** Each column with an operator. An `or` or a `not` is given as a column, which no key has. */
function conditionsIn(where: AnyRow): [column: string, operator: string][] {
  return Object.entries(where).flatMap(([name, condition]): [string, string][] => {
    if (condition === undefined) return [];
    if (name === 'and') return (condition as AnyRow[]).flatMap(conditionsIn);
    if (name === 'or' || name === 'not') return [[name, name]];
    return comparisonsIn(condition).map(([operator]) => [name, operator]);
  });
}
