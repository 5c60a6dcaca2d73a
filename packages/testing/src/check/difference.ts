import { inspect, isDeepStrictEqual } from 'node:util';
import type { Snapshot } from '../harness/snapshot.js';

export function show(value: unknown): string {
  return inspect(value, { breakLength: Infinity, compact: true, depth: 4, maxStringLength: 70 });
}

/** Throws the first difference between two runs' tables, with the likely cause. */
export function assertSameTables(expected: Snapshot, actual: Snapshot, advice: string): void {
  for (const [table, rows] of Object.entries(expected)) {
    const others = actual[table] ?? [];
    if (rows.length !== others.length)
      throw new Error(
        `${table} has ${others.length} rows, where the first run gave ${rows.length}. ${advice}`,
      );
    for (const [at, row] of rows.entries()) {
      const other = others[at] ?? {};
      const column = Object.keys(row).find((name) => !isDeepStrictEqual(row[name], other[name]));
      if (column === undefined) continue;
      const values = `${show(other[column])}, where the first run gave ${show(row[column])}`;
      throw new Error(`${table}.${column} is ${values}. ${advice}\nThe row: ${show(row)}`);
    }
  }
}
