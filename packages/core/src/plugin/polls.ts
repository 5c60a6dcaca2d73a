import type { Knex } from 'knex';
import type { Chain } from '../stellar/chain.js';
import type { ListQuery } from '../tables/queries.js';
import type { Row, Table } from '../tables/table.js';
import type { Database } from './database.js';
import type { PollContext } from './handlers.js';

/** A chain that counts the reads that were and were not answered. */
function counting(chain: Chain): Chain & { readonly counts: { answered: number; unanswered: number } } {
  const counts = { answered: 0, unanswered: 0 };
  function count<Result>(result: Result): Result {
    counts[result ? 'answered' : 'unanswered']++;
    return result;
  }
  return {
    counts,
    entries: async (keys, options) => (await chain.entries(keys, options)).map(count),
    call: async (call, options) => count(await chain.call(call, options)),
  };
}

/**
 * The `read` of a poll that goes through a table's matching rows, a page each round, and then starts over.
 * Rows that can never be completed therefore do not block the rest. The next page follows at once, unless
 * this one found nothing and the chain answered none of its reads.
 */
export function inRounds<T extends Table, Finding>(
  database: Database,
  table: T,
  query: Omit<ListQuery<T>, 'after' | 'offset'>,
  read: (rows: Row<T>[], context: PollContext & { readonly isFirstPage: boolean }) => Promise<Finding[]>,
): (context: PollContext) => Promise<Finding[]> {
  let after: string | undefined;
  return async (context) => {
    const isFirstPage = after === undefined;
    const listing = database.table(table).list({ ...query, after });
    // If the cursor is refused, the next round starts over.
    after = undefined;
    const page = await listing;
    after = page.next_cursor ?? undefined;
    const chain = counting(context.chain);
    const findings = await read(page.data, { ...context, chain, isFirstPage });
    const { answered, unanswered } = chain.counts;
    if (after && (findings.length > 0 || answered > 0 || unanswered === 0)) context.again();
    return findings;
  };
}

const TRIES_BEFORE_BACKOFF = 12;
const PASSES_BETWEEN_LATER_TRIES = 720;

/**
 * For `inRounds` over a table of contracts: reads a page's rows in parallel. A contract that is still there
 * after 12 answered tries is read only once in 720 passes.
 */
export function eachWithBackoff<Item extends { readonly contract_id: string }, Finding>(
  read: (row: Item, chain: Chain) => Promise<Finding[]>,
): (rows: Item[], context: PollContext) => Promise<Finding[]> {
  const passes = new Map<string, number>();
  return async (rows, context) => {
    const findings = rows.map(async (row) => {
      const pass = passes.get(row.contract_id) ?? 0;
      const chain = counting(context.chain);
      const isDue = pass < TRIES_BEFORE_BACKOFF || pass % PASSES_BETWEEN_LATER_TRIES === 0;
      const found = isDue ? await read(row, chain) : [];
      if (chain.counts.unanswered === 0) passes.set(row.contract_id, pass + 1);
      return found;
    });
    return (await Promise.all(findings)).flat();
  };
}

/** Records that each contract numbers with a counter, and that a table should hold all of. */
export interface Seeding<Finding> {
  readonly contracts: readonly string[];
  readonly firstId: number;
  /** The most records of one contract that a round reads. */
  readonly batchSize: number;
  readonly idColumn: string;
  /** The contract's rows. */
  rows(contract: string): Knex.QueryBuilder;
  /** The highest id that the contract has given out, below `firstId` for none. Undefined if the read fails. */
  lastId(chain: Chain, contract: string): Promise<number | undefined>;
  /** Reads records that have no row. Those that it leaves out are asked for again later. */
  read(context: PollContext, contract: string, ids: readonly number[]): Promise<readonly Finding[]>;
}

/** How many ids of a contract one round looks through. */
const WINDOW = 10_000;

/** The `read` of a poll that finds the records whose events are older than the log, a batch at a time. */
export function readMissing<Finding>(
  seeding: Seeding<Finding>,
): (context: PollContext) => Promise<Finding[]> {
  const { firstId, batchSize, idColumn } = seeding;
  // Each round resumes after the last, so that records that cannot be read do not block the rest.
  const resumeAt = new Map<string, number>();

  const complete = new Set<string>();

  /** A stretch of ledgers that the log has missed shows as a gap among the ids. */
  async function hasGaps(contract: string): Promise<boolean> {
    const [held] = await seeding
      .rows(contract)
      .count({ rows: '*' })
      .max<Record<string, unknown>[]>({ last: idColumn });
    return Number(held?.rows) <= Number(held?.last ?? -Infinity) - firstId;
  }

  async function round(context: PollContext, contract: string): Promise<readonly Finding[]> {
    if (complete.has(contract) && !(await hasGaps(contract))) return [];
    const lastId = await seeding.lastId(context.chain, contract);
    if (lastId === undefined) return [];
    const within = (from: number, to: number): Knex.QueryBuilder =>
      seeding.rows(contract).whereBetween(idColumn, [from, to]);
    const [counted] = await within(firstId, lastId).count<{ rows: unknown }[]>({ rows: '*' });
    if (Number(counted?.rows) > lastId - firstId) {
      complete.add(contract);
      return [];
    }
    complete.delete(contract);

    let next = resumeAt.get(contract) ?? firstId;
    const end = Math.min(lastId, next + WINDOW - 1);
    const held = new Set(((await within(next, end).pluck(idColumn)) as unknown[]).map(Number));
    const missing: number[] = [];
    for (; next <= end && missing.length < batchSize; next++) if (!held.has(next)) missing.push(next);

    const findings = missing.length > 0 ? await seeding.read(context, contract, missing) : [];
    resumeAt.set(contract, next > lastId ? firstId : next);
    // A batch that gave nothing waits for the next round, so a counter that is wrong cannot keep the poll running.
    if (next <= lastId && (findings.length > 0 || missing.length === 0)) context.again();
    return findings;
  }

  return async (context) => {
    const findings: Finding[] = [];
    for (const contract of seeding.contracts) findings.push(...(await round(context, contract)));
    return findings;
  };
}
