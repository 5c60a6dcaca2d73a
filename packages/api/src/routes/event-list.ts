import {
  type Database,
  events,
  type FromSchema,
  type ListQuery,
  type Page,
  paging,
  type StoredEvent,
} from '@starwake/core';
import { firstEventId, formats } from '@starwake/core/internal';
import { invalidQuery } from '../validation/invalid-input.js';
import { contentConditions, contentFilters } from './event-filters.js';
import { ledgerRange, rangeFilters } from './ledger-range.js';

export const eventListQuery = { ...contentFilters, ...rangeFilters, ...paging } as const;

/** No index serves a search of the whole log, so one request looks through this many events and no more. */
const searchedEvents = 100_000;

/** Newest first. With no contract named, the events of all. */
export async function listEvents(
  database: Database,
  contracts: readonly string[],
  query: FromSchema<{ properties: typeof eventListQuery }>,
): Promise<Page<StoredEvent>> {
  const log = database.table(events);
  const { limit, after, offset } = query;
  const modify = contentConditions(database.dialect, query);
  const ledger = await ledgerRange(database, query);
  if (contracts.length === 1) {
    const where = { contract_id: contracts[0], ledger };
    return log.list({ where, modify, order: ['-ledger'], limit, after, offset });
  }

  // To the table, any text is a place among the ids, so a mangled cursor would give a wrong page.
  if (after && !formats['event-id']?.test(Buffer.from(after, 'base64').toString())) {
    throw invalidQuery('after', undefined, 'give the next_cursor of a page with the same filters');
  }
  const ids = { gte: firstEventId(ledger.gte), lt: firstEventId(ledger.lte + 1) };
  const range = { where: { event_id: ids }, order: ['-event_id'], after } as const;
  if (!modify && contracts.length === 0) return log.list({ ...range, limit, offset });

  // An offset counts matches from the very first, which a search in parts cannot do.
  const last = offset ? undefined : await lastToSearch(database, range);
  const where = {
    event_id: { ...ids, gte: last?.event_id ?? ids.gte },
    contract_id: contracts.length > 0 ? { in: contracts } : undefined,
  };
  const page = await log.list({ ...range, where, modify, limit, offset });
  return { ...page, next_cursor: page.next_cursor ?? (last ? log.cursorOf(last, range.order) : null) };
}

async function lastToSearch(
  database: Database,
  range: ListQuery<typeof events>,
): Promise<StoredEvent | undefined> {
  const log = database.table(events);
  const [first] = (await log.list({ ...range, limit: 1 })).data;
  if (!first) return undefined;
  const [last] = await log
    .query(range.where)
    .where('event_id', '<=', first.event_id)
    .orderBy('event_id', 'desc')
    .offset(searchedEvents - 1)
    .limit(1)
    .select<{ event_id: string }[]>('event_id');
  return last && log.get(last);
}
