import { type Database, events, HttpError, paging, type Routes } from '@starwake/core';
import { contractActivity } from '@starwake/core/internal';
import { rowSchema } from '../openapi/table-schema.js';
import { contractFilter, contractParam } from './event-filters.js';
import { eventListQuery, listEvents } from './event-list.js';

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
      query: { ...contractFilter, ...eventListQuery },
      response: { page: events },
    },
    ({ query }) => listEvents(database, query.contract ?? [], query),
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
