import {
  type Database,
  type EventQuery,
  events,
  type FromSchema,
  HttpError,
  type ListQuery,
  type Page,
  paging,
  parseEventId,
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
  contentTest,
  contractFilter,
  contractParam,
  type LedgerBounds,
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
      const event =
        (await database.table(events).get(params)) ??
        (await database.findEvents({ eventId: params.event_id, limit: 1 })).found[0];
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
      const page = await listTransactionEvents(database, params.tx_hash, query);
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

type EventListQuery = FromSchema<{ properties: typeof eventListQuery }>;

/** Newest first. With no contract named, the events of all. */
async function listEvents(
  database: Database,
  contracts: readonly string[],
  query: EventListQuery,
): Promise<Page<StoredEvent>> {
  const ledger = await ledgerRange(database, query);
  const page = await listRecentEvents(database, contracts, ledger, query);
  // Asked last, since events can move while the page is read.
  const through = await database.archivedThrough();
  const reached = parseEventId(idInCursor(page.next_cursor ?? undefined, true) ?? '')?.ledger ?? ledger.gte;
  if (through === null || reached > through) return page;
  const order = contracts.length === 1 ? '-ledger' : '-event_id';
  const before = idInCursor(query.after, true);
  return searchEvents(
    database,
    { ledger, contracts, before },
    { ...query, offset: before ? 0 : query.offset },
    order,
  );
}

/** As `listEvents`, in the `events` table alone. */
async function listRecentEvents(
  database: Database,
  contracts: readonly string[],
  ledger: LedgerBounds,
  query: EventListQuery,
): Promise<Page<StoredEvent>> {
  const log = database.table(events);
  const { limit, after, offset } = query;
  const modify = contentConditions(database.dialect, query);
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
  const since_ledger = await database.followedSince({ kind: 'events', address });
  const ledger = await ledgerRange(database, query);
  const search = { ledger, address, contracts: query.contract, before: idInCursor(query.after) };
  return { ...(await searchEvents(database, search, query, '-event_id')), since_ledger };
}

/** A page of the database's and the archive's events. `order` only decides the form of the cursor. */
async function searchEvents(
  database: Database,
  search: Omit<EventQuery, 'limit'>,
  query: EventListQuery,
  order: '-ledger' | '-event_id',
): Promise<Page<StoredEvent>> {
  const { limit, offset = 0 } = query;
  const { found, stoppedAt } = await database.findEvents({
    ...search,
    limit: offset + limit + 1,
    name: query.event_name,
    modify: contentConditions(database.dialect, query),
    matches: contentTest(query),
  });
  const data = found.slice(offset, offset + limit);
  if (offset && stoppedAt && data.length === 0) throw offsetTooFar(offset);
  const last =
    found.length > offset + limit
      ? data.at(-1)
      : stoppedAt && { ledger: stoppedAt, event_id: firstEventId(stoppedAt) };
  return { data, next_cursor: last ? database.table(events).cursorOf(last as StoredEvent, [order]) : null };
}

async function listTransactionEvents(
  database: Database,
  tx_hash: string,
  query: { limit: number; after?: string },
): Promise<Page<StoredEvent>> {
  const log = database.table(events);
  const page = await log.list({ ...query, where: { tx_hash }, order: ['event_id'] });
  const through = await database.archivedThrough();
  if (through === null || (page.data[0]?.ledger ?? 0) > through) return page;
  const { found, stoppedAt } = await database.findEvents({ txHash: tx_hash, limit: searchedEvents });
  if (stoppedAt && found.length === 0)
    throw new HttpError(
      503,
      'archive_unavailable',
      'the archive is being indexed again after a restore; try again later',
    );
  const after = idInCursor(query.after) ?? '';
  const rest = found.filter(({ event_id }) => event_id > after).reverse();
  const last = rest.length > query.limit ? rest[query.limit - 1] : undefined;
  return { data: rest.slice(0, query.limit), next_cursor: last ? log.cursorOf(last, ['event_id']) : null };
}

/** The table accepts any text as a position, so a corrupt cursor would give a wrong page. */
function idInCursor(after: string | undefined, mayHaveLedger = false): string | undefined {
  const text = after && Buffer.from(after, 'base64').toString();
  const id = mayHaveLedger ? text?.replace(/^\d+\|/, '') : text;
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
