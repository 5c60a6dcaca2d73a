import type { Chain, Database, Poll, Row } from '@starwake/core';
import { ChainReader } from './chain-reader.js';
import { type Factories, withTokens } from './discovery.js';
import type { Protocols } from './protocols.js';
import { pools, type tables } from './tables.js';

type Pool = Row<typeof pools>;

interface Answer extends Pick<Pool, 'contract_id' | 'tokens' | 'verified' | 'factory'> {
  /** The factories that were known at the time. */
  readonly asked: readonly string[];
}

const POOLS_PER_ROUND = 20;
/** After this many answers without tokens, a pool is left alone until the next start. */
const MAX_EMPTY_ANSWERS = 12;

/** Asks the chain what no event has said: a pool's tokens, and whether a known factory made it. */
export function inquiryPoll(
  database: Database,
  protocols: Protocols,
  factories: Factories,
): Poll<Answer, typeof tables> {
  const emptyAnswers = new Map<string, number>();
  // Goes round, so that pools that never answer cannot starve the rest.
  let after: string | undefined;

  async function ask(pool: Pool, chain: Chain): Promise<Answer[]> {
    const { contract_id: id, protocol } = pool;
    const tries = emptyAnswers.get(id) ?? 0;
    if (tries >= MAX_EMPTY_ANSWERS) return [];
    const adapter = protocols.adapters.get(protocol);
    const read = new ChainReader(chain);
    const tokens = pool.tokens ?? (await read.tokens(adapter, id));
    if (!tokens) {
      if (!read.isIncomplete) emptyAnswers.set(id, tries + 1);
      return [];
    }
    let { factory } = pool;
    const asked = factories.get(protocol) ?? [];
    for (const candidate of asked) {
      if (!factory && (await adapter?.isPoolOf?.(candidate, { id, tokens }, read))) factory = candidate;
    }
    const verified = factory ? true : read.isIncomplete ? null : false;
    return pool.tokens && verified === null ? [] : [{ contract_id: id, tokens, verified, factory, asked }];
  }

  return {
    name: 'pools',
    everySeconds: 5,
    whileBehind: true,
    async read({ chain, again }) {
      const page = await database
        .table(pools)
        .list({ anyOf: [{ token_a: null }, { verified: null }], limit: POOLS_PER_ROUND, after });
      after = page.next_cursor ?? undefined;
      if (after) again();
      return (await Promise.all(page.data.map((pool) => ask(pool, chain)))).flat();
    },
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
