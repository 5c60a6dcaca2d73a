// What `select` and `include` ask for, checked against a table and its relations.

import { groupBy } from '../base/collections.js';
import type { Selection } from './queries.js';
import { invalid, queryLimits, readColumn, unknownName } from './query-input.js';
import type { Link, Table } from './table.js';

export const DEFAULT_LIMIT = 50;

export type LinksOf = (table: Table) => readonly Link[];

export interface Inclusion {
  readonly link: Link;
  /** What the related rows include in turn. */
  readonly inclusions: readonly Inclusion[];
}

export interface SelectionPlan {
  readonly select?: readonly string[];
  readonly inclusions: readonly Inclusion[];
  /** The most rows that one row can include. */
  readonly includedRows: number;
}

export function readLink(table: Table, linksOf: LinksOf, name: string): Link {
  const links = linksOf(table);
  const link = links.find((each) => each.name === name);
  if (link) return link;
  const names = links.map((each) => each.name);
  throw unknownName('include', `${table.name} has no relation`, name, names);
}

export function planSelection(
  table: Table,
  linksOf: LinksOf,
  { select, include = [] }: Selection,
): SelectionPlan {
  if (!select && include.length === 0) return { inclusions: [], includedRows: 0 };
  for (const name of select ?? []) readColumn(table, name, 'select');
  const paths = include.map((path) => path.split('.'));
  if (paths.length > queryLimits.includes)
    throw invalid('include', `must name at most ${queryLimits.includes} relations`);
  if (paths.some((path) => path.length > queryLimits.includeDepth))
    throw invalid('include', `a path must go at most ${queryLimits.includeDepth} relations deep`);

  const inclusionsOf = (from: Table, onward: readonly string[][]): Inclusion[] =>
    [...groupBy(onward, ([name]) => name as string)].map(([name, alike]) => {
      const link = readLink(from, linksOf, name);
      const rests = alike.map((path) => path.slice(1)).filter((rest) => rest.length > 0);
      return { link, inclusions: inclusionsOf(link.table, rests) };
    });
  const inclusions = inclusionsOf(table, paths);
  return { select: select?.length ? select : undefined, inclusions, includedRows: rowsIn(inclusions) };
}

/** The largest page whose included rows stay within the limit. */
export function largestPage({ includedRows }: SelectionPlan): number {
  const rows = Math.floor(queryLimits.includedRows / includedRows);
  if (rows > 0) return rows;
  throw invalid(
    'include',
    `could give more than ${queryLimits.includedRows} rows for one; include fewer lists`,
  );
}

function rowsIn(inclusions: readonly Inclusion[]): number {
  return inclusions.reduce(
    (rows, each) => rows + (each.link.many ? DEFAULT_LIMIT : 1) * (1 + rowsIn(each.inclusions)),
    0,
  );
}
