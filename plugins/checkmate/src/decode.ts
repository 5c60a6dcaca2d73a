import { type ContractEvent, shape, type Shape } from '@starwake/core';

/** An event's data by name. Amounts are decimal strings, so that it reads back from JSON unchanged. */
export interface Details {
  match_id?: number;
  dispute_id?: number;
  /** Who acted or was paid. */
  actor?: string;
  player1?: string;
  player2?: string;
  referrer?: string;
  token?: string;
  amount?: string;
  winner?: 'player1' | 'player2' | 'draw' | null;
  state?: string;
  [other: string]: string | number | boolean | null | undefined;
}

export const winners = new Map<string, Details['winner']>([
  ['None', null],
  ['Player1', 'player1'],
  ['Player2', 'player2'],
  ['Draw', 'draw'],
]);

const { id, address, u32: count, bool: flag, variant } = shape;
const amount: Shape<string> = (value) => shape.quantity(value)?.toString();
const text = shape.oneOf(shape.text, shape.bytes, shape.address);
const winner: Shape<Details['winner']> = (value) => winners.get(variant(value) ?? '');

/** Fields in the order of the data. One that ends in `?` may be absent or Void. */
const layouts = new Map(
  Object.entries<Record<string, Shape<Details[string]>>>({
    'match:created': { match_id: id, player1: address, player2: address, amount, 'referrer?': address },
    'match:deposit': { match_id: id, actor: address, 'state?': variant },
    'match:activated': { match_id: id },
    'match:completed': { match_id: id, winner, 'amount?': amount },
    'match:claim': { match_id: id, actor: address, amount, token: address },
    'match:pending_result': { match_id: id, winner, deadline_ledger: count },
    'match:finalized': { match_id: id, winner },
    'match:cancelled': { match_id: id },
    'match:expired': { match_id: id },
    'match:rollback': { match_id: id, actor: address, reason: text },
    'match:paused': { match_id: id },
    'match:resumed': { match_id: id },
    'match:heartbeat': { match_id: id, actor: address, unix_seconds: amount },
    'match:ora_vote': { match_id: id, actor: address, confirmations: count },
    'match:snapshot': { match_id: id, index: count, commitment: text },
    'dispute:created': { dispute_id: id, match_id: id, actor: address, evidence: text, amount },
    'dispute:voted': { dispute_id: id, actor: address, overturn: flag, weight: amount },
    'dispute:resolved': {
      dispute_id: id,
      match_id: id,
      state: variant,
      winner,
      votes: amount,
      quorum: amount,
    },
    'dispute:oracle_slash_signal': { dispute_id: id, actor: address, amount },
  }).map(([type, fields]) => [type, Object.entries(fields)]),
);

/** The topics joined by colons, such as `match:created`. */
export function typeOf({ topics }: ContractEvent): string {
  return topics.map((topic) => (typeof topic === 'string' ? topic : '?')).join(':');
}

/** Null for an event that concerns no match, or does not fit its layout. Added fields are ignored. */
export function decode(event: ContractEvent): Details | null {
  const layout = event.topics.length === 2 ? layouts.get(typeOf(event)) : undefined;
  if (!layout) return null;
  const items = shape.items(event.scValue) ?? [event.scValue];
  const details: Details = {};
  for (const [position, [name, read]] of layout.entries()) {
    const item = items[position];
    if (name.endsWith('?') && (!item || item.type === 'scvVoid')) continue;
    const value = read(item);
    if (value === undefined) return null;
    details[name.replace('?', '')] = value;
  }
  return details;
}
