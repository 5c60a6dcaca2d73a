import type { Context, DecodedEvent, Match, Transaction } from './tables.js';

type Change = Partial<Match>;

/** A match before any of its events. */
export const initialState = {
  status: 'pending',
  state: null,
  winner: null,
  depositors: [],
  disputer: null,
  dispute_bond: null,
  completed_ledger: null,
  claimable_position: null,
  event_count: 0,
} as const satisfies Change;

const active = { status: 'active', state: 'Active' } as const;

function hasEnded({ state }: Match): boolean {
  return state === 'Completed' || state === 'Cancelled';
}

/** The match after an event. One that has ended stays as it is. */
function advance(match: Match, event: DecodedEvent): Match {
  return { ...match, ...(!hasEnded(match) && changeOf(match, event)), event_count: event.position + 1 };
}

function changeOf(match: Match, { event_type, details, ledger_sequence, position }: DecodedEvent): Change {
  const { actor, amount, winner = null } = details;
  const completed = { status: 'completed', state: 'Completed', winner } as const;
  const cancelled = { status: 'cancelled', state: 'Cancelled', completed_ledger: ledger_sequence } as const;
  switch (event_type) {
    case 'match:created':
      return { state: match.state ?? 'Pending' };
    case 'match:deposit':
      return {
        ...(details.state === 'Active' ? active : { state: match.state ?? 'Pending' }),
        depositors: [...new Set([...match.depositors, actor as string])],
      };
    case 'match:activated':
    case 'match:resumed':
      return active;
    // These say something new only of a match that began before the first indexed ledger.
    case 'match:heartbeat':
    case 'match:ora_vote':
      return match.state ? {} : active;
    case 'match:claim':
      return match.state ? {} : completed;
    case 'match:paused':
      return { status: 'active', state: 'Paused' };
    case 'match:pending_result':
      return { status: 'active', state: 'PendingResult' };
    case 'dispute:created':
      return { status: 'active', state: 'PendingResult', disputer: actor, dispute_bond: BigInt(amount ?? 0) };
    case 'match:completed':
      return { ...completed, completed_ledger: ledger_sequence, claimable_position: position };
    case 'match:finalized':
    case 'dispute:resolved':
      return { ...completed, completed_ledger: ledger_sequence };
    case 'match:cancelled':
    case 'match:rollback':
      return cancelled;
    case 'match:expired':
      return { ...cancelled, status: 'expired' };
    default:
      return {};
  }
}

type Movement = Pick<Transaction, 'purpose' | 'amount'> &
  Partial<Pick<Transaction, 'token' | 'settled' | 'second_payment' | 'claim_event_id'>> & {
    /** Null while the players are unknown. The row is written when they are read. */
    player: string | null;
  };

const RATE_SCALE = 10_000_000n;

const types = {
  stake: 'deposit',
  winnings: 'payout',
  draw: 'payout',
  refund: 'fee',
  bond: 'fee',
  bond_refund: 'fee',
} as const;

/** Writes the money that an event moves, given the match as it stood before. */
async function recordMoney(match: Match, event: DecodedEvent, { db }: Context): Promise<void> {
  if (event.event_type === 'match:claim') return recordClaim(match, event, db);
  if (hasEnded(match)) return;
  for (const movement of movementsOf(match, event)) write(match, event, movement, db);
}

function movementsOf(match: Match, event: DecodedEvent): Movement[] {
  const { actor = null, state } = event.details;
  switch (event.event_type) {
    case 'match:deposit':
      return [{ player: actor, purpose: 'stake', amount: match.stake_amount }];
    case 'match:completed':
      return payouts(match, event).map((payout) => ({ ...payout, settled: false }));
    case 'match:finalized':
      return payouts(match, event);
    case 'match:cancelled':
    case 'match:expired':
      return match.depositors.map((player) => refund(match, player));
    case 'match:rollback':
      return [match.player1, match.player2].map((player) => refund(match, player));
    case 'dispute:created':
      return bond(actor, 'bond', amountOf(event));
    case 'dispute:resolved':
      return [
        ...payouts(match, event),
        ...(state === 'ResolvedOverturned' ? bond(match.disputer, 'bond_refund', match.dispute_bond) : []),
      ];
    default:
      return [];
  }
}

function amountOf({ details }: DecodedEvent): bigint | null {
  return details.amount === undefined ? null : BigInt(details.amount);
}

function payouts(match: Match, event: DecodedEvent): Movement[] {
  const { winner } = event.details;
  const stake = match.stake_amount;
  if (winner === 'draw')
    return [match.player1, match.player2].map((player) => ({ player, purpose: 'draw', amount: stake }));
  const pot = amountOf(event) ?? (stake === null ? null : stake * 2n);
  return winner ? [{ player: match[winner], purpose: 'winnings', amount: pot }] : [];
}

function refund(match: Match, player: string | null): Movement {
  const { stake_amount: stake, token_b, conversion_rate: rate } = match;
  return player === match.player2 && token_b && rate && stake !== null
    ? { player, purpose: 'refund', amount: (stake * rate) / RATE_SCALE, token: token_b }
    : { player, purpose: 'refund', amount: stake };
}

function bond(player: string | null, purpose: 'bond' | 'bond_refund', amount: bigint | null): Movement[] {
  return amount ? [{ player, purpose, amount }] : [];
}

/** A claim settles the payout that `match:completed` announced. With none waiting, it is a payment of its own. */
async function recordClaim(match: Match, claim: DecodedEvent, db: Context['db']): Promise<void> {
  const { match_id, contract_id, claimable_position: position } = match;
  const payment = {
    player: claim.details.actor as string,
    purpose: match.winner === 'draw' ? 'draw' : 'winnings',
    amount: amountOf(claim),
    token: claim.details.token,
    claim_event_id: claim.event_id,
  } as const;
  if (position !== null) {
    const key = { match_id, contract_id, position };
    const payout = await db.matchTransactions.get({ ...key, ...payment });
    // Of a match whose players are still unknown, only the event is there.
    const announcement = payout ?? (await db.matchEvents.get(key));
    if (announcement && !payout?.settled) return write(match, announcement, payment, db);
  }
  // Only an ending that was indexed is known to have paid.
  const second_payment = (match.completed_ledger ?? 0) > (match.seeded_ledger ?? 0);
  write(match, claim, { ...payment, second_payment }, db);
}

function write(
  { match_id, contract_id, token }: Match,
  { position, event_id, event_type, ledger_sequence, timestamp, txn_hash }: Omit<DecodedEvent, 'details'>,
  { player, ...movement }: Movement,
  db: Context['db'],
): void {
  if (player === null) return;
  db.matchTransactions.upsert({
    ...{ match_id, contract_id, position, event_id, event_type, ledger_sequence, timestamp, txn_hash },
    player,
    token,
    type: types[movement.purpose],
    refund: movement.purpose.endsWith('refund'),
    settled: true,
    second_payment: false,
    ...movement,
  });
}

/** Cache tags: one for all lists and totals, and one for each match. */
export const tags = { lists: 'lists', match: (id: number | bigint): string => `match:${id}` };

/** Records an event and the money that it moves, and gives the match after it. */
export async function applyEvent(
  before: Match,
  event: DecodedEvent,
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
  let match: Match = { ...known, ...initialState };
  for (const event of await context.db.matchEvents.getMany(keys)) {
    if (event) match = await applyEvent(match, event, context, 'upsert');
  }
  return match;
}

export function save(match: Match, { db, invalidate }: Context): void {
  db.matches.upsert(match);
  invalidate(tags.lists, tags.match(match.match_id));
}
