import type { HandlerContext, NewRow } from '@starwake/core';
import pools, { type Report } from '@starwake/plugin-pools';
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
    // The pool's row may be from a later ledger. Its tokens never change, so that only saves filling them in.
    const pool =
      swap.sell_token || !action.pool
        ? null
        : await read(pools.tables.pools).get({ contract_id: action.pool });
    rows.push((pool?.tokens && withTokens(swap, pool.tokens)) ?? swap);
  }
  return rows;
}
