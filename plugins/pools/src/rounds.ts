import type { Database, ListQuery, PollContext, Row, Table } from '@starwake/core';
import { ChainReader } from './chain-reader.js';

const ROWS_PER_ROUND = 20;
/** A row that still waits after this many answers is asked about only now and then. */
const EAGER_ANSWERS = 12;
const LAPS_BETWEEN_LATER_ASKS = 720;

/**
 * A poll's `read` that asks the chain about the waiting rows of a table keyed by `contract_id`. It goes
 * round, and counts answers by row, so that contracts that never answer cannot starve the rest.
 */
export function inRounds<T extends Table, Finding>(
  database: Database,
  table: T,
  waiting: Pick<ListQuery<T>, 'where' | 'anyOf'>,
  ask: (row: Row<T>, read: ChainReader) => Promise<Finding[]>,
): (context: PollContext) => Promise<Finding[]> {
  const laps = new Map<unknown, number>();
  let after: string | undefined;
  return async ({ chain, again }) => {
    const page = await database.table(table).list({ ...waiting, limit: ROWS_PER_ROUND, after });
    after = page.next_cursor ?? undefined;
    if (after) again();
    const findings = page.data.map(async (row) => {
      const { contract_id: id } = row as Record<string, unknown>;
      const lap = laps.get(id) ?? 0;
      const read = new ChainReader(chain);
      const isDue = lap < EAGER_ANSWERS || lap % LAPS_BETWEEN_LATER_ASKS === 0;
      const found = isDue ? await ask(row, read) : [];
      if (!read.isIncomplete) laps.set(id, lap + 1);
      return found;
    });
    return (await Promise.all(findings)).flat();
  };
}
