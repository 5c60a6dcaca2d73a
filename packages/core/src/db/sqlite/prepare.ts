import type Sqlite from 'better-sqlite3';
import { SQLITE_SUM } from '../sql/expressions.js';

export const BUSY_TIMEOUT_MS = 60_000;

/** Gives a new connection our settings and functions. */
export function prepare(connection: Sqlite.Database): void {
  connection.pragma(`busy_timeout = ${BUSY_TIMEOUT_MS}`);
  connection.pragma('foreign_keys = on');
  // A power cut may take the last commits, whole. Their cursor goes with them, so they are read again.
  connection.pragma('synchronous = normal');
  connection.pragma('cache_size = -32768');
  // 64 MB, which the driver's own checkpoints keep it from reaching except in a backfill.
  connection.pragma('wal_autocheckpoint = 16000');
  connection.pragma('journal_size_limit = 67108864');
  connection.aggregate(SQLITE_SUM, {
    start: 0n,
    safeIntegers: true,
    deterministic: true,
    step: (total: bigint, amount: bigint | string | null) => total + BigInt(amount ?? 0),
    result: (total: bigint) => total.toString(),
  });
}
