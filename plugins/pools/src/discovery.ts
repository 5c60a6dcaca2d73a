import type { HandlerContext, Row } from '@starwake/core';
import type { Action } from './adapter.js';
import { ChainReader, tokenList } from './chain-reader.js';
import type { Protocols, Report } from './protocols.js';
import type { pools, tables } from './tables.js';

type Pool = Row<typeof pools>;

/** The known factories and routers of each protocol. */
export type Factories = ReadonlyMap<string, readonly string[]>;

/** A pool's tokens are written once and never change, so it does not matter when other plugins read them. */
export function withTokens(pool: Pool, tokens: readonly string[] | null): Pool {
  if (pool.tokens || !tokens) return pool;
  return { ...pool, tokens, token_a: tokens[0] ?? null, token_b: tokens[1] ?? null };
}

function omitsTokens(action: Action): boolean {
  return action.kind === 'trade' ? typeof action.sellToken === 'number' : action.tokens === null;
}

/** Records what one action shows of its pool. Doing so twice changes nothing. */
export async function discover(
  { event, protocol, action }: Report,
  { db, chain, watch, log }: HandlerContext<typeof tables>,
  protocols: Protocols,
  factories: Factories,
): Promise<void> {
  const { contractId: emitter, ledger } = event;
  const isTrusted = factories.get(protocol)?.includes(emitter) ?? false;
  if (isTrusted && !(await db.factories.get({ contract_id: emitter }))) {
    db.factories.insert({ contract_id: emitter, protocol, first_seen_ledger: ledger });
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

  const known = await db.pools.get({ contract_id: action.pool });
  let pool: Pool = {
    contract_id: action.pool,
    protocol,
    token_a: null,
    token_b: null,
    tokens: null,
    verified: null,
    factory: null,
    created_ledger: null,
    first_seen_ledger: ledger,
    ...known,
    last_seen_ledger: ledger,
  };
  if (isTrusted && (isCreation || !pool.verified)) pool = { ...pool, verified: true, factory: emitter };
  if (isCreation) {
    pool = withTokens({ ...pool, created_ledger: pool.created_ledger ?? ledger }, tokenList(action.tokens));
    watch(action.pool);
  }
  // Most pools can wait for the poll. For these, waiting would mean writing their rows twice.
  if (!known && omitsTokens(action))
    pool = withTokens(
      pool,
      await new ChainReader(chain).tokens(protocols.adapters.get(protocol), action.pool),
    );
  db.pools.upsert(pool);
}
