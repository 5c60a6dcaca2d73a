import { StarwakeError } from '../base/errors.js';
import { hideSecrets } from '../base/redact.js';
import { isPlainObject } from '../base/validation/tidy.js';

/** A value from a flag or a variable, which replaces what the file has at its path. */
export interface Setting {
  readonly path: readonly string[];
  readonly value: unknown;
  /** The flag or the variable, for errors. */
  readonly origin: string;
}

export type Environment = Readonly<Record<string, string | undefined>>;

/** The flags that every command takes. Lists may repeat, or hold commas. */
export interface ConfigFlags {
  network?: string;
  rpc?: string | readonly string[];
  lake?: string;
  sourceArchive?: string;
  archive?: string;
  contract?: string | readonly string[];
  address?: string | readonly string[];
  wasmHash?: string | readonly string[];
  plugin?: string | readonly string[];
  database?: string;
  schema?: string;
  host?: string;
  port?: string | number;
}

const flagPaths: Readonly<Record<keyof ConfigFlags, string>> = {
  network: 'network',
  rpc: 'source.rpc',
  lake: 'source.lake',
  sourceArchive: 'source.archive.location',
  archive: 'archive.location',
  contract: 'contracts',
  address: 'addresses',
  wasmHash: 'wasm',
  plugin: 'plugins',
  database: 'database',
  schema: 'schema',
  host: 'api.host',
  port: 'api.port',
};

export const configVariables: Readonly<Record<string, string>> = {
  NETWORK: 'network',
  RPC_URL: 'source.rpc',
  LAKE_URL: 'source.lake',
  SOURCE_ARCHIVE_URL: 'source.archive.location',
  SOURCE_ARCHIVE_ENDPOINT: 'source.archive.endpoint',
  PAGE_SIZE: 'source.pageSize',
  POLL_INTERVAL_SECS: 'source.pollSeconds',
  RPC_TIMEOUT_SECS: 'source.timeoutSeconds',
  SKIP_GAPS: 'source.skipGaps',
  START_LEDGER: 'startLedger',
  CONTRACT_IDS: 'contracts',
  ADDRESSES: 'addresses',
  WASM_HASHES: 'wasm',
  DATABASE_URL: 'database',
  DATABASE_SCHEMA: 'schema',
  RETENTION_LEDGERS: 'retentionLedgers',
  ARCHIVE_URL: 'archive.location',
  ARCHIVE_ENDPOINT: 'archive.endpoint',
  ARCHIVE_AFTER_DAYS: 'archive.afterDays',
  ARCHIVE_AFTER_LEDGERS: 'archive.afterLedgers',
  REDIS_URL: 'redis',
  API_BIND_ADDR: 'api.host',
  API_CORS_ALLOWED_ORIGINS: 'api.cors',
  API_TRUSTED_PROXIES: 'api.trustedProxies',
  API_MAX_BODY_BYTES: 'api.maxBodyBytes',
  API_MAX_STREAMS: 'api.maxStreams',
  API_QUERY_TIMEOUT_SECS: 'api.queryTimeoutSeconds',
  API_CACHE_ENTRIES: 'api.cacheEntries',
  READYZ_LAG_THRESHOLD: 'api.readyLagLedgers',
  READYZ_MAX_AGE_SECS: 'api.readyAgeSeconds',
  PLUGIN_TIMEOUT_SECS: 'pluginTimeoutSeconds',
  ROW_CACHE_MB: 'rowCacheMegabytes',
  PLUGINS: 'plugins',
};

/** A variable's value, or undefined if it is blank. Docker's env files pass quotes on, so they go too. */
export function readVariable(env: Environment, name: string): string | undefined {
  const value = env[name]?.trim().replace(/^(["'])((?:(?!\1).)*)\1$/s, '$2');
  return value?.trim() || undefined;
}

/** A bind address may bring a port: `0.0.0.0:8080`, `[::]:8080` or `:8080`. */
function toSettings(path: string, value: string, origin: string): Setting[] {
  const bind = path === 'api.host' ? /^(\[.*\]|[^:]*):([^:/]+)$/.exec(value) : null;
  if (!bind) return [{ path: path.split('.'), value, origin }];
  return [
    { path: ['api', 'host'], value: bind[1] || '0.0.0.0', origin },
    { path: ['api', 'port'], value: bind[2], origin },
  ];
}

/** Later settings win, so of several variables for one path the first declared comes last. */
export function variableSettings(paths: Readonly<Record<string, string>>, env: Environment): Setting[] {
  return Object.entries(paths)
    .reverse()
    .flatMap(([name, path]) => {
      const value = readVariable(env, name);
      return value === undefined ? [] : toSettings(path, value, name);
    });
}

export function flagSettings(flags: ConfigFlags): Setting[] {
  return Object.entries(flagPaths).flatMap(([name, path]) => {
    const value = [flags[name as keyof ConfigFlags] ?? []].flat().join(',').trim();
    return value === ''
      ? []
      : toSettings(path, value, `--${name.replace(/[A-Z]/, (letter) => `-${letter.toLowerCase()}`)}`);
  });
}

/** A copy of `target` with a value set at a path. */
export function withValue(target: unknown, [key, ...rest]: readonly string[], value: unknown): unknown {
  if (key === undefined) return value;
  const holder = isPlainObject(target) ? target : {};
  return { ...holder, [key]: withValue(holder[key], rest, value) };
}

function formatPath(path: readonly string[]): string {
  const steps = path.map((step, at) => (/^\d+$/.test(step) && at > 0 ? `[${step}]` : `.${step}`));
  return steps.join('').slice(1);
}

/** Gathers what is wrong with a configuration, so that one run reports all of it. */
export class Problems {
  private readonly lines = new Set<string>();
  private readonly origins = new Map<string, string>();

  /** Notes that a flag or a variable, not the file, set this path. */
  attribute(path: readonly string[], origin: string): void {
    this.origins.set(path.join('.'), origin);
  }

  originOf(path: readonly string[]): string | undefined {
    if (path.length === 0) return undefined;
    // `plugins` has an origin for its entries, but not for the options under a plugin's name.
    if (path[0] === 'plugins' && path.length === 2 && !/^\d+$/.test(path[1] ?? '')) return undefined;
    return this.origins.get(path.join('.')) ?? this.originOf(path.slice(0, -1));
  }

  add(path: readonly string[], message: string): void {
    const origin = this.originOf(path);
    const place = hideSecrets(formatPath(path));
    this.lines.add(`${place}${origin ? ` (from ${origin})` : ''}: ${message}`);
  }

  throwIfAny(file: string | undefined): void {
    const { size } = this.lines;
    if (size === 0) return;
    const heading = `The configuration${file ? ` (${file})` : ''} has ${size === 1 ? 'a mistake' : `${size} mistakes`}:`;
    throw new StarwakeError('invalid_config', [heading, ...this.lines].join('\n  - '));
  }
}
