import type { Database, ListQuery, Table } from '@starwake/core';
import { factories, pools } from './tables.js';

/** With `verified`, keeps the rows whose `contract_id` is a trusted pool, a known router or one of `named`. */
export function whereVerified(
  database: Database,
  verified: boolean | undefined,
  named: readonly string[] = [],
): ListQuery<Table>['modify'] {
  if (!verified) return undefined;
  const trusted = database
    .table(pools)
    .query()
    .where((pool) => void pool.where({ verified: true }).orWhere({ named: true }))
    .clearSelect()
    .select('contract_id')
    .unionAll(database.table(factories).query().clearSelect().select('contract_id'));
  return (query) =>
    void query.where((row) => {
      void row.whereIn('contract_id', trusted);
      if (named.length > 0) void row.orWhereIn('contract_id', named);
    });
}
