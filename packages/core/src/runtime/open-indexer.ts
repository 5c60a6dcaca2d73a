import type { ResolvedConfig } from '../config/config.js';
import { withContracts } from '../config/plugin-options.js';
import { backfill } from '../history/backfill.js';
import { verify } from '../history/verify.js';
import { workOnBackfills } from '../history/worker.js';
import { checkPlugins } from '../host/check-plugins.js';
import { Host } from '../host/host.js';
import type { Scope, Source } from '../sources/source.js';
import type { Status } from '../status.js';
import { preparePlugins } from '../store/plugin-schema.js';
import { readStoredStatus } from '../store/read-status.js';
import { Store } from '../store/store.js';
import { agreedPassphrase } from './binding.js';
import { drop, tablesToDrop } from './drop.js';
import type { Indexer, IndexerOptions } from './indexer.js';
import { openSource, sourceToIngest } from './open-source.js';
import { withSignal } from './pause.js';
import { rebuild, requestRebuild } from './request-rebuild.js';
import { follow, sync } from './runs.js';
import { runTasks } from './tasks.js';

/** The state of an existing database. It runs no plugin, and creates nothing. */
export async function readStatus(config: ResolvedConfig): Promise<Status> {
  const store = await Store.open(config.database, undefined, { mustExist: true });
  return readStoredStatus(
    store,
    config.plugins.map(({ definition }) => definition.name),
  ).finally(() => store.close());
}

/** Opens the database, sets the plugins up, brings their tables in line and calls their `start` hooks. */
export async function openIndexer(config: ResolvedConfig, options: IndexerOptions): Promise<Indexer> {
  const definitions = config.plugins.map(({ definition }) => definition);
  checkPlugins(definitions);
  const store = await Store.open(config.database, options.log, options);
  try {
    const log = await store.logState();
    const passphrase = agreedPassphrase({
      'the database': log.passphrase,
      'the config': config.network?.passphrase,
    });
    const settings = options.roles.includes('ingest')
      ? config
      : withFollowed(config, log.followed?.contracts);
    const host = new Host(settings, store, log.database_id, options);
    host.passphrase = passphrase;
    if (passphrase === undefined) learnNetwork(host);
    const source = options.roles.includes('ingest') ? await sourceToIngest(host, options) : null;
    await preparePlugins(store, definitions);
    for (const plugin of host.plugins)
      await plugin.call('start', undefined, () => plugin.hooks.start.promise({ roles: options.roles }));
    return indexerOf(host, source, options);
  } catch (error) {
    await store.close();
    throw error;
  }
}

/** A process that does not ingest, and names no contracts, takes those that the ingester was given. */
function withFollowed(config: ResolvedConfig, contracts: Scope | undefined): ResolvedConfig {
  const plugins = config.plugins.map((plugin) => ({
    ...plugin,
    options: withContracts(plugin.definition, plugin.options, config.contracts ?? contracts),
  }));
  return { ...config, plugins };
}

/** For a process that was started before another has bound the database. */
function learnNetwork(host: Host): void {
  const stop = host.store.onCommit(() => {
    if (host.passphrase !== undefined) return stop();
    host.store.logState().then(
      ({ passphrase }) => (host.passphrase ??= passphrase ?? undefined),
      () => undefined,
    );
  });
}

function indexerOf(host: Host, source: Source | null, hosting: IndexerOptions): Indexer {
  const { roles } = hosting;
  let opened = source;
  const anySource = async (): Promise<Source> => (opened ??= await openSource(host, hosting));
  const { id, config, log, metrics, database } = host;
  let closing: Promise<void> | undefined;
  const close = async (): Promise<void> => {
    await host.notice('stop', undefined);
    await opened?.close?.();
    await host.store.close();
  };
  return {
    id,
    config,
    log,
    metrics,
    database,
    routes: host.plugins.map(({ routes }) => routes),
    onLocalCommit(listener) {
      host.commitListeners.add(listener);
      return () => void host.commitListeners.delete(listener);
    },
    async revision() {
      const { revision } = await host.store.logState();
      return { revision, isOwn: revision <= host.ownRevision };
    },
    run: (options) =>
      withSignal([options.signal], async (signal, abort) => {
        const backfills = roles.includes('worker') && host.store.dialect === 'postgres';
        const tasks = Promise.all([
          runTasks(host, roles, signal),
          backfills && workOnBackfills(host, anySource, { signal }),
        ]);
        if (source) await follow(host, source, { ...options, signal }).finally(() => (abort(), tasks));
        await tasks;
      }),
    sync: (options) => sync(host, source, options),
    backfill: (options) => backfill(host, anySource, options),
    verify: async (options) => verify(host, await anySource(), options),
    rebuild: (plugin, options) => rebuild(host, plugin, options),
    requestRebuild: (plugin) => requestRebuild(host, plugin),
    tablesToDrop: (plugin) => tablesToDrop(host, plugin),
    drop: (plugin) => drop(host, plugin),
    runCommand: (plugin, command, input) => command.run({ ...host.plugin(plugin).services, ...input }),
    close: () => (closing ??= close()),
  };
}
