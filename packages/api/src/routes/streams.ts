import {
  type Database,
  events,
  HttpError,
  isFollowable,
  type RequestContext,
  type Routes,
} from '@starwake/core';
import { contentConditions, contentFilters, contentTest, contractFilter } from './event-filters.js';
import { filterSyntax, tableFilters, whereQuery } from './table-filters.js';
import { publicTable, tableParam } from './tables.js';

const resuming = {
  after: {
    type: 'string',
    maxLength: 64,
    description: "A message's id, or a row's `seq`; 0 for all that is held. `Last-Event-ID` wins over it.",
  },
} as const;

const tableQuery = { ...whereQuery, ...resuming } as const;

const response = { type: 'string', contentMediaType: 'text/event-stream' } as const;

export function addStreamRoutes(routes: Routes, database: Database): void {
  routes.get(
    '/stream/events',
    {
      summary: 'Events as they commit, as server-sent events or WebSocket messages named `event` and `reset`',
      query: { ...contractFilter, ...contentFilters, ...resuming },
      response,
    },
    ({ query, headers, signal, stream }) => {
      const changes = database.follow(events, {
        where: { contract_id: query.contract?.length ? { in: query.contract } : undefined },
        modify: contentConditions(database.dialect, query),
        matches: contentTest(query),
        awaitsEnrichment: query.param !== undefined,
        after: lastEventId(headers) ?? query.after,
        signal,
      });
      return stream(changes, { name: 'event' });
    },
  );

  routes.get(
    '/stream/tables/:name',
    {
      summary:
        "A table's rows as they change, as server-sent events or WebSocket messages named `row`, `remove` and `reset`",
      description: filterSyntax,
      params: tableParam,
      query: tableQuery,
      allowUnknownQuery: true,
      response,
    },
    ({ params, query, url, headers, signal, stream }) => {
      const table = publicTable(database, params.name);
      if (!isFollowable(table)) {
        throw new HttpError(404, 'not_found', `${table.name} has no stream; poll /tables/${table.name}`);
      }
      const where = tableFilters(table, url, tableQuery, query.where);
      const after = lastEventId(headers) ?? query.after;
      return stream(database.follow(table, { where, after, signal }));
    },
  );
}

/** A browser reconnects to the same URL, so this is newer than its `after`. */
function lastEventId(headers: RequestContext['headers']): string | undefined {
  return headers['last-event-id']?.toString() || undefined;
}
