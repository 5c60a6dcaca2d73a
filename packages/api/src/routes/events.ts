import {
  type Database,
  events,
  type FromSchema,
  HttpError,
  type ListQuery,
  type Page,
  paging,
  period,
  type Routes,
  schemas,
  type StoredEvent,
} from '@starwake/core';
import { contractActivity, firstEventId, formats } from '@starwake/core/internal';
import { rowSchema } from '../table-schemas.js';
import { invalidQuery } from '../validation/check.js';
import {
  contentConditions,
  contentFilters,
  contractFilter,
  contractParam,
  ledgerRange,
} from './event-filters.js';

export function addEventRoutes(routes: Routes, database: Database): void {
  routes.get(
    '/contracts',
    {
      summary: 'The contracts in the log, busiest first',
      query: { limit: { ...paging.limit, default: 1000 }, offset: paging.offset },
      response: { type: 'array', items: rowSchema(contractActivity) },
    },
    async ({ query }) =>
      (await database.table(contractActivity).list({ ...query, order: ['-event_count'] })).data,
  );

  routes.get(
    '/contracts/:id/events',
    {
      summary: "A contract's events, newest first",
      params: contractParam,
      query: eventListQuery,
      response: { page: events },
    },
    ({ params, query }) => listEvents(database, [params.id], query),
  );

  routes.get(
    '/events',
    {
      summary: 'Events of all contracts, newest first',
      description: 'With filters, a page can be short, or empty, and still have a `next_cursor`.',
      query: { ...contractFilter, address, ...eventListQuery },
      response: { page: events },
    },
    ({ query }) =>
      query.address === undefined
        ? listEvents(database, query.contract ?? [], query)
        : listEventsOf(database, query.address, query),
  );

  routes.get(
    '/accounts/:address/events',
    {
      summary: 'The events with an address in a topic, newest first',
      description: address.description,
      params: { address: schemas.address },
      query: { ...contractFilter, ...eventListQuery },
      response: { page: events },
    },
    ({ params, query }) => listEventsOf(database, params.address, query),
  );

  routes.get(
    '/events/:event_id',
    {
      summary: 'One event',
      params: { event_id: { type: 'string', format: 'event-id' } },
      response: { row: events },
    },
    async ({ params }) => {
      const event = await database.table(events).get(params);
      if (!event) throw new HttpError(404, 'not_found', `the log has no event ${params.event_id}`);
      return event;
    },
  );

  routes.get(
    '/transactions/:tx_hash/events',
    {
      summary: "A transaction's events, in order",
      params: { tx_hash: { type: 'string', format: 'hash' } },
      query: { limit: { ...paging.limit, default: 100 }, after: paging.after },
      response: {
        type: 'object',
        properties: {
          tx_hash: { type: 'string' },
          count: { type: 'integer' },
          data: { type: 'array', items: rowSchema(events) },
          next_cursor: { anyOf: [{ type: 'string' }, { type: 'null' }] },
        },
      },
    },
    async ({ params, query }) => {
      const page = await database.table(events).list({ ...query, where: params, order: ['event_id'] });
      return { ...params, count: page.data.length, ...page };
    },
  );
}

const address = {
  ...schemas.address,
  description:
    'An account or a contract in any topic. A muxed address counts as its base. The answer has `since_ledger`, the ledger from which the list is whole, or null if the address is not followed.',
} as const;

const eventListQuery = { ...contentFilters, ...period, ...paging } as const;

/** No index serves a search of the whole log, so one request looks through this many events and no more. */
const searchedEvents = 100_000;

/** Newest first. With no contract named, the events of all. */
async function listEvents(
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

  idInCursor(after);
  const ids = { gte: firstEventId(ledger.gte), lt: firstEventId(ledger.lte + 1) };
  const range = { where: { event_id: ids }, order: ['-event_id'], after } as const;
  if (!modify && contracts.length === 0) return log.list({ ...range, limit, offset });

  const last = await lastToSearch(database, range);
  const where = {
    event_id: { ...ids, gte: last?.event_id ?? ids.gte },
    contract_id: contracts.length > 0 ? { in: contracts } : undefined,
  };
  const page = await log.list({ ...range, where, modify, limit, offset });
  if (offset && last && page.data.length === 0) throw offsetTooFar(offset);
  return { ...page, next_cursor: page.next_cursor ?? (last ? log.cursorOf(last, range.order) : null) };
}

async function listEventsOf(
  database: Database,
  address: string,
  query: FromSchema<{ properties: typeof contractFilter & typeof eventListQuery }>,
): Promise<Page<StoredEvent> & { since_ledger: number | null }> {
  const { limit, offset = 0, contract = [] } = query;
  const since_ledger = await database.followedSince({ kind: 'events', address });
  const { found, stoppedAt } = await database.eventsOf(address, {
    ledger: await ledgerRange(database, query),
    before: idInCursor(query.after),
    limit: offset + limit + 1,
    where: { contract_id: contract.length > 0 ? { in: contract } : undefined },
    modify: contentConditions(database.dialect, query),
  });
  const data = found.slice(offset, offset + limit);
  if (offset && stoppedAt && data.length === 0) throw offsetTooFar(offset);
  const last =
    found.length > offset + limit ? data.at(-1) : stoppedAt && { event_id: firstEventId(stoppedAt) };
  const next_cursor = last ? database.table(events).cursorOf(last as StoredEvent, ['-event_id']) : null;
  return { data, next_cursor, since_ledger };
}

/** The table accepts any text as a position, so a corrupt cursor would give a wrong page. */
function idInCursor(after: string | undefined): string | undefined {
  const id = after && Buffer.from(after, 'base64').toString();
  if (!id || formats['event-id']?.test(id)) return id || undefined;
  throw invalidQuery('after', undefined, 'give the next_cursor of a page with the same filters');
}

/** A cursor could not say how much of the offset is still to be skipped. */
function offsetTooFar(offset: number): Error {
  const reason = `is past the matches among the ${searchedEvents} events that one request searches; page with after instead`;
  return invalidQuery('offset', offset, reason);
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
