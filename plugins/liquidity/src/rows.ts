import type { HandlerContext, NewRow } from '@starwake/core';
import { type Report, tokensOf } from '@starwake/plugin-pools';
import type { liquidityEvents } from './tables.js';

type Change = NewRow<typeof liquidityEvents>;

/** Null if the row has its tokens already, or there is not one for each of its amounts. */
export function withTokens<C extends Change>(row: C, tokens: readonly string[]): C | null {
  const amounts = row.amount_b === null ? 1 : 2 + (row.extra_amounts?.length ?? 0);
  if (row.token_a || tokens.length !== amounts) return null;
  const [token_a, token_b = null, ...extra] = tokens;
  return { ...row, token_a, token_b, extra_tokens: extra.length > 0 ? extra : null };
}

export async function rowOf(
  { event, protocol, action }: Report,
  read: HandlerContext['read'],
): Promise<Change | null> {
  if (action.kind === 'trade' || action.kind === 'creation') return null;
  const [amount_a = null, amount_b = null, ...extra] = action.amounts;
  const row: Change = {
    event_id: event.id,
    contract_id: event.contractId,
    protocol,
    role: action.pool === event.contractId ? 'pool' : 'router',
    pool: action.pool,
    event_kind: action.kind,
    provider: action.user,
    amount_a,
    amount_b,
    shares: action.shares,
    extra_amounts: extra.length > 0 ? extra.map(String) : null,
    raw_event_name: event.name,
    tx_hash: event.txHash,
    ledger: event.ledger,
    ledger_closed_at: event.closedAt,
  };
  const tokens = action.tokens ?? (await tokensOf(action.pool, read));
  return (tokens && withTokens(row, tokens)) ?? row;
}
