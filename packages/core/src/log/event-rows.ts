import type { Knex } from 'knex';
import { events } from '../plugin/log-tables.js';
import { firstEventId } from '../stellar/event-id.js';
import type { LedgerRange } from '../stellar/ranges.js';
import type { Selection } from '../stellar/selectors.js';

/** A longer list is cheaper to apply here than to send. */
export const CONTRACTS_IN_SQL = 200;

/** A query for at least the selected events of these ledgers. */
export function eventRows(knex: Knex, { from, to }: LedgerRange, selection?: Selection): Knex.QueryBuilder {
  const rows = knex(events.name)
    .where('event_id', '>=', firstEventId(from))
    .where('event_id', '<', firstEventId(to + 1));
  const scope = selection?.isByContract ? selection.contracts : 'all';
  // The second condition repeats the first for the index on contract and ledger.
  if (scope !== 'all' && scope.length <= CONTRACTS_IN_SQL)
    rows.whereIn('contract_id', scope).whereBetween('ledger', [from, to]);
  return rows;
}
