import type { Database, Poll, Row } from '@starwake/core';
import type { ChainReader } from './chain-reader.js';
import type { Known } from './discovery.js';
import { wholeTokens, withTokens } from './pool-tokens.js';
import { inRounds } from './rounds.js';
import { pools, type tables } from './tables.js';

type Pool = Row<typeof pools>;

interface Answer extends Pick<Pool, 'contract_id' | 'tokens' | 'verified' | 'factory'> {
  /** The factories that were known at the time. */
  readonly asked: readonly string[];
}

/** Asks the chain what no event has said: all of a pool's tokens, and whether a known factory made it. */
export function inquiryPoll(
  database: Database,
  { protocols, factories }: Known,
): Poll<Answer, typeof tables> {
  async function ask(pool: Pool, read: ChainReader): Promise<Answer[]> {
    const { contract_id: id, protocol } = pool;
    const adapter = protocols.adapters.get(protocol);
    const whole = wholeTokens(pool) ?? (await read.tokens(adapter, id));
    const tokens = whole ?? pool.tokens;
    if (!tokens) return [];
    let { factory } = pool;
    const asked = factories.get(protocol) ?? [];
    for (const candidate of asked) {
      if (!factory && (await adapter?.isPoolOf?.(candidate, { id, tokens }, read))) factory = candidate;
    }
    const verified = factory ? true : read.isIncomplete ? null : false;
    const isNews = whole !== wholeTokens(pool) || (verified !== null && verified !== pool.verified);
    return isNews ? [{ contract_id: id, tokens: whole, verified, factory, asked }] : [];
  }

  const anyOf = [{ token_a: null }, { tokens_partial: true }, { verified: null }];
  return {
    name: 'pools',
    everySeconds: 5,
    whileBehind: true,
    read: inRounds(database, pools, { anyOf }, ask),
    async apply({ contract_id, tokens, verified, factory, asked }, { db }) {
      const pool = await db.pools.get({ contract_id });
      if (!pool) return;
      // Answers are replayed on a rebuild, by which time the known factories may be others.
      const known = factories.get(pool.protocol) ?? [];
      const stillHolds = factory ? known.includes(factory) : known.every((other) => asked.includes(other));
      const verdict = stillHolds && !pool.verified ? { verified, factory } : {};
      db.pools.upsert({ ...withTokens(pool, tokens), ...verdict });
    },
  };
}
