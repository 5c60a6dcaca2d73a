import type { Database, Poll, Row, TableWriter } from '@starwake/core';
import { inRounds } from '@starwake/plugin-pools';
import { type tables, tokens } from './tables.js';

/** An i128 has no more digits. A token may claim billions, which no price could be scaled by. */
export const MAX_DECIMALS = 38;

function usable(decimals: unknown): number | null {
  return typeof decimals === 'number' && decimals >= 0 && decimals <= MAX_DECIMALS ? decimals : null;
}

export async function noteToken(table: TableWriter<typeof tokens>, contract_id: string): Promise<void> {
  if (!(await table.get({ contract_id }))) table.insert({ contract_id });
}

/** Asks the tokens themselves, since a pool can be in scope without them. */
export function decimalsPoll(database: Database): Poll<Row<typeof tokens>, typeof tables> {
  return {
    name: 'decimals',
    everySeconds: 5,
    whileBehind: true,
    read: inRounds(database, tokens, { where: { decimals: null } }, async ({ contract_id }, read) => {
      const decimals = usable(await read.call(contract_id, 'decimals'));
      return decimals === null ? [] : [{ contract_id, decimals }];
    }),
    apply: (token, { db }) => db.tokens.upsert(token),
  };
}

/** The sep41 plugin, where it is enabled, knows a classic asset's decimals even without an RPC. */
export async function decimalsOf(database: Database, contract_id: string): Promise<number | null> {
  const own = (await database.table(tokens).get({ contract_id }))?.decimals ?? null;
  const seen = database.publicTables.find(
    ({ plugin, table }) => plugin === 'sep41' && table.name === 'tokens',
  );
  if (own !== null || !seen) return own;
  return usable((await database.table(seen.table).get({ contract_id }))?.decimals);
}
