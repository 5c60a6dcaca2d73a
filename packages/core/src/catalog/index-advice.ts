import type { Table } from '../tables/table.js';

/** Says which filter or index would speed a query up. It reads the SQL, which any plugin may have written. */
export function indexAdvice(sql: string, tables: readonly Table[]): string {
  const named = [...sql.matchAll(/\b(?:from|join)\s+["`]?(\w+)/gi)].map(([, name]) => name);
  const advice = tables.filter(({ name }) => named.includes(name)).map((table) => adviceOn(table, sql));
  return advice.join('; ') || 'ask for less at once';
}

function adviceOn({ name, columns, primaryKey, indexes }: Table, sql: string): string {
  const keys = [primaryKey, ...indexes.map((index) => index.columns)].map((key) =>
    key.map((term) => term.replace(/^-/, '')),
  );
  const existing = `filter or order ${name} by one of its indexes: ${keys.map((key) => `(${key.join(', ')})`).join(', ')}`;

  const clauses = /\b(?:where|group by|order by)\b.*/is.exec(sql)?.[0] ?? '';
  const used = [...new Set(clauses.match(/\w+/g))].filter(
    (word) => Object.hasOwn(columns, word) && columns[word]?.spec.kind !== 'json',
  );
  // The primary key at the end of an order only breaks ties.
  const needed = used.slice(0, used.findLastIndex((column) => !primaryKey.includes(column)) + 1);
  const isServed = keys.some((key) => needed.every((column, place) => key[place] === column));
  return isServed
    ? `narrow the range, or ${existing}`
    : `${existing}, or have the operator create an index on ${name} (${used.join(', ')})`;
}
