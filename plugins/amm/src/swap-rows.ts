import type { HandlerContext, NewRow } from '@starwake/core';
import { type Report, tokensOf } from '@starwake/plugin-pools';
import type { swaps } from './tables.js';

type Swap = NewRow<typeof swaps>;

/** Null if the swap has its tokens already, or these do not fit it. */
export function withTokens<S extends Swap>(swap: S, tokens: readonly string[]): S | null {
  const [sell_token, buy_token] = [tokens[swap.sell_position ?? -1], tokens[swap.buy_position ?? -1]];
  return !swap.sell_token && sell_token && buy_token ? { ...swap, sell_token, buy_token } : null;
}

export async function swapsOf(reports: readonly Report[], read: HandlerContext['read']): Promise<Swap[]> {
  const rows: Swap[] = [];
  for (const { event, protocol, hop, action } of reports) {
    if (action.kind !== 'trade') continue;
    const { sellToken, buyToken } = action;
    const swap: Swap = {
      event_id: event.id,
      hop,
      contract_id: event.contractId,
      protocol,
      role: action.pool === event.contractId ? 'pool' : 'router',
      pool: action.pool,
      sender: action.user,
      ...(typeof sellToken === 'string' ? { sell_token: sellToken } : { sell_position: sellToken }),
      ...(typeof buyToken === 'string' ? { buy_token: buyToken } : { buy_position: buyToken }),
      sell_amount: action.sellAmount,
      buy_amount: action.buyAmount,
      raw_event_name: event.name,
      tx_hash: event.txHash,
      ledger: event.ledger,
      ledger_closed_at: event.closedAt,
    };
    const tokens = swap.sell_token || !action.pool ? null : await tokensOf(action.pool, read);
    rows.push((tokens && withTokens(swap, tokens)) ?? swap);
  }
  return rows;
}
