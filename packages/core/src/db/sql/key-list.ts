import type { Knex } from 'knex';
import type { Column } from '../../tables/column.js';
import type { Dialect } from '../../tables/queries.js';
import type { Table } from '../../tables/table.js';
import type { Stored } from '../../tables/values.js';
import { postgresType } from './ddl.js';
import { quoteAll } from './expressions.js';

/** Narrows a query to these primary keys. They travel as a list, which costs far less than a parameter each. */
export function whereKeyIn(
  dialect: Dialect,
  query: Knex.QueryBuilder,
  { primaryKey, columns }: Table,
  keys: readonly (readonly Stored[])[],
): Knex.QueryBuilder {
  const names = quoteAll(primaryKey);
  if (dialect === 'sqlite') {
    const parts = primaryKey.map((_, position) => `value ->> ${position}`);
    return query.whereRaw(`(${names}) in (select ${parts.join()} from json_each(?))`, [JSON.stringify(keys)]);
  }
  const arrays = primaryKey.map((name) => `cast(? as ${postgresType((columns[name] as Column).spec)}[])`);
  const values = primaryKey.map((_, position) => keys.map((key) => key[position])) as string[][];
  const condition =
    arrays.length === 1 ? `= any (${arrays.join()})` : `in (select * from unnest(${arrays.join()}))`;
  return query.whereRaw(`(${names}) ${condition}`, values);
}
