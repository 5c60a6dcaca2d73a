import type { Knex } from 'knex';
import type { Chain } from '../stellar/chain.js';
import type { PollContext } from './handlers.js';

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
  // Goes round, so that records that never answer cannot starve the rest.
  const resumeAt = new Map<string, number>();

  const complete = new Set<string>();

  /** A stretch of ledgers that the log has missed shows as a gap among the ids. */
  async function hasHoles(contract: string): Promise<boolean> {
    const [held] = await seeding
      .rows(contract)
      .count({ rows: '*' })
      .max<Record<string, unknown>[]>({ last: idColumn });
    return Number(held?.rows) <= Number(held?.last ?? -Infinity) - firstId;
  }

  async function round(context: PollContext, contract: string): Promise<readonly Finding[]> {
    if (complete.has(contract) && !(await hasHoles(contract))) return [];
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
    // A batch that gave nothing waits its turn, so a counter that is wrong cannot keep the poll running.
    if (next <= lastId && (findings.length > 0 || missing.length === 0)) context.again();
    return findings;
  }

  return async (context) => {
    const findings: Finding[] = [];
    for (const contract of seeding.contracts) findings.push(...(await round(context, contract)));
    return findings;
  };
}
