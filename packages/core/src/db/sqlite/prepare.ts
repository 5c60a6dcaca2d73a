import type Sqlite from 'better-sqlite3';
import { addScaled, averageOf, compareDecimals, fromScaled, toScaled } from '../../tables/decimal.js';
import { SQLITE_FUNCTIONS } from '../sql/expressions.js';
import { loadSqlite } from './library.js';

const BUSY_TIMEOUT_MS = 60_000;

export const USUAL_PRAGMAS = ['cache_size = -32768', 'threads = 0'];
/** The cache's size is also that of a sort's runs. Short ones stay in the processor's cache, and keep threads busy. */
export const INDEXING_PRAGMAS = ['cache_size = -2048', 'threads = 2'];

export function open(file: string): Sqlite.Database {
  const connection = new (loadSqlite())(file, { fileMustExist: true });
  try {
    prepare(connection);
  } catch (error) {
    connection.close();
    throw error;
  }
  return connection;
}

/** Gives a new connection our settings and functions. */
export function prepare(connection: Sqlite.Database): void {
  connection.pragma(`busy_timeout = ${BUSY_TIMEOUT_MS}`);
  connection.pragma('foreign_keys = on');
  // A power cut may take the last commits, whole. Their cursor goes with them, so they are read again.
  connection.pragma('synchronous = normal');
  for (const pragma of USUAL_PRAGMAS) connection.pragma(pragma);
  // 64 MB, so that a backfill copies a busy page of an index once for many commits.
  connection.pragma('wal_autocheckpoint = 16000');
  connection.pragma('journal_size_limit = 67108864');
  addArithmetic(connection);
}

function addArithmetic(connection: Sqlite.Database): void {
  const exact = { safeIntegers: true, deterministic: true };
  connection.aggregate(SQLITE_FUNCTIONS.sumAmounts, {
    ...exact,
    start: 0n,
    step: (total: bigint, amount: bigint | string | null) => total + BigInt(amount ?? 0),
    result: (total: bigint) => total.toString(),
  });
  connection.aggregate(SQLITE_FUNCTIONS.sum, {
    ...exact,
    start: toScaled('0'),
    step: (total, next: unknown) => (next === null ? total : addScaled(total, toScaled(next as string))),
    result: fromScaled,
  });
  for (const [name, wanted] of [
    [SQLITE_FUNCTIONS.min, -1],
    [SQLITE_FUNCTIONS.max, 1],
  ] as const) {
    connection.aggregate<string | null>(name, {
      ...exact,
      start: null,
      step: (best, next) =>
        next !== null && (best === null || compareDecimals(next, best) === wanted) ? next : best,
    });
  }
  connection.function(SQLITE_FUNCTIONS.average, exact, (sum: string, count: bigint) =>
    count === 0n ? null : averageOf(sum, count),
  );
}
