import { isIP } from 'node:net';
import { homedir } from 'node:os';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { holdsSecretKey } from '../base/redact.js';
import { nearest, quoteValue } from '../base/validation/explain.js';
import { type Network, networkOf, passphrases } from '../stellar/networks.js';
import type { ArchiveLocation, LakeLocation, ResolvedConfig, RpcEndpoint } from './config.js';
import type { Problems } from './settings.js';

/** Reports a bad value. The caller carries on, since the config as a whole will be refused. */
export type Complain = (message: string) => void;

const hasScheme = /^[a-z][a-z0-9+.-]+:\/\//i;

function quoteUrl(url: string): string {
  return quoteValue(url, { format: 'url' });
}

export function resolvePath(path: string, folder: string): string {
  if (path.startsWith('file:///')) return fileURLToPath(path);
  return resolve(folder, path.replace(/^~(?=$|[/\\])/, homedir()));
}

function checkServerUrl(url: string, complain: Complain): string {
  // Postgres allows `user@/database` for a socket, which is not a URL to the letter.
  if (!URL.canParse(url.replace('@/', '@localhost/')) || url.includes('#')) {
    complain(`${quoteUrl(url)} is not a valid URL. Percent-encode any / ? # or @ in its password.`);
  }
  return url.replace(hasScheme, (scheme) => scheme.toLowerCase());
}

function resolveDatabase(given: string, folder: string, complain: Complain): string {
  if (/^postgres(ql)?:\/\//i.test(given)) return checkServerUrl(given, complain);
  const path = given.replace(/^sqlite3?:(\/\/)?|^file:(?!\/\/\/)/i, '');
  const isMistypedUrl = /^[a-z][\w+.:-]+:.*[/@]|^postgres(ql)?\/\/|\b(host|password|dbname)=/i.test(path);
  if (isMistypedUrl && !path.startsWith('file:///')) {
    complain(`${quoteUrl(given)} is neither the path of a SQLite file nor a postgres:// URL.`);
  }
  return path === ':memory:' ? path : resolvePath(path, folder);
}

/** A database in memory is nobody's deployment, so commands that use one can ignore the setting. */
function resolveSchema(given: string, database: string, complain: Complain): string | undefined {
  if (database === ':memory:') return undefined;
  if (!/^postgres(ql)?:/.test(database))
    complain('only Postgres has schemas. Set database to a postgres:// URL, or remove this.');
  else if (!/^(?!pg_)[a-z_][a-z0-9_-]{0,62}$/.test(given))
    complain(
      `${quoteValue(given)} is not a name for a schema. Use up to 63 lower-case letters, digits, _ and -, and start with neither a digit nor pg_.`,
    );
  return given;
}

function resolveRedis(given: string, complain: Complain): string {
  if (/^rediss?:\/\//i.test(given)) return checkServerUrl(given, complain);
  complain(`${quoteUrl(given)} is not a redis:// or rediss:// URL.`);
  return given;
}

function resolveLake(given: string, folder: string, complain: Complain): string {
  // The name of a preset, which the lake source knows. A folder of that name is `./public`.
  if (given === 'public') return given;
  if (/^https?:\/\//i.test(given)) return checkServerUrl(given, complain);
  if (hasScheme.test(given) && !given.startsWith('file:///')) {
    complain(
      `${quoteUrl(given)} is neither a folder nor an http(s) URL. Give the bucket's https:// address.`,
    );
  }
  return resolvePath(given, folder);
}

function resolveArchive(given: string, folder: string, complain: Complain): string {
  if (/^s3a?:\/\//i.test(given)) {
    const parts = given.replace(hasScheme, '').split('/').filter(Boolean);
    if (!/^[\w.-]+$/.test(parts[0] ?? '') || /[?#@]/.test(given))
      complain(
        `${quoteUrl(given)} must name only a bucket and a prefix. Keys go in AWS's own variables, and a server in endpoint.`,
      );
    return `s3://${parts.join('/')}`;
  }
  if ((hasScheme.test(given) || /^s3:/i.test(given)) && !given.startsWith('file:///'))
    complain(
      `${quoteUrl(given)} is neither a folder nor an s3 URL of a bucket. The URL of a server goes in endpoint.`,
    );
  return resolvePath(given, folder);
}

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
    complain(`${quoteValue(given)} is not a network. ${fix}`);
  }
  return network;
}

/** Browsers send an origin without a path or a default port, and it must match to the letter. */
function resolveOrigin(given: string, complain: Complain): string[] {
  if (given === 'same_origin') return [];
  if (given === '*') return [given];
  if (/^https?:\/\//i.test(given) && URL.canParse(given)) return [new URL(given).origin];
  if (!given.includes('://'))
    complain(`${quoteValue(given)} is not an origin, such as https://app.example.org, or *.`);
  return [given];
}

function resolveHost(given: string, complain: Complain): string {
  const host = given.replace(/^\[(.*)\]$/, '$1');
  if (!isIP(host) && !/^[\w.-]+$/.test(host)) {
    complain(
      `${quoteValue(given)} is not a host name or an IP address, such as 127.0.0.1. The port goes in api.port.`,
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
  const archiveAt = <Given extends ArchiveLocation>(path: string, given?: Given): Given | undefined => {
    const [location, place] = [(given?.location as string | undefined)?.trim(), `${path}.location`];
    return given && location
      ? { ...given, location: resolveArchive(location, folderOf(place), at(place)) }
      : undefined;
  };
  const publicRpc = network && rpc.length === 0 && !lake ? publicRpcs[network.name] : undefined;
  const database = resolveDatabase(
    config.database?.trim() || 'starwake.db',
    folderOf('database'),
    at('database'),
  );
  return {
    network,
    source: {
      ...source,
      rpc: publicRpc ? [{ url: publicRpc }] : rpc,
      lake: lake && {
        ...lake,
        location: resolveLake(lake.location, folderOf('source.lake'), at('source.lake')),
      },
      archive: archiveAt('source.archive', source.archive),
    },
    startLedger: config.startLedger || undefined,
    contracts: contracts === 'all' ? contracts : contracts?.length ? [...new Set(contracts)] : undefined,
    addresses: config.addresses,
    wasm: config.wasm?.length ? config.wasm : undefined,
    database,
    schema: config.schema?.trim() ? resolveSchema(config.schema.trim(), database, at('schema')) : undefined,
    retentionLedgers: config.retentionLedgers,
    archive: archiveAt('archive', config.archive),
    redis: config.redis?.trim() ? resolveRedis(config.redis.trim(), at('redis')) : undefined,
    api: {
      ...api,
      host: resolveHost(api.host, at('api.host')),
      cors: api.cors.flatMap((origin) => resolveOrigin(origin, at('api.cors'))),
    },
    pluginTimeoutSeconds: config.pluginTimeoutSeconds,
    rowCacheMegabytes: config.rowCacheMegabytes,
  };
}
