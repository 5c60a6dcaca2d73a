import { advance, unplayed } from './lifecycle.js';
import { recordMoney } from './money.js';
import type { Context, Happening, Match } from './tables.js';

/** Cache tags: one for all lists and totals, and one for each match. */
export const tags = { lists: 'lists', match: (id: number | bigint): string => `match:${id}` };

/** Records an event and the money that it moves, and gives the match after it. */
export async function play(
  before: Match,
  event: Happening,
  context: Context,
  write: 'insert' | 'upsert',
): Promise<Match> {
  await recordMoney(before, event, context);
  const match = advance(before, event);
  const { player1, player2, status, winner, stake_amount, token, game_id, platform } = match;
  const shown = { player1, player2, status, winner, stake_amount, token, game_id, platform };
  context.db.matchEvents[write]({ ...event, ...shown });
  return match;
}

/** Writes a match's rows afresh once more of its terms are known, as if they had been known all along. */
export async function replay(known: Match, context: Context): Promise<Match> {
  const { match_id, contract_id, event_count: length } = known;
  const keys = Array.from({ length }, (_, position) => ({ match_id, contract_id, position }));
  let match: Match = { ...known, ...unplayed };
  for (const event of await context.db.matchEvents.getMany(keys)) {
    if (event) match = await play(match, event, context, 'upsert');
  }
  return match;
}

export function save(match: Match, { db, invalidate }: Context): void {
  db.matches.upsert(match);
  invalidate(tags.lists, tags.match(match.match_id));
}
