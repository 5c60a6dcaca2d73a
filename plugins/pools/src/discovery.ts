import type { HandlerContext, Row } from '@starwake/core';
import type { LiquidityChange, Trade } from './adapter.js';
import { ChainReader, tokenList } from './chain-reader.js';
import { withSomeTokens, withTokens } from './pool-tokens.js';
import type { Protocols, Report } from './protocols.js';
import type { pools, tables } from './tables.js';

type Pool = Row<typeof pools>;

/** What the plugin knows before it has seen any event. */
export interface Known {
  readonly protocols: Protocols;
  /** The factories and routers of each protocol. */
  readonly factories: ReadonlyMap<string, readonly string[]>;
  /** The contracts that the config names. */
  readonly named: ReadonlySet<string>;
}

export function newPool(contract_id: string, protocol: string, ledger: number, { named }: Known): Pool {
  return {
    contract_id,
    protocol,
    token_a: null,
    token_b: null,
    tokens: null,
    tokens_partial: false,
    verified: null,
    factory: null,
    named: named.has(contract_id),
    created_ledger: null,
    first_seen_ledger: ledger,
    last_seen_ledger: null,
  };
}

function namedTokens(action: Trade | LiquidityChange): readonly unknown[] | null {
  if (action.kind !== 'trade') return action.tokens;
  return typeof action.sellToken === 'number' ? null : [action.sellToken, action.buyToken];
}

/** Records what one action shows of its pool. Doing so twice changes nothing. */
export async function discover(
  { event, protocol, action }: Report,
  { db, chain, watch, log }: HandlerContext<typeof tables>,
  known: Known,
): Promise<void> {
  const { contractId: emitter, ledger } = event;
  const isTrusted = known.factories.get(protocol)?.includes(emitter) ?? false;
  if (isTrusted) {
    if (!(await db.factories.get({ contract_id: emitter })))
      db.factories.insert({ contract_id: emitter, protocol, first_seen_ledger: ledger, listed: 0 });
    // So that plugins that require this one hear a router that only this one's options name.
    watch(emitter);
  }
  const isCreation = action.kind === 'creation';
  if (isCreation && !isTrusted)
    log.debug(
      `${emitter} announces a ${protocol} pool. To follow its pools, add it to the option factories.`,
    );
  // Only the pool itself and the known factories are believed about a pool.
  if (action.pool === null || !(isTrusted || (action.pool === emitter && !isCreation))) return;

  const stored = await db.pools.get({ contract_id: action.pool });
  let pool: Pool = { ...(stored ?? newPool(action.pool, protocol, ledger, known)), last_seen_ledger: ledger };
  if (isTrusted && (isCreation || !pool.verified)) pool = { ...pool, verified: true, factory: emitter };
  const tokens = isCreation ? action.tokens : namedTokens(action);
  if (isCreation) {
    pool = withTokens({ ...pool, created_ledger: pool.created_ledger ?? ledger }, tokenList(tokens));
    watch(action.pool);
  } else if (tokens) pool = withSomeTokens(pool, tokens);
  // Most pools can wait for the poll. For these, waiting would mean writing their rows twice.
  if (!stored && !tokens) {
    const adapter = known.protocols.adapters.get(protocol);
    pool = withTokens(pool, await new ChainReader(chain).tokens(adapter, action.pool));
  }
  db.pools.upsert(pool);
}
