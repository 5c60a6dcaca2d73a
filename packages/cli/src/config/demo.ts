import { existsSync } from 'node:fs';
import type { PluginEntry } from '@starwake/core';
import { readStatus, readVariable, type ResolvedConfig } from '@starwake/core/internal';
import type * as Testing from '@starwake/testing';
import type { ConfigOptions } from './flags.js';
import { configFrom } from './load.js';

/** Every built-in plugin for which the simulated network has a scene, and those that show the result. */
// prettier-ignore
const demoPlugins = (testing: typeof Testing): PluginEntry[] => [
  'sep41',
  'specs',
  'state',
  'balances',
  'amm',
  'liquidity',
  'nft',
  ['iln', { contracts: [testing.demoIlnContract] }],
  ['checkmate', { contracts: [testing.demoCheckmateContract] }],
  'transactions',
  'graphql',
  'mcp',
  'explorer',
];

const DEMO_DATABASE = 'starwake-demo.db';
const CHOICES = [
  'network',
  'rpc',
  'lake',
  'sourceArchive',
  'archive',
  'contract',
  'address',
  'wasmHash',
  'database',
  'schema',
] as const;
const CHOOSING_VARIABLES = [
  'NETWORK',
  'RPC_URL',
  'LAKE_URL',
  'SOURCE_ARCHIVE_URL',
  'CONTRACT_IDS',
  'ADDRESSES',
  'WASM_HASHES',
  'PLUGINS',
];

export interface Demo {
  readonly config: ResolvedConfig;
  /** Tells the user that none of it is real, and how to change that. */
  readonly notice: string;
  close(): Promise<void>;
}

/** `DATABASE_URL` alone does not count: many shells have one that is meant for another program. */
export function choosesNothing(options: ConfigOptions, config: ResolvedConfig): boolean {
  return (
    config.file === undefined &&
    // A plugin's own variables can name a source or contracts too.
    config.source.rpc.length === 0 &&
    config.plugins.every(({ options }) => options.contracts === undefined) &&
    CHOICES.every((flag) => options[flag] === undefined) &&
    CHOOSING_VARIABLES.every((name) => readVariable(process.env, name) === undefined)
  );
}

async function lastLedgerOf(config: ResolvedConfig): Promise<number | undefined> {
  return existsSync(config.database) ? (await readStatus(config)).log?.cursor : undefined;
}

/** Starts the simulated network, with any `--plugin` beside the demo's own. Of the environment, only the API's address and its need for a key apply. */
export async function startDemo({ host, port, plugin = [] }: ConfigOptions): Promise<Demo> {
  const testing = await import('@starwake/testing');
  const { scenes } = await import('./scenes.js');
  const { API_BIND_ADDR, REQUIRE_API_KEY, RPC_REQUIRE_API_KEY } = process.env;
  const env = { API_BIND_ADDR, REQUIRE_API_KEY, RPC_REQUIRE_API_KEY };
  const flags = { host, port, database: DEMO_DATABASE };
  const network = await testing.startDemoNetwork({
    scenes,
    resumeAt: await lastLedgerOf(await configFrom(flags, { env })),
  });
  const config = await configFrom(flags, {
    env,
    extraPlugins: [plugin].flat().flatMap((list) => list.match(/[^\s,][^,]*/g) ?? []),
    defaults: {
      network: network.passphrase,
      source: { rpc: network.url },
      startLedger: network.startLedger,
      contracts: 'all',
      plugins: demoPlugins(testing),
    },
  });
  const command = process.env.npm_lifecycle_event === 'start' ? 'npm start --' : 'starwake start';
  const notice = [
    `Nothing is configured, so this is a demo on a simulated network. Its made-up data goes into ${DEMO_DATABASE}.`,
    `For a real network: ${command} --network testnet --contract C…`,
  ].join('\n');
  return { config, notice, close: () => network.close() };
}
