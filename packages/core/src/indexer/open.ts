import { StarwakeError } from '../base/errors.js';
import { preparePlugins } from '../catalog/plugin-tables.js';
import { readStoredStatus } from '../catalog/status.js';
import type { ResolvedConfig } from '../config/config.js';
import { withExtensions } from '../config/extensions.js';
import { withContracts } from '../config/plugin-options.js';
import { indexAdvice } from '../catalog/index-advice.js';
import { RequestReads } from '../db/request-reads.js';
import { contractActivity, events } from '../plugin/log-tables.js';
import { Store } from '../db/store.js';
import { checkPlugins } from '../host/check-plugins.js';
import { Host } from '../host/host.js';
import { ArchiveSource } from '../ingest/archive-source.js';
import { agreedPassphrase } from '../ingest/network-guard.js';
import { recordStall } from '../leader/lease.js';
import { addAddresses, listAddedAddresses } from '../log/added-addresses.js';
import type { Status } from '../plugin/status.js';
import { requireScope } from '../projection/following.js';
import { createSource } from '../sources/create-source.js';
import { describeSelection, type Scope } from '../stellar/selectors.js';
import type { Source } from '../stellar/source.js';
import { backfill } from './backfill.js';
import { drop, tablesToDrop } from './drop.js';
import { exportTable } from './export.js';
import { boundHeapGrowth } from './heap.js';
import type { Indexer, IndexerOptions } from './indexer.js';
import { awaitedPlugins } from './readiness.js';
import { rebuild, requestRebuild } from './rebuild.js';
import { run } from './run.js';
import { sync } from './sync.js';
import { verify } from './verify.js';

/** The state of an existing database. It runs no plugin, and creates nothing. */
export async function readStatus(config: ResolvedConfig): Promise<Status> {
  const store = await Store.open(config.database, undefined, { schema: config.schema, mustExist: true });
  return readStoredStatus(
    store,
    config.plugins.map(({ definition }) => definition.name),
  ).finally(() => store.close());
}

/** Opens the database, sets the plugins up, brings their tables in line and calls their `start` hooks. */
export async function openIndexer(config: ResolvedConfig, options: IndexerOptions): Promise<Indexer> {
  const definitions = config.plugins.map(({ definition }) => definition);
  checkPlugins(definitions);
  boundHeapGrowth();
  const store = await Store.open(config.database, options.log, { ...options, schema: config.schema });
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
    await followGenerations(host);
    const awaited = await awaitedPlugins(host, log);
    for (const plugin of host.plugins)
      await plugin.call('start', undefined, () => plugin.hooks.start.promise({ roles: options.roles }));
    return { ...indexerOf(host, source, options), awaitedPlugins: awaited };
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
  return { ...config, plugins: withExtensions(plugins) };
}

/** Keeps the served declarations up to date. On SQLite, only this process's own rebuilds can change them. */
async function followGenerations({ served, store, commits }: Host): Promise<void> {
  await served.refresh();
  const isFinal = (): boolean => served.isSettled && !store.driver.succession;
  if (isFinal()) return;
  commits.listeners.add(() => served.refresh());
  let looking: Promise<unknown> | undefined;
  const stop = store.onCommit(() => {
    if (isFinal()) return stop();
    // Each request looks again, and so reports a database that fails.
    looking ??= served
      .recheck()
      .catch(() => undefined)
      .finally(() => (looking = undefined));
  });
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

function indexerOf(
  host: Host,
  source: Source | null,
  hosting: IndexerOptions,
): Omit<Indexer, 'awaitedPlugins'> {
  const { roles } = hosting;
  let opened = source;
  const anySource = async (): Promise<Source> => (opened ??= await openSource(host, hosting));
  const { id, config, log, metrics, database } = host;
  let closing: Promise<void> | undefined;
  const close = async (): Promise<void> => {
    await host.notice('stop', undefined);
    await opened?.close?.();
    await host.archive.close();
    await host.store.close();
  };
  return {
    id,
    config,
    log,
    metrics,
    database,
    reader: host.reader,
    routes: host.plugins.map(({ routes }) => routes),
    onLocalCommit(listener) {
      host.commits.listeners.add(listener);
      return () => void host.commits.listeners.delete(listener);
    },
    serve: (work, canRepeat) => host.served.serve(work, canRepeat),
    requestReads: () => requestReads(host),
    async revision() {
      const { revision } = await host.store.logState();
      return { revision, isOwn: revision <= host.commits.ownRevision };
    },
    run: (options) => run(host, roles, source, anySource, options),
    sync: (options) => sync(host, source, options),
    backfill: (options) => backfill(host, anySource, options),
    verify: async (options) => verify(host, await anySource(), options),
    exportTable: (table, file) => exportTable(host, table, file),
    rebuild: (plugin, options) => rebuild(host, plugin, options),
    requestRebuild: (plugin) => requestRebuild(host, plugin),
    addAddresses: (addresses) => addAddresses(host.store, addresses),
    addedAddresses: () => listAddedAddresses(host.store),
    tablesToDrop: (plugin) => tablesToDrop(host, plugin),
    drop: (plugin) => drop(host, plugin),
    runCommand: (plugin, command, input) =>
      command.run({
        ...host.plugin(plugin).services,
        ...input,
        asRequest: (work) => requestReads(host).run(() => host.served.serve(work, true)),
      }),
    close: () => (closing ??= close()),
  };
}

function requestReads({ config, served }: Host): RequestReads {
  return new RequestReads(config.api.queryTimeoutSeconds, (sql) =>
    indexAdvice(sql, [events, contractActivity, ...served.all.map(({ table }) => table)]),
  );
}

/** The configured source, or what the plugins' `source` hooks put in its place. */
async function openSource(host: Host, options: IndexerOptions): Promise<Source> {
  const { config, log, metrics, passphrase, transport } = host;
  // Only the ingester's trouble is a stall of the log.
  const onStall = (message: string): void =>
    void (options.roles.includes('ingest') && recordStall(host, message));
  const environment = { log, metrics, passphrase, startLedger: config.startLedger, transport, onStall };
  let source = options.source ?? createSource(config.source, environment);
  if (config.source.archive) source = new ArchiveSource(config.source.archive, source);
  for (const plugin of host.plugins) {
    source = (await plugin.call('source', undefined, () => plugin.hooks.source.promise(source))) ?? source;
  }
  if (source) return source;
  throw new StarwakeError(
    'no_source',
    'There is no source to read ledgers from. Pass --rpc URL or --lake, or set "source" in the config.',
  );
}

/** Refuses an empty scope, and says in one line what will be indexed. */
async function sourceToIngest(host: Host, options: IndexerOptions): Promise<Source> {
  const scope = requireScope(host);
  const source = await openSource(host, options);
  host.log.info(`Scope: ${describeSelection(scope.summary)}, from ${source.name}.`);
  return source;
}
