import { type Database, events, type FromSchema } from '@starwake/core';
import { invalidQuery } from '../validation/invalid-input.js';

export const rangeFilters = {
  from_ledger: { type: 'integer', minimum: 0, description: 'Inclusive.' },
  to_ledger: { type: 'integer', minimum: 0, description: 'Inclusive.' },
  since: { type: 'string', format: 'date-time', description: 'Ledgers closed at or after this time.' },
  until: { type: 'string', format: 'date-time', description: 'Ledgers closed at or before this time.' },
} as const;

type RangeQuery = FromSchema<{ properties: typeof rangeFilters }>;

/** Turns times into ledgers too, since the log is indexed by ledger and not by time. */
export async function ledgerRange(
  database: Database,
  contract: string,
  query: RangeQuery,
  timeNames: readonly [string, string] = ['since', 'until'],
): Promise<{ gte: number; lte: number }> {
  let { from_ledger: gte = 0, to_ledger: lte = Number.MAX_SAFE_INTEGER } = query;
  const [since, until] = [query.since, query.until].map((time) =>
    time === undefined ? time : Date.parse(time),
  );
  if (gte > lte) throw invalidQuery('from_ledger', gte, `must not be above to_ledger (${lte})`);
  if (since !== undefined && until !== undefined && since > until) {
    throw invalidQuery(timeNames[0], query.since, `must not be after ${timeNames[1]} (${query.until})`);
  }
  if (since !== undefined) gte = Math.max(gte, await firstLedgerFrom(database, contract, since));
  if (until !== undefined) lte = Math.min(lte, (await firstLedgerFrom(database, contract, until + 1)) - 1);
  return { gte, lte };
}

/** A ledger that parts the contract's events from before this time from the rest, found by bisection. */
async function firstLedgerFrom(database: Database, contract: string, time: number): Promise<number> {
  const lastUpTo = async (ledger: number): Promise<{ ledger: number; early: boolean } | undefined> => {
    const found = (await database
      .table(events)
      .query({ contract_id: contract, ledger: { lte: ledger } })
      .orderBy('ledger', 'desc')
      .first()) as Record<string, unknown> | undefined;
    const event = found && database.table(events).decode(found);
    return event && { ledger: event.ledger, early: event.ledger_closed_at.getTime() < time };
  };

  const newest = await lastUpTo(Number.MAX_SAFE_INTEGER);
  if (!newest || newest.early) return (newest?.ledger ?? 0) + 1;
  let [low, high] = [0, newest.ledger];
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    const event = await lastUpTo(middle);
    if (event && !event.early) high = event.ledger;
    else low = middle + 1;
  }
  return low;
}
