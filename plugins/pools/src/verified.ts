import type { Database, ListQuery, Table } from '@starwake/core';
import { factories, pools } from './tables.js';

/** Keeps the rows whose `contract_id` is a verified pool or a known router, or with `false` the others. */
export function whereVerified(database: Database, verified: boolean | undefined): ListQuery<Table>['modify'] {
  if (verified === undefined) return undefined;
  const trusted = database
    .table(pools)
    .query({ verified: true })
    .clearSelect()
    .select('contract_id')
    .unionAll(database.table(factories).query().clearSelect().select('contract_id'));
  return (query) =>
    void (verified ? query.whereIn('contract_id', trusted) : query.whereNotIn('contract_id', trusted));
}
