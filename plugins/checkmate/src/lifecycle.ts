import type { Happening, Match } from './tables.js';

type Change = Partial<Match>;

/** A match before any of its events. */
export const unplayed = {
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

export function hasEnded({ state }: Match): boolean {
  return state === 'Completed' || state === 'Cancelled';
}

/** The match after an event. One that has ended stays as it is. */
export function advance(match: Match, event: Happening): Match {
  return { ...match, ...(!hasEnded(match) && changeOf(match, event)), event_count: event.position + 1 };
}

function changeOf(match: Match, { event_type, details, ledger_sequence, position }: Happening): Change {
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
