import { Counter, Registry } from 'prom-client';
import { Archive } from '../archive/archive.js';
import { messageOf, StarwakeError } from '../base/errors.js';
import type { Logger } from '../base/logger.js';
import { createDatabase, timeReads } from '../catalog/database.js';
import { ServedTables } from '../catalog/generations.js';
import { Unrecorded } from '../catalog/status.js';
import type { ResolvedConfig } from '../config/config.js';
import type { Store } from '../db/store.js';
import { TieredReader } from '../log/tiered-reader.js';
import { CommitFeed } from '../log/writer.js';
import type { Database } from '../plugin/database.js';
import type { Hooks } from '../plugin/hooks.js';
import { createChainTransport } from '../sources/rpc/transport.js';
import { type Network, networkOf } from '../stellar/networks.js';
import { chainOver, type ChainTransport, noTransport } from '../stellar/transport.js';
import { HostedPlugin } from './hosted-plugin.js';
import { viewsOf } from './views.js';

type NoticeName = 'batch' | 'afterCommit' | 'caughtUp' | 'tick' | 'stop';

export interface HostOptions {
  log: Logger;
  /** A stand-in for the configured RPC, as the test kit needs. */
  transport?: ChainTransport;
}

/** A hook that hung is left out for this many time-outs, so that it cannot hold up every batch. */
const TIMEOUTS_MUTED = 10;

/** What lasts as long as the process: the plugins, set up, and the services that they share. */
export class Host {
  readonly log: Logger;
  readonly metrics = new Registry();
  readonly transport: ChainTransport;
  readonly unrecorded = new Unrecorded();
  readonly served: ServedTables;
  readonly database: Database;
  /** Each after those that it requires. */
  readonly plugins: readonly HostedPlugin[];
  readonly commits: CommitFeed;
  readonly archive: Archive;
  readonly reader: TieredReader;
  /** Set once the config, the database or the source has told. */
  passphrase: string | undefined;
  private readonly mutedUntil = new Map<object, number>();

  constructor(
    readonly config: ResolvedConfig,
    readonly store: Store,
    readonly id: string,
    { log, transport }: HostOptions,
  ) {
    const { metrics } = this;
    this.log = log;
    this.commits = new CommitFeed(log);
    this.archive = new Archive(store, config.archive);
    this.reader = new TieredReader(store, this.archive);
    this.passphrase = config.network?.passphrase;
    const passphrase = (): string | undefined => this.passphrase;
    this.transport =
      transport ?? createChainTransport(config.source, { log, metrics, passphrase }) ?? noTransport;
    const definitions = config.plugins.map(({ definition }) => definition);
    this.served = new ServedTables(store, definitions);
    this.database = createDatabase(store, this.reader, id, definitions, this.served, this.unrecorded);
    timeReads(store.driver.reader, metrics);
    const seconds = new Counter({
      name: 'starwake_plugin_seconds_total',
      help: 'Time spent in each step of each plugin.',
      labelNames: ['plugin', 'step'] as const,
      registers: [metrics],
    });
    const services = {
      log,
      database: this.database,
      chain: chainOver(this.transport),
      network: () => this.network(),
      redisUrl: config.redis,
    };
    const hosting = {
      services,
      databaseId: id,
      metrics,
      seconds,
      timeoutSeconds: config.pluginTimeoutSeconds,
      views: config.plugins.flatMap(viewsOf),
    };
    this.plugins = config.plugins.map((plugin) => new HostedPlugin(plugin, hosting));
  }

  plugin(name: string): HostedPlugin {
    const plugin = this.plugins.find((candidate) => candidate.name === name);
    if (plugin) return plugin;
    const message = `The plugin "${name}" is not configured. Add it to the config, or pass --plugin ${name}.`;
    throw new StarwakeError('unknown_plugin', message);
  }

  /** Calls a hook that only informs, in every plugin. A failure is logged, and changes nothing. */
  async notice<Name extends NoticeName>(
    name: Name,
    stop: AbortSignal | undefined,
    ...args: Parameters<Hooks[Name]['promise']>
  ): Promise<void> {
    for (const plugin of this.plugins) {
      const hook = plugin.hooks[name] as { isUsed(): boolean; promise(...args: unknown[]): Promise<void> };
      if (!hook.isUsed() || Date.now() < (this.mutedUntil.get(hook) ?? 0)) continue;
      try {
        await plugin.call(name, stop, () => hook.promise(...args));
      } catch (error) {
        if (stop?.aborted) return;
        plugin.log.error({ err: error }, messageOf(error));
        if ((error as StarwakeError).code !== 'plugin_timeout') continue;
        this.mutedUntil.set(hook, Date.now() + TIMEOUTS_MUTED * this.config.pluginTimeoutSeconds * 1000);
      }
    }
  }

  private network(): Network {
    if (this.passphrase !== undefined) return networkOf(this.passphrase);
    throw new StarwakeError('network_unknown', 'The network is not known yet. Set it with --network.');
  }
}

export interface Progress {
  /** What is being worked on: `log`, or the name of a plugin that is catching up. */
  readonly subject: string;
  readonly ledger: number;
  readonly target: number;
  /** Events in the step just finished. */
  readonly events: number;
  /** The same with transactions and entry changes, for a step at the log's cursor. */
  readonly inputs?: number;
}

export interface RunOptions {
  /** Stops the work cleanly; the call then resolves. */
  signal: AbortSignal;
  onProgress?(progress: Progress): void;
}
