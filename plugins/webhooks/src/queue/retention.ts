import { setImmediate as nextTurn } from 'node:timers/promises';
import { type Database, events, type Hooks } from '@starwake/core';
import { deliveries, replays } from '../tables.js';

const DAY_MS = 86_400_000;
const ROWS_PER_STEP = 2000;

/** Spares from pruning the events that are queued, or that a replay has yet to queue. */
export function pinUnsentEvents(hooks: Pick<Hooks, 'prune'>, database: Database): void {
  hooks.prune.tap('pin', (round) => {
    round.keepEvents(database.knex(deliveries.name).where({ status: 'pending' }).select('event_id'));
    round.keepEvents(
      database
        .knex({ replay: replays.name })
        .join({ wanted: events.name }, (on) =>
          on.on('wanted.seq', '>', 'replay.after_seq').andOn('wanted.seq', '<=', 'replay.through_seq'),
        )
        .select('wanted.event_id'),
    );
  });
}

/** Deletes old deliveries in small steps. A pending one is never too old. */
export async function pruneDeliveries(database: Database, days: number, signal: AbortSignal): Promise<void> {
  const where = {
    created_at: { lt: new Date(Date.now() - days * DAY_MS) },
    status: { ne: 'pending' },
  } as const;
  for (let deleted = ROWS_PER_STEP; deleted === ROWS_PER_STEP && !signal.aborted; await nextTurn()) {
    deleted = await database.transaction((transaction) => {
      const table = database.table(deliveries, transaction);
      return table.query(where).whereIn('id', table.query(where).select('id').limit(ROWS_PER_STEP)).delete();
    });
  }
}
