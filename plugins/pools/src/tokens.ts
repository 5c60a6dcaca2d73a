import {
  type Chain,
  type Database,
  type EntryRead,
  type HandlerContext,
  instanceStorage,
  ledgerKey,
  type Poll,
  type Row,
  type RowKey,
  storedValue,
  type Table,
  type Tables,
  type TableWriter,
  toValue,
  type Value,
  type Where,
} from '@starwake/core';
import { StrKey, type xdr } from '@stellar/stellar-sdk';
import { type Adapter, type ContractReader, tokenList } from './adapter.js';
import type { Protocols } from './protocols.js';
import { type Pool, pools } from './tables.js';

/** A pool's tokens and its factory never change, so the present answers for any ledger. */
const LATEST = { at: 'latest' } as const;

/** Reads for one pool. After a read that gets no answer, it sets `isIncomplete` and makes no more. */
export class ChainReader implements ContractReader {
  isIncomplete = false;
  readonly #instances = new Map<string, Promise<EntryRead | null>>();

  constructor(private readonly chain: Chain) {}

  async tokens(adapter: Adapter | undefined, pool: string): Promise<readonly string[] | null> {
    return tokenList(await adapter?.readTokens?.(pool, this));
  }

  async instance(contract: string, key: xdr.ScVal): Promise<Value | undefined> {
    const entry = this.#instances.get(contract) ?? this.#entry(ledgerKey.instance(contract));
    this.#instances.set(contract, entry);
    const found = instanceStorage((await entry)?.entry?.data).find((item) => item.key.equals(key));
    return found && toValue(found.val);
  }

  async persistent(contract: string, key: xdr.ScVal): Promise<Value | undefined> {
    const value = storedValue(await this.#entry(ledgerKey.data(contract, key)));
    return value && toValue(value);
  }

  async call(contract: string, name: string, ...args: xdr.ScVal[]): Promise<Value | undefined> {
    if (this.isIncomplete) return undefined;
    const result = await this.chain.call({ contract, function: name, args }, LATEST);
    if (!result) this.isIncomplete = true;
    return result?.ok ? result.value : undefined;
  }

  async #entry(key: xdr.LedgerKey): Promise<EntryRead | null> {
    if (this.isIncomplete) return null;
    const [read = null] = await this.chain.entries([key], LATEST);
    if (!read) this.isIncomplete = true;
    return read;
  }
}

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

const POOLS_PER_ROUND = 20;
const ROWS_PER_POOL = 1000;

/** A table with `contract_id` and `protocol` columns, whose rows may be written before their tokens are known. */
export interface LateTokens<T extends Table, All extends Tables> {
  readonly table: T;
  /** Selects the rows that still wait. */
  readonly waiting: Where<T>;
  writer(context: HandlerContext<All>): TableWriter<T>;
  /** The row with its tokens. Null if it has them already, or these do not fit. */
  complete(row: Row<T>, tokens: readonly string[]): Row<T> | null;
  /** Runs for each row that has been completed. */
  completed?(row: Row<T>, context: HandlerContext<All>): Promise<void>;
}

/** A poll that fills in tokens once they are known. */
export function lateTokensPoll<T extends Table, All extends Tables>(
  database: Database,
  protocols: Protocols,
  { table, waiting, writer, complete, completed }: LateTokens<T, All>,
): Poll<{ tokens: readonly string[]; keys: RowKey<T>[] }, All> {
  const keyOf = (row: Row<T>): RowKey<T> =>
    Object.fromEntries(table.primaryKey.map((name) => [name, row[name]])) as RowKey<T>;
  // Pages by pool and not by row, so that one with many rows that can never be completed costs little.
  let after = '';
  let hasMore = false;
  return {
    name: 'tokens',
    everySeconds: 5,
    whileBehind: true,
    async read({ chain, again }) {
      const rows = database.table(table);
      const unknown = database
        .table(pools)
        .query({ token_a: null })
        .orWhere({ tokens_partial: true })
        .clearSelect()
        .select('contract_id');
      const emitters = (await rows
        .query(waiting)
        .where('contract_id', '>', after)
        .whereNotIn('contract_id', unknown)
        .distinct('contract_id', 'protocol')
        .orderBy('contract_id')
        .limit(POOLS_PER_ROUND)) as Pick<Pool, 'contract_id' | 'protocol'>[];
      const findings = [];
      for (const { contract_id, protocol } of emitters) {
        const pool = await database.table(pools).get({ contract_id });
        // A router that stands in for a pool has no row.
        const tokens = pool
          ? wholeTokens(pool)
          : await new ChainReader(chain).tokens(protocols.adapters.get(protocol), contract_id);
        if (!tokens) continue;
        const page = await rows.list({ where: { ...waiting, contract_id, protocol }, limit: ROWS_PER_POOL });
        const keys = page.data.filter((row) => complete(row, tokens)).map(keyOf);
        if (keys.length === 0) continue;
        findings.push({ tokens, keys });
        if (page.next_cursor) hasMore = true;
      }
      after = emitters[POOLS_PER_ROUND - 1]?.contract_id ?? '';
      if (after || hasMore) again();
      if (!after) hasMore = false;
      return findings;
    },
    async apply({ tokens, keys }, context) {
      for (const row of await writer(context).getMany(keys)) {
        const whole = row && complete(row, tokens);
        if (!whole) continue;
        writer(context).upsert(whole);
        await completed?.(whole, context);
      }
    },
  };
}
