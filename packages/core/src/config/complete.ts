import { isIP } from 'node:net';
import { type Network, networkOf, passphrases } from '../chain/networks.js';
import { holdsSecretKey } from '../validation/redact.js';
import { nearest, quote } from '../validation/wording.js';
import type { LakeLocation, ResolvedConfig, RpcEndpoint } from './config.js';
import { type Complain, resolveDatabase, resolveLake, resolveRedis } from './locations.js';
import type { Problems } from './problems.js';

type HostConfig = Omit<ResolvedConfig, 'file' | 'plugins'>;

/** A config that has been through its schema. Values that failed it have been taken out. */
export interface CheckedConfig extends Omit<HostConfig, 'network' | 'source' | 'database'> {
  readonly network?: string;
  readonly source: Omit<HostConfig['source'], 'rpc' | 'lake'> & {
    readonly rpc: RpcEndpoint | readonly (string | RpcEndpoint)[];
    readonly lake?: string | LakeLocation;
  };
  readonly database?: string;
}

export interface Folders {
  /** Where the file's relative paths start. */
  readonly config: string;
  /** Where those of flags and variables start. */
  readonly cwd: string;
}

const publicRpcs: Partial<Record<Network['name'], string>> = {
  testnet: 'https://soroban-testnet.stellar.org',
  futurenet: 'https://rpc-futurenet.stellar.org',
};

const networkNames = new Map<string, string>([
  ...Object.entries(passphrases),
  ['pubnet', passphrases.mainnet],
  ['public', passphrases.mainnet],
]);

function resolveNetwork(given: string, complain: Complain): Network {
  const named = networkNames.get(given.toLowerCase());
  const network = networkOf(named ?? given);
  if (network.name !== 'custom') return network;
  const meant = nearest(given, [...networkNames.keys()]);
  if (meant || !/\s/.test(given) || holdsSecretKey(given)) {
    const fix = meant
      ? `Did you mean "${meant}"?`
      : 'Give mainnet, testnet, futurenet or a whole passphrase.';
    complain(`${quote(given)} is not a network. ${fix}`);
  }
  return network;
}

/** Browsers send an origin without a path or a default port, and it must match to the letter. */
function resolveOrigin(given: string, complain: Complain): string[] {
  if (given === 'same_origin') return [];
  if (given === '*') return [given];
  if (/^https?:\/\//i.test(given) && URL.canParse(given)) return [new URL(given).origin];
  if (!given.includes('://'))
    complain(`${quote(given)} is not an origin, such as https://app.example.org, or *.`);
  return [given];
}

function resolveHost(given: string, complain: Complain): string {
  const host = given.replace(/^\[(.*)\]$/, '$1');
  if (!isIP(host) && !/^[\w.-]+$/.test(host)) {
    complain(
      `${quote(given)} is not a host name or an IP address, such as 127.0.0.1. The port goes in api.port.`,
    );
  }
  return host;
}

/** Turns shorthands into their full forms, and checks what a schema cannot. */
export function complete(config: CheckedConfig, folders: Folders, problems: Problems): HostConfig {
  const at =
    (path: string): Complain =>
    (message) =>
      problems.add(path.split('.'), message);
  const folderOf = (path: string): string =>
    problems.originOf(path.split('.')) ? folders.cwd : folders.config;

  const { source, api, contracts } = config;
  const network = config.network ? resolveNetwork(config.network, at('network')) : undefined;
  const lake = typeof source.lake === 'string' ? { location: source.lake } : source.lake;
  const rpc = [source.rpc].flat().map((entry) => (typeof entry === 'string' ? { url: entry } : entry));
  const publicRpc = network && rpc.length === 0 && !lake ? publicRpcs[network.name] : undefined;
  return {
    network,
    source: {
      ...source,
      rpc: publicRpc ? [{ url: publicRpc }] : rpc,
      lake: lake && {
        ...lake,
        location: resolveLake(lake.location, folderOf('source.lake'), at('source.lake')),
      },
    },
    startLedger: config.startLedger || undefined,
    contracts: contracts === 'all' ? contracts : contracts?.length ? [...new Set(contracts)] : undefined,
    database: resolveDatabase(config.database?.trim() || 'starwake.db', folderOf('database'), at('database')),
    retentionLedgers: config.retentionLedgers,
    redis: config.redis?.trim() ? resolveRedis(config.redis.trim(), at('redis')) : undefined,
    api: {
      ...api,
      host: resolveHost(api.host, at('api.host')),
      cors: api.cors.flatMap((origin) => resolveOrigin(origin, at('api.cors'))),
    },
    pluginTimeoutSeconds: config.pluginTimeoutSeconds,
  };
}
