import type {
  Database,
  HandlerContext,
  Poll,
  Row,
  RowKey,
  Table,
  TableWriter,
  Tables,
  Where,
} from '@starwake/core';
import { ChainReader } from './chain-reader.js';
import { wholeTokens } from './pool-tokens.js';
import type { Protocols } from './protocols.js';
import { pools } from './tables.js';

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
  // Goes round, so that pools whose rows can never be completed cannot starve the rest.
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
        .limit(POOLS_PER_ROUND)) as {
        contract_id: string;
        protocol: string;
      }[];
      const findings = [];
      for (const { contract_id, protocol } of emitters) {
        const pool = await database.table(pools).get({ contract_id });
        // Without a row, the pool or its adapter is known to the calling plugin alone.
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
