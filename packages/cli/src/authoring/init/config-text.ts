import { isAbsolute, relative } from 'node:path';
import type { ResolvedConfig } from '@starwake/core/internal';
import { block, literal } from '../codegen/source-text.js';

export interface ConfigPlan {
  readonly config: ResolvedConfig;
  /** Where the file will be. */
  readonly folder: string;
  readonly startLedger: 'oldest' | 'latest';
  /** Lines of code. */
  readonly plugins: readonly string[];
}

/** Providers put their keys in the user, the query or a long part of the path. */
function mayHoldKey(location: string): boolean {
  if (!/^[a-z]+:\/\//.test(location)) return false;
  const url = URL.parse(location);
  return !url || Boolean(url.username || url.password || url.search) || /[^/]{16}/.test(url.pathname);
}

/** The variables that must give what the file leaves out, as config files get committed. */
function withheldVariables({ source, database }: ResolvedConfig): string[] {
  return [
    source.rpc.some(({ url, headers }) => headers || mayHoldKey(url)) && 'RPC_URL',
    source.lake && mayHoldKey(source.lake.location) && 'LAKE_URL',
    mayHoldKey(database) && 'DATABASE_URL',
  ].filter((name) => typeof name === 'string');
}

export function withheldNotes(config: ResolvedConfig): string[] {
  return withheldVariables(config).map(
    (name) => `Set ${name} before you start: its value may hold a secret, so the config leaves it out.`,
  );
}

/** The text of a commented `indexer.config.ts`. */
export function configText({ config, folder, startLedger, plugins }: ConfigPlan): string {
  const { network, source, contracts, database, api } = config;
  const withheld = withheldVariables(config);
  const place = (location: string): string =>
    literal(
      isAbsolute(location)
        ? relative(folder, location)
            .replaceAll('\\', '/')
            .replace(/^(?!\.)/, './')
        : location,
    );
  const setting = (name: string, variable: string, value: string | undefined, example: string): string => {
    if (withheld.includes(variable)) return `// ${name}: comes from ${variable}, since it may hold a secret.`;
    return value ? `${name}: ${value},` : `// ${name}: ${example},`;
  };
  const urls = source.rpc.map(({ url }) => literal(url)).join(', ');
  const networkName =
    network && (['custom', 'simulated'].includes(network.name) ? network.passphrase : network.name);

  const lines = [
    "// 'mainnet', 'testnet', 'futurenet' or a passphrase. Without it, the source says which.",
    setting('network', 'NETWORK', networkName && literal(networkName), "'testnet'"),
    `source: ${block([
      '// A Stellar RPC, or a list of them for failover.',
      setting('rpc', 'RPC_URL', source.rpc.length > 1 ? `[${urls}]` : urls, "'https://rpc.example.org'"),
      '// A folder or URL of ledger files, for history that the RPC no longer has.',
      setting('lake', 'LAKE_URL', source.lake && place(source.lake.location), "'./ledgers'"),
    ])},`,
    "// Where a new database begins: a ledger number, 'oldest' or 'latest'.",
    `startLedger: '${startLedger}',`,
    "// Every event of these contracts is stored. 'all' takes the whole network.",
    setting(
      'contracts',
      'CONTRACT_IDS',
      contracts === 'all'
        ? "'all'"
        : contracts &&
            block(
              contracts.map((id) => `${literal(id)},`),
              '[',
              ']',
            ),
      "['C…']",
    ),
    '// A SQLite file, or a postgres:// URL.',
    setting('database', 'DATABASE_URL', place(database), ''),
    ...(config.schema ? [`schema: ${literal(config.schema)},`] : []),
    `api: { host: ${literal(api.host)}, port: ${api.port} },`,
    '// A plugin that is added later catches up from the stored events.',
    `plugins: ${block(plugins, '[', ']')},`,
  ];
  return `import { defineConfig } from '@starwake/core';\n\nexport default defineConfig(${block(lines)});\n`;
}

/** A remote lake holds years of ledgers, and the whole network millions of events a day. */
export function usualStart({ source, contracts }: ResolvedConfig): ConfigPlan['startLedger'] {
  const isLocal = source.lake ? isAbsolute(source.lake.location) : undefined;
  return (isLocal ?? contracts !== 'all') ? 'oldest' : 'latest';
}
