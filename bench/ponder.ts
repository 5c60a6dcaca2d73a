// Runs Ponder on the same work as the plain handler. It is installed into the system's folder of temporary files.

import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { EVM_TOKEN } from './evm-server.js';

const VERSION = '0.16.10';
const folder = join(tmpdir(), `starwake-bench-ponder-${VERSION}`);
const program = join(folder, 'node_modules/.bin/ponder');

const project = {
  'package.json': JSON.stringify({
    private: true,
    type: 'module',
    dependencies: { ponder: VERSION, hono: '^4', viem: '^2' },
  }),
  'ponder.config.ts': `
    import { createConfig } from 'ponder';
    import { erc20Abi } from 'viem';
    export default createConfig({
      chains: { simulated: { id: 1, rpc: process.env.RPC } },
      contracts: {
        Token: { chain: 'simulated', abi: erc20Abi, address: '${EVM_TOKEN}', startBlock: 1, endBlock: Number(process.env.BLOCKS) },
      },
    });`,
  'ponder.schema.ts': `
    import { onchainTable } from 'ponder';
    export const accounts = onchainTable('accounts', (t) => ({ address: t.hex().primaryKey(), balance: t.bigint().notNull() }));
    export const transfers = onchainTable('transfers', (t) => ({
      id: t.text().primaryKey(),
      sender: t.hex().notNull(),
      recipient: t.hex().notNull(),
      amount: t.bigint().notNull(),
      block: t.integer().notNull(),
    }));`,
  // Ponder's own way to add to a balance.
  'src/index.ts': `
    import { ponder } from 'ponder:registry';
    import { accounts, transfers } from 'ponder:schema';
    ponder.on('Token:Transfer', async ({ event, context: { db } }) => {
      const { from, to, value } = event.args;
      await db.insert(accounts).values({ address: from, balance: -value }).onConflictDoUpdate((row) => ({ balance: row.balance - value }));
      await db.insert(accounts).values({ address: to, balance: value }).onConflictDoUpdate((row) => ({ balance: row.balance + value }));
      await db.insert(transfers).values({ id: event.id, sender: from, recipient: to, amount: value, block: Number(event.block.number) });
    });`,
  'src/api/index.ts': `import { Hono } from 'hono'; export default new Hono();`,
};

function install(): void {
  for (const [name, text] of Object.entries(project)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  const flags = ['--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error'];
  if (!existsSync(program))
    execFileSync('npm', ['install', ...flags], { cwd: folder, stdio: ['ignore', 2, 2] });
}

export interface PonderRun {
  readonly rpc: string;
  readonly blocks: number;
  readonly database: string;
  /** A new one makes it index again, from the blocks that it has stored. */
  readonly schema: string;
}

/** Gives the seconds from the start of its backfill until its tables are ready, by its own log. */
export async function runPonder({ rpc, blocks, database, schema }: PonderRun): Promise<number> {
  install();
  const env = {
    ...process.env,
    RPC: rpc,
    BLOCKS: String(blocks),
    DATABASE_URL: database,
    PONDER_TELEMETRY_DISABLED: '1',
  };
  const args = [
    'start',
    '--schema',
    schema,
    '--log-format',
    'json',
    '--hostname',
    '127.0.0.1',
    '--port',
    '0',
  ];
  const child = spawn(process.execPath, [program, ...args], {
    cwd: folder,
    env,
    stdio: ['ignore', 'pipe', 2],
  });
  const exited = once(child, 'exit');
  let [began, last] = [NaN, ''];
  try {
    for await (last of createInterface(child.stdout!)) {
      if (last.includes('Started backfill indexing')) began = performance.now();
      if (last.includes('Started returning 200 responses') && last.includes('/ready'))
        return (performance.now() - began) / 1000;
    }
    throw new Error(`Ponder ended early: ${last}`);
  } finally {
    child.kill('SIGKILL');
    await exited;
  }
}
