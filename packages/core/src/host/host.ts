import { Counter, Registry } from 'prom-client';
import { type Network, networkOf } from '../chain/networks.js';
import { chainOver, noTransport } from '../chain/reader.js';
import type { ChainTransport } from '../chain/transport.js';
import type { ResolvedConfig } from '../config/config.js';
import { messageOf, StarwakeError } from '../errors.js';
import type { Logger } from '../logger.js';
import type { Database } from '../plugin/database.js';
import type { Commit, Hooks } from '../plugin/hooks.js';
import type { IndexerOptions } from '../runtime/indexer.js';
import { createChainTransport } from '../sources/rpc/transport.js';
import { createDatabase } from '../store/database.js';
import type { Store } from '../store/store.js';
import { timeReads } from '../store/time-reads.js';
import { HostedPlugin } from './hosted-plugin.js';

type NoticeName = 'batch' | 'afterCommit' | 'caughtUp' | 'tick' | 'stop';
type CommitListener = (commit: Commit, revision: number) => void | Promise<void>;

/** A hook that hung is left out for this many time-outs, so that it cannot hold up every batch. */
const TIMEOUTS_MUTED = 10;

/** What lasts as long as the process: the plugins, set up, and the services that they share. */
export class Host {
  readonly log: Logger;
  readonly metrics = new Registry();
  readonly transport: ChainTransport;
  readonly database: Database;
  /** Each after those that it requires. */
  readonly plugins: readonly HostedPlugin[];
  readonly commitListeners = new Set<CommitListener>();
  /** Set once the config, the database or the source has told. */
  passphrase: string | undefined;
  /** The latest revision that this process has made, or is making. */
  ownRevision = 0;
  private readonly mutedUntil = new Map<object, number>();

  constructor(
    readonly config: ResolvedConfig,
    readonly store: Store,
    readonly id: string,
    { log, transport }: IndexerOptions,
  ) {
    const { metrics } = this;
    this.log = log;
    this.passphrase = config.network?.passphrase;
    const passphrase = (): string | undefined => this.passphrase;
    this.transport =
      transport ?? createChainTransport(config.source, { log, metrics, passphrase }) ?? noTransport;
    this.database = createDatabase(
      store,
      id,
      config.plugins.map(({ definition }) => definition),
    );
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
    const hosting = { services, metrics, seconds, timeoutSeconds: config.pluginTimeoutSeconds };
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

  /** Tells this process's listeners, such as the response cache, what has just been committed. */
  async announce(revision: number, commit: Commit): Promise<void> {
    for (const listener of this.commitListeners) {
      try {
        await listener(commit, revision);
      } catch (error) {
        this.log.warn({ err: error }, `A commit listener failed: ${messageOf(error)}`);
      }
    }
  }

  private network(): Network {
    if (this.passphrase !== undefined) return networkOf(this.passphrase);
    throw new StarwakeError('network_unknown', 'The network is not known yet. Set it with --network.');
  }
}
