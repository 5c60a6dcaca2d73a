import type { Database, Poll, Scope } from '@starwake/core';
import type { PoolList } from './adapter.js';
import { ChainReader, isContract, tokenList } from './chain-reader.js';
import { type Known, newPool } from './discovery.js';
import { withTokens } from './pool-tokens.js';
import { factories, type tables } from './tables.js';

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
  known: Known,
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
      for (const [protocol, adapter] of known.protocols.adapters) {
        for (const factory of known.factories.get(protocol) ?? []) {
          if (finished.has(factory)) continue;
          const row = await database.table(factories).get({ contract_id: factory });
          const isNamed = known.named.has(factory) || (scope !== 'all' && scope?.includes(factory));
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
      if (!known.factories.get(protocol)?.includes(factory)) return;
      const row = await db.factories.get({ contract_id: factory });
      db.factories.upsert({
        contract_id: factory,
        protocol,
        first_seen_ledger: ledger,
        ...row,
        listed: next,
      });
      for (const { pool: contract_id, tokens } of pools.filter(({ pool }) => isContract(pool))) {
        const pool = (await db.pools.get({ contract_id })) ?? newPool(contract_id, protocol, ledger, known);
        db.pools.upsert({ ...withTokens(pool, tokenList(tokens)), verified: true, factory });
        watch(contract_id, { from: 'start' });
      }
    },
  };
}
