import {
  type Chain,
  type Database,
  eachWithBackoff,
  type HandlerContext,
  inRounds,
  type Poll,
  type Scope,
} from '@starwake/core';
import { isContract, type LiquidityChange, type PoolList, tokenList, type Trade } from './adapter.js';
import type { Protocols, Report } from './protocols.js';
import { factories, type Pool, pools, type tables } from './tables.js';
import { ChainReader, wholeTokens, withSomeTokens, withTokens } from './tokens.js';

/** What the plugin knows before it has seen any event. */
interface PoolConfig {
  readonly protocols: Protocols;
  /** The factories and routers of each protocol. */
  readonly factories: ReadonlyMap<string, readonly string[]>;
  /** The contracts that the config names. */
  readonly named: ReadonlySet<string>;
}

function newPool(contract_id: string, protocol: string, ledger: number, { named }: PoolConfig): Pool {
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
  config: PoolConfig,
): Promise<void> {
  const { contractId: emitter, ledger } = event;
  const isTrusted = config.factories.get(protocol)?.includes(emitter) ?? false;
  if (isTrusted) {
    if (!(await db.factories.get({ contract_id: emitter })))
      db.factories.insert({ contract_id: emitter, protocol, first_seen_ledger: ledger, listed: 0 });
    // So that plugins that require this one get the events of a router that only this one's options name.
    watch(emitter);
  }
  const isCreation = action.kind === 'creation';
  if (isCreation && !isTrusted)
    log.debug(
      `${emitter} announces a ${protocol} pool. To follow its pools, add it to the option factories.`,
    );
  // Only the pool itself and the known factories may report on a pool.
  if (action.pool === null || !(isTrusted || (action.pool === emitter && !isCreation))) return;

  const stored = await db.pools.get({ contract_id: action.pool });
  let pool: Pool = {
    ...(stored ?? newPool(action.pool, protocol, ledger, config)),
    // A row that was carried over a pruned log may be older than the config.
    named: config.named.has(action.pool),
    last_seen_ledger: ledger,
  };
  if (isTrusted && (isCreation || !pool.verified)) pool = { ...pool, verified: true, factory: emitter };
  const tokens = isCreation ? action.tokens : namedTokens(action);
  if (isCreation) {
    pool = withTokens({ ...pool, created_ledger: pool.created_ledger ?? ledger }, tokenList(tokens));
    watch(action.pool);
  } else if (tokens) pool = withSomeTokens(pool, tokens);
  // Most pools can wait for the poll. For these, waiting would mean writing their rows twice.
  if (!stored && !tokens) {
    const adapter = config.protocols.adapters.get(protocol);
    pool = withTokens(pool, await new ChainReader(chain).tokens(adapter, action.pool));
  }
  db.pools.upsert(pool);
}

interface Listing extends PoolList {
  readonly factory: string;
  readonly protocol: string;
}

/**
 * Follows the pools that a factory announced before the start ledger, reading a part of its list each round.
 * `takesAll` is true when the plugin names no contracts, and so takes whatever the log holds.
 */
export function olderPoolsPoll(
  database: Database,
  config: PoolConfig,
  takesAll: boolean,
): Poll<Listing, typeof tables> {
  // From the end of its list on, a factory's events tell of every new pool.
  const finished = new Set<string>();
  let scope: Scope | undefined;
  return {
    name: 'older-pools',
    everySeconds: 5,
    whileBehind: true,
    async read({ chain, again, log }) {
      scope ??= takesAll ? (await database.status()).log?.scope : [];
      const findings: Listing[] = [];
      for (const [protocol, adapter] of config.protocols.adapters) {
        for (const factory of config.factories.get(protocol) ?? []) {
          if (finished.has(factory)) continue;
          const row = await database.table(factories).get({ contract_id: factory });
          const isNamed = config.named.has(factory) || (scope !== 'all' && scope?.includes(factory));
          if (!row && !isNamed) continue;
          const from = row?.listed ?? 0;
          const read = new ChainReader(chain);
          const list = await adapter.listPools?.(factory, from, read);
          if (read.isIncomplete) continue;
          if (!list && from > 0)
            log.warn(`${factory} failed to list all of its pools. The next start asks again.`);
          if (list && list.next > from) findings.push({ factory, protocol, ...list });
          else finished.add(factory);
        }
      }
      if (findings.length > 0) again();
      return findings;
    },
    async apply({ factory, protocol, pools, next }, { db, watch }, ledger) {
      // Findings are replayed on a rebuild, by which time the known factories may be others.
      if (!config.factories.get(protocol)?.includes(factory)) return;
      const row = await db.factories.get({ contract_id: factory });
      db.factories.upsert({
        contract_id: factory,
        protocol,
        first_seen_ledger: ledger,
        ...row,
        listed: next,
      });
      for (const { pool: contract_id, tokens } of pools.filter(({ pool }) => isContract(pool))) {
        const pool = (await db.pools.get({ contract_id })) ?? newPool(contract_id, protocol, ledger, config);
        db.pools.upsert({ ...withTokens(pool, tokenList(tokens)), verified: true, factory });
        watch(contract_id, { from: 'start' });
      }
    },
  };
}

interface Verification extends Pick<Pool, 'contract_id' | 'tokens' | 'verified' | 'factory'> {
  /** The factories that were known at the time. */
  readonly asked: readonly string[];
}

/** Reads what events do not give: all of a pool's tokens, and whether a known factory made it. */
export function verificationPoll(
  database: Database,
  { protocols, factories }: PoolConfig,
): Poll<Verification, typeof tables> {
  async function verify(pool: Pool, chain: Chain): Promise<Verification[]> {
    const read = new ChainReader(chain);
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
    const hasChanged = whole !== wholeTokens(pool) || (verified !== null && verified !== pool.verified);
    return hasChanged ? [{ contract_id: id, tokens: whole, verified, factory, asked }] : [];
  }

  const anyOf = [{ token_a: null }, { tokens_partial: true }, { verified: null }];
  return {
    name: 'pools',
    everySeconds: 5,
    whileBehind: true,
    read: inRounds(database, pools, { anyOf, limit: 20 }, eachWithBackoff(verify)),
    async apply({ contract_id, tokens, verified, factory, asked }, { db }) {
      const pool = await db.pools.get({ contract_id });
      if (!pool) return;
      // Answers are replayed on a rebuild, by which time the known factories may be others.
      const current = factories.get(pool.protocol) ?? [];
      const stillHolds = factory
        ? current.includes(factory)
        : current.every((other) => asked.includes(other));
      const verdict = stillHolds && !pool.verified ? { verified, factory } : {};
      db.pools.upsert({ ...withTokens(pool, tokens), ...verdict });
    },
  };
}
