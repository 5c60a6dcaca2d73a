import type { HandlerContext, Row } from '@starwake/core';
import { StrKey } from '@stellar/stellar-sdk';
import { tokenList } from './chain-reader.js';
import { pools } from './tables.js';

type Pool = Row<typeof pools>;

/** All of a pool's tokens in its own order, which is what gives a position its meaning. */
export function wholeTokens(pool: Pool | undefined): readonly string[] | null {
  return pool && !pool.tokens_partial ? pool.tokens : null;
}

/** These never change once they are known, so a row from a later ledger only saves filling them in. */
export async function tokensOf(
  pool: string,
  read: HandlerContext['read'],
): Promise<readonly string[] | null> {
  return wholeTokens(await read(pools, { at: 'latest' }).get({ contract_id: pool }));
}

export function withTokens(pool: Pool, tokens: readonly string[] | null): Pool {
  if (wholeTokens(pool) || !tokens) return pool;
  return { ...pool, tokens, token_a: tokens[0] ?? null, token_b: tokens[1] ?? null, tokens_partial: false };
}

/** Adds tokens that an action names. They go by their bytes, which is the order that most pools keep. */
export function withSomeTokens(pool: Pool, named: readonly unknown[]): Pool {
  if (wholeTokens(pool) || named.every((token) => pool.tokens?.includes(token as string))) return pool;
  const tokens = tokenList([...new Set([...(pool.tokens ?? []), ...named])]);
  if (!tokens) return pool;
  const sorted = [...tokens].sort((a, b) =>
    Buffer.compare(StrKey.decodeContract(a), StrKey.decodeContract(b)),
  );
  return { ...withTokens(pool, sorted), tokens_partial: true };
}
