import { definePlugin, eventFields, type HandlerContext, type NewRow } from '@starwake/core';
import pools, {
  dependantOptions,
  extendPools,
  lateTokensPoll,
  type Report,
  tokensOf,
  viewOfPools,
} from '@starwake/plugin-pools';
import { addRoutes } from './routes.js';
import { liquidityEvents, tables } from './tables.js';
import { views } from './explorer.js';

type Change = NewRow<typeof liquidityEvents>;

/** Null if the row has its tokens already, or there is not one for each of its amounts. */
function withTokens<C extends Change>(row: C, tokens: readonly string[]): C | null {
  const amounts = row.amount_b === null ? 1 : 2 + (row.extra_amounts?.length ?? 0);
  if (row.token_a || tokens.length !== amounts) return null;
  const [token_a, token_b = null, ...extra] = tokens;
  return { ...row, token_a, token_b, extra_tokens: extra.length > 0 ? extra : null };
}

async function rowOf(
  { event, protocol, action }: Report,
  read: HandlerContext['read'],
): Promise<Change | null> {
  if (action.kind === 'trade' || action.kind === 'creation') return null;
  const [amount_a = null, amount_b = null, ...extra] = action.amounts;
  const row: Change = {
    ...eventFields(event),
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
  };
  const tokens = action.tokens ?? (await tokensOf(action.pool, read));
  return (tokens && withTokens(row, tokens)) ?? row;
}

export const liquidity = definePlugin({
  name: 'liquidity',
  version: 2,
  description: 'Deposits and withdrawals of Soroswap, Aquarius, Phoenix, Comet and Sushi pools.',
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
      for (const report of await trust.reports(event, read)) {
        const row = await rowOf(report, read);
        if (row) db.liquidityEvents.insert(row);
      }
    });
    poll(
      lateTokensPoll<typeof liquidityEvents, typeof tables>(database, protocols, {
        table: liquidityEvents,
        waiting: { token_a: null },
        writer: ({ db }) => db.liquidityEvents,
        complete: withTokens,
      }),
    );
    addRoutes(routes, trust);
  },
});
