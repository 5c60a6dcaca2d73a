import type { Knex } from 'knex';
import type { AmountSql } from '../../plugin/database.js';
import type { Dialect } from '../../tables/queries.js';

export function quote(name: string): string {
  return `"${name.replaceAll('"', '""')}"`;
}

export function quoteAll(names: readonly string[]): string {
  return names.map(quote).join(', ');
}

/** The end of an insert that replaces some columns of a row whose key is taken. */
export function onConflict(key: readonly string[], replaced: readonly string[]): string {
  const changes = replaced.map((name) => `${quote(name)} = excluded.${quote(name)}`).join(', ');
  return `on conflict (${quoteAll(key)}) do ${changes ? `update set ${changes}` : 'nothing'}`;
}

/** The aggregate that every SQLite connection gets. */
export const SQLITE_SUM = 'sum_amounts';

/**
 * SQL that sorts as the amount does. On SQLite it is text: sign, then length, then digits, the last two
 * inverted below zero. It needs no function of ours, so other programs can still write an indexed table.
 */
export function amountSortKey(dialect: Dialect, amount: string): string {
  if (dialect === 'postgres') return `(cast(${amount} as numeric))`;
  const inverted = [...'jihgfedcba'].reduce(
    (sql, letter, digit) => `replace(${sql}, '${digit}', '${letter}')`,
    amount,
  );
  return (
    `(case when substr(${amount}, 1, 1) = '-' then '0' || (1999 - length(${amount})) || ${inverted} ` +
    `else '1' || (1000 + length(${amount})) || ${amount} end)`
  );
}

export function amountSql(dialect: Dialect, knex: Knex): AmountSql {
  const sum =
    dialect === 'postgres' ? 'cast(coalesce(sum(cast(?? as numeric)), 0) as text)' : `${SQLITE_SUM}(??)`;
  const sortKey = amountSortKey(dialect, ':amount:');
  return {
    sum: (column) => knex.raw(sum, [column]),
    sortKey: (amount) => knex.raw(sortKey, { amount }),
  };
}
