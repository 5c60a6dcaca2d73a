import type { ConfiguredPlugin, Plugin, PluginDefinition } from '../plugin/definition.js';
import type { Extension } from '../plugin/extensions.js';
import type { Network } from '../stellar/networks.js';
import type { Scope } from '../stellar/selectors.js';
import type { TableNames } from './table-names.js';

export interface RpcEndpoint {
  url: string;
  /** Sent with every request, for providers that take a key in a header. */
  headers?: Record<string, string>;
}

export interface LakeLocation {
  /** A folder or an http(s) URL. */
  location: string;
  /** Needed only for a lake that has no `.config.json`. */
  ledgersPerBatch?: number;
  batchesPerPartition?: number;
}

export interface ArchiveLocation {
  /** A folder, or `s3://bucket/prefix`. Credentials come from where AWS's own tools find them. */
  location: string;
  /** The URL of a store other than AWS. */
  endpoint?: string;
  region?: string;
}

export interface ArchiveSettings extends ArchiveLocation {
  /** Ledgers move once they are this old. Default: 30. */
  afterDays: number;
  /** Or once they are this far behind the cursor, in which case their age does not count. */
  afterLedgers?: number;
}

/** A name, a package or a `./file.ts`, alone or with options; or a plugin that was imported. */
export type PluginEntry = string | readonly [string, object] | Plugin | ConfiguredPlugin;

/** The contents of `indexer.config.ts`. */
export interface Config {
  /** `mainnet`, `testnet`, `futurenet`, or a passphrase. */
  network?: string;
  source?: {
    /** A list gives failover, in order. */
    rpc?: string | RpcEndpoint | readonly (string | RpcEndpoint)[];
    lake?: string | LakeLocation;
    /** Another deployment's archive, which is only read. */
    archive?: string | ArchiveLocation;
    /** Events asked for in one request. */
    pageSize?: number;
    pollSeconds?: number;
    /** How long one request may take. */
    timeoutSeconds?: number;
    /** Go on past ledgers that no source holds any more, and record them as a gap. */
    skipGaps?: boolean;
  };
  startLedger?: number | 'oldest' | 'latest';
  contracts?: Scope;
  /** Also follows these accounts or contracts, wherever an event, a transaction or an entry names them. */
  addresses?: readonly string[];
  /** Also follows every contract while it runs code with one of these hashes. */
  wasm?: readonly string[];
  /** A SQLite file, or a `postgres://` URL. */
  database?: string;
  /** The Postgres schema that holds the whole deployment. It is created if it is missing. */
  schema?: string;
  /** Prune events older than this many ledgers, or beside an archive only plugins' rows. 0 keeps everything. */
  retentionLedgers?: number;
  /** Moves the log's old ledgers to Parquet files. Without a location, nothing moves. */
  archive?: string | Partial<ArchiveSettings>;
  /** A `redis://` URL, through which replicas share caches and rate limits. */
  redis?: string;
  api?: {
    host?: string;
    port?: number;
    /** Where a process without the `api` role serves its probes and metrics. */
    probePort?: number;
    /** Origins that browsers may call from, or `['*']`. None by default. */
    cors?: readonly string[];
    /** Addresses or subnets of proxies whose `X-Forwarded-For` is believed. None by default. */
    trustedProxies?: readonly string[];
    maxBodyBytes?: number;
    /** Live streams open at once in one process. */
    maxStreams?: number;
    /** How long one request may use the database. In a stream or an export, one query. */
    queryTimeoutSeconds?: number;
    /** Responses held by the in-process cache. */
    cacheEntries?: number;
    /** `/readyz` fails beyond this lag, or when the source was last read longer ago than this. */
    readyLagLedgers?: number;
    readyAgeSeconds?: number;
  };
  /** How long a plugin may spend on one event or hook before it counts as hung. */
  pluginTimeoutSeconds?: number;
  /** The memory in which each plugin keeps the rows that its handlers read. Default: 32. */
  rowCacheMegabytes?: number;
  plugins?: readonly PluginEntry[];
}

/** Gives a config file its types. */
export function defineConfig(config: Config): Config {
  return config;
}

/** A plugin whose options have been checked and completed with their defaults. */
export interface CheckedPlugin {
  /** Its own name, or the config's `as`. */
  readonly name: string;
  /** The definition as its author wrote it. */
  readonly declared: PluginDefinition;
  readonly options: Readonly<Record<string, unknown>>;
  /** The user's `mount` option, which the host handles for every plugin. */
  readonly mount?: string;
  readonly tablePrefix: string;
  /** The names of the instances that it requires. */
  readonly requires: readonly string[];
  /** The file that it was loaded from, when the config named one. */
  readonly file?: string;
}

/** One entry of `plugins`, under the names that the config gives it. */
export interface PluginInstance extends CheckedPlugin {
  /** With the instance's own name, tables and commands. It is `declared` where nothing is renamed. */
  readonly definition: PluginDefinition;
  readonly tableNames: TableNames;
}

/** An instance, with what it gets from the other plugins. */
export interface ResolvedPlugin extends PluginInstance {
  /** The plugins that it requires, and theirs in turn, the nearest first. */
  readonly ancestors: readonly PluginInstance[];
  /** What its own extension points and those of its ancestors hold, by the point's name. */
  readonly extensions: ReadonlyMap<string, readonly Extension[]>;
  /** The name, version and options of each plugin whose additions to those points affect rows. */
  readonly contributors: readonly unknown[];
}

/** File, environment and flags merged, checked and completed. Paths are absolute. */
export interface ResolvedConfig {
  /** The config file that was read, if any. */
  readonly file?: string;
  /** When unset, the database's network is used, or the source's for a new database. */
  readonly network?: Network;
  readonly source: {
    readonly rpc: readonly RpcEndpoint[];
    readonly lake?: LakeLocation;
    readonly archive?: ArchiveLocation;
    readonly pageSize: number;
    readonly pollSeconds: number;
    readonly timeoutSeconds: number;
    readonly skipGaps: boolean;
  };
  readonly startLedger?: number | 'oldest' | 'latest';
  readonly contracts?: Scope;
  readonly addresses?: readonly string[];
  readonly wasm?: readonly string[];
  readonly database: string;
  readonly schema?: string;
  readonly retentionLedgers: number;
  readonly archive?: ArchiveSettings;
  readonly redis?: string;
  readonly api: Readonly<Required<NonNullable<Config['api']>>>;
  readonly pluginTimeoutSeconds: number;
  readonly rowCacheMegabytes: number;
  /** Required plugins included, each after those that it requires. */
  readonly plugins: readonly ResolvedPlugin[];
}
