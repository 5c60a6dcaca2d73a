import { type Database, events, type FromSchema, type StoredEvent } from '@starwake/core';
import { firstEventId } from '@starwake/core/internal';
import { invalidQuery } from '../validation/invalid-input.js';

export const rangeFilters = {
  from_ledger: { type: 'integer', minimum: 0, description: 'Inclusive.' },
  to_ledger: { type: 'integer', minimum: 0, description: 'Inclusive.' },
  since: { type: 'string', format: 'date-time', description: 'Ledgers closed at or after this time.' },
  until: { type: 'string', format: 'date-time', description: 'Ledgers closed at or before this time.' },
} as const;

type RangeQuery = FromSchema<{ properties: typeof rangeFilters }>;

export interface LedgerBounds {
  readonly gte: number;
  readonly lte: number;
}

/** Ledger numbers are 31 bits in an event id. */
const beyondLastLedger = 2 ** 31;

/** Turns times into ledgers too, since the log is indexed by ledger and not by time. */
export async function ledgerRange(
  database: Database,
  query: RangeQuery,
  timeNames: readonly [string, string] = ['since', 'until'],
): Promise<LedgerBounds> {
  let { from_ledger: gte = 0, to_ledger: lte = Infinity } = query;
  const [since, until] = [query.since, query.until].map((time) =>
    time === undefined ? time : Date.parse(time),
  );
  if (gte > lte) throw invalidQuery('from_ledger', gte, `must not be above to_ledger (${lte})`);
  if (since !== undefined && until !== undefined && since > until) {
    throw invalidQuery(timeNames[0], query.since, `must not be after ${timeNames[1]} (${query.until})`);
  }
  if (since !== undefined) gte = Math.max(gte, await firstLedgerFrom(database, since));
  if (until !== undefined) lte = Math.min(lte, (await firstLedgerFrom(database, until + 1)) - 1);
  return { gte: Math.min(gte, beyondLastLedger), lte: Math.min(lte, beyondLastLedger) };
}

/** A ledger that parts the events from before this time from the rest, found by bisection. */
async function firstLedgerFrom(database: Database, time: number): Promise<number> {
  const lastUpTo = async (ledger: number): Promise<StoredEvent | undefined> => {
    const where = { event_id: { lt: firstEventId(ledger + 1) } };
    return (await database.table(events).list({ where, order: ['-event_id'], limit: 1 })).data[0];
  };

  const newest = await lastUpTo(beyondLastLedger);
  if (!newest || newest.ledger_closed_at.getTime() < time) return (newest?.ledger ?? 0) + 1;
  let [low, high] = [0, newest.ledger];
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    const event = await lastUpTo(middle);
    if (event && event.ledger_closed_at.getTime() >= time) high = event.ledger;
    else low = middle + 1;
  }
  return low;
}
