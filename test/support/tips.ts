import { fileURLToPath } from 'node:url';
import { account, contract, event, sc, SimulatedChain, startSimulatedRpc } from '@starwake/testing';
import knex from 'knex';
import { onTestFinished } from 'vitest';

export const tipsExample = fileURLToPath(new URL('../../examples/tips/tips.ts', import.meta.url));
export const [jar, alice, bob] = [contract('jar'), account('alice'), account('bob')];

export const tip = (from: string, amount: bigint) => event(jar, ['tip', from], sc.i128(amount));

/** Ledgers 1000 to 1002, with three tips. */
export function tippedChain() {
  const chain = new SimulatedChain();
  chain.emit(tip(alice, 2n ** 100n), tip(bob, 3n));
  chain.emit(tip(alice, 1n));
  return chain;
}

export async function testRpc(chain: SimulatedChain) {
  const rpc = await startSimulatedRpc(chain);
  onTestFinished(() => rpc.close());
  return rpc;
}

/** Rows read by a connection of its own, with none of Starwake's code between. */
export async function query(database: string, sql: string): Promise<Record<string, unknown>[]> {
  const isPostgres = database.startsWith('postgres');
  const connection = isPostgres
    ? knex({ client: 'pg', connection: database })
    : knex({ client: 'better-sqlite3', connection: { filename: database }, useNullAsDefault: true });
  const result = await connection.raw(sql).finally(() => connection.destroy());
  return isPostgres ? result.rows : result;
}

export async function cursorOf(database: string) {
  const [row] = await query(database, 'select last_processed_ledger as ledger from indexer_cursor');
  return Number(row!.ledger);
}
