import { fileURLToPath } from 'node:url';
import { account, contract, event, sc, SimulatedChain, startSimulatedRpc } from '@starwake/testing';
import knex from 'knex';
import { onTestFinished } from 'vitest';
import { Sqlite } from './sqlite.js';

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
  if (database.startsWith('postgres')) {
    const connection = knex({ client: 'pg', connection: database });
    return (await connection.raw(sql).finally(() => connection.destroy())).rows;
  }
  const file = new Sqlite(database);
  try {
    const statement = file.prepare<[], Record<string, unknown>>(sql);
    return statement.reader ? statement.all() : (statement.run(), []);
  } finally {
    file.close();
  }
}

export async function cursorOf(database: string) {
  const [row] = await query(database, 'select last_processed_ledger as ledger from indexer_cursor');
  return Number(row!.ledger);
}
