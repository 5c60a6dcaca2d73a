import { hasEnded } from './lifecycle.js';
import type { Context, Happening, Match, Transaction } from './tables.js';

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
export async function recordMoney(match: Match, event: Happening, { db }: Context): Promise<void> {
  if (event.event_type === 'match:claim') return recordClaim(match, event, db);
  if (hasEnded(match)) return;
  for (const movement of movementsOf(match, event)) write(match, event, movement, db);
}

function movementsOf(match: Match, event: Happening): Movement[] {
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

function amountOf({ details }: Happening): bigint | null {
  return details.amount === undefined ? null : BigInt(details.amount);
}

function payouts(match: Match, event: Happening): Movement[] {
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
async function recordClaim(match: Match, claim: Happening, db: Context['db']): Promise<void> {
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
  { position, event_id, event_type, ledger_sequence, timestamp, txn_hash }: Omit<Happening, 'details'>,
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
