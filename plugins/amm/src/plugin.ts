import { definePlugin, eventFields, type HandlerContext, type NewRow } from '@starwake/core';
import pools, {
  dependantOptions,
  extendPools,
  lateTokensPoll,
  type Report,
  tokensOf,
  viewOfPools,
} from '@starwake/plugin-pools';
import { addToCandles, decimalsPoll } from './candles.js';
import { addCandleRoutes, addRoutes } from './routes.js';
import { swaps, tables } from './tables.js';
import { views } from './explorer.js';

type Swap = NewRow<typeof swaps>;

/** Null if the swap has its tokens already, or these do not fit it. */
function withTokens<S extends Swap>(swap: S, tokens: readonly string[]): S | null {
  const [sell_token, buy_token] = [tokens[swap.sell_position ?? -1], tokens[swap.buy_position ?? -1]];
  return !swap.sell_token && sell_token && buy_token ? { ...swap, sell_token, buy_token } : null;
}

async function swapsOf(reports: readonly Report[], read: HandlerContext['read']): Promise<Swap[]> {
  const rows: Swap[] = [];
  for (const { event, protocol, hop, action } of reports) {
    if (action.kind !== 'trade') continue;
    const { sellToken, buyToken } = action;
    const swap: Swap = {
      ...eventFields(event),
      hop,
      protocol,
      role: action.pool === event.contractId ? 'pool' : 'router',
      pool: action.pool,
      sender: action.user,
      ...(typeof sellToken === 'string' ? { sell_token: sellToken } : { sell_position: sellToken }),
      ...(typeof buyToken === 'string' ? { buy_token: buyToken } : { buy_position: buyToken }),
      sell_amount: action.sellAmount,
      buy_amount: action.buyAmount,
      raw_event_name: event.name,
    };
    const tokens = swap.sell_token || !action.pool ? null : await tokensOf(action.pool, read);
    rows.push((tokens && withTokens(swap, tokens)) ?? swap);
  }
  return rows;
}

export const amm = definePlugin({
  name: 'amm',
  version: 2,
  description: 'Swaps and price candles of Soroswap, Aquarius, Phoenix, Comet and Sushi.',
  requires: [pools],
  mount: '/',
  options: dependantOptions,
  extend: extendPools,
  tables,
  views,
  setup(context) {
    const { subscribe, poll, routes, database } = context;
    const { protocols, trust, contracts } = viewOfPools(context);

    subscribe({ contracts, watched: true, topics: [protocols.topics] }, async (event, { db, read }) => {
      for (const swap of await swapsOf(await trust.reports(event, read), read)) {
        db.swaps.insert(swap);
        await addToCandles(db, swap);
      }
    });

    poll(
      lateTokensPoll<typeof swaps, typeof tables>(database, protocols, {
        table: swaps,
        waiting: { sell_token: null },
        writer: ({ db }) => db.swaps,
        complete: withTokens,
        completed: (swap, { db }) => addToCandles(db, swap),
      }),
    );
    poll(decimalsPoll(database));

    addRoutes(routes, trust);
    addCandleRoutes(routes, database, trust);
  },
});
