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

/** The functions that every SQLite connection gets. Its own would treat an amount as a float, or as text. */
export const SQLITE_FUNCTIONS = {
  sumAmounts: 'sum_amounts',
  sum: 'sum_decimals',
  min: 'min_decimals',
  max: 'max_decimals',
  average: 'average_of',
} as const;

function invertDigits(sql: string): string {
  return [...'jihgfedcba'].reduce(
    (inner, letter, digit) => `replace(${inner}, '${digit}', '${letter}')`,
    sql,
  );
}

/**
 * SQL that sorts as the amount does. On SQLite it is text: sign, then length, then digits, the last two
 * inverted below zero. It needs no function of ours, so other programs can still write an indexed table.
 */
export function amountSortKey(dialect: Dialect, amount: string): string {
  if (dialect === 'postgres') return `(cast(${amount} as numeric))`;
  return (
    `(case when substr(${amount}, 1, 1) = '-' then '0' || (1999 - length(${amount})) || ${invertDigits(amount)} ` +
    `else '1' || (1000 + length(${amount})) || ${amount} end)`
  );
}

/** The same for a decimal on SQLite, by the length of its whole part. The `~` puts -1 after -1.5. */
export function decimalSortKey(decimal: string): string {
  const point = `instr(${decimal} || '.', '.')`;
  return (
    `(case when substr(${decimal}, 1, 1) = '-' then '0' || (1999 - ${point}) || ${invertDigits(decimal)} || '~' ` +
    `else '1' || (1000 + ${point}) || ${decimal} end)`
  );
}

export function amountSql(dialect: Dialect, knex: Knex): AmountSql {
  const sum =
    dialect === 'postgres'
      ? 'cast(coalesce(sum(cast(?? as numeric)), 0) as text)'
      : `${SQLITE_FUNCTIONS.sumAmounts}(??)`;
  const sortKey = amountSortKey(dialect, ':amount:');
  return {
    sum: (column) => knex.raw(sum, [column]),
    sortKey: (amount) => knex.raw(sortKey, { amount }),
  };
}
