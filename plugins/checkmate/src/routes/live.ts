import type { Database, Routes } from '@starwake/core';
import { matchEvents } from '../tables.js';
import { eventView } from '../views.js';
import { eitherSide } from './lists.js';
import { contract_id, matchId, playerFilter, status, termsWhere, text } from './parameters.js';
import { parse } from './validation.js';

export function addLiveRoute(routes: Routes, database: Database): void {
  routes.get(
    '/ws',
    {
      summary: 'Match events as they commit, over a WebSocket or as server-sent events',
      query: {
        ...playerFilter,
        status,
        match_id: matchId,
        contract_id,
        after: { ...text("A message's id, to resume from. 0 begins with every event."), maxLength: 64 },
      },
      response: { type: 'string', contentMediaType: 'text/event-stream' },
    },
    async ({ query, headers, signal, stream }) => {
      const changes = database.follow(matchEvents, {
        where: { status: parse('status', query.status), ...(await termsWhere(database, query)) },
        anyOf: query.player_address ? eitherSide(query.player_address) : undefined,
        after: headers['last-event-id']?.toString() || query.after,
        signal,
      });
      return stream(changes, { name: 'event', view: eventView });
    },
  );
}
