import { untilChanged } from '../base/collections.js';
import { liveTablesOf, toStored } from '../catalog/generations.js';
import { dropShadowTables } from '../catalog/plugin-tables.js';
import {
  type BuildState,
  type LogState,
  OPERATOR,
  pluginCursors,
  plugins,
  deletedRows,
  rowHistory,
  watchedContracts,
} from '../db/core-tables.js';
import type { Store, Transaction } from '../db/store.js';
import type { Host } from '../host/host.js';
import { readAdopted } from '../log/added-addresses.js';
import { Coverage, describeGap, isEntryType, type Span } from '../log/coverage.js';
import { type Need, needsOf, type Wanted, wantedOf, type Watched, watchedIn } from '../log/needs.js';
import { reviseSelectors, saveSets } from '../log/stored-selections.js';
import { derivedTablesOf } from '../plugin/definition.js';
import { onlyAddsTo } from './fingerprint.js';
import type { Following } from './following.js';
import { type Added, Build, Projection } from './projection.js';

/** The configured plugins' projections, each after those that it requires, and what they need in the log. */
export class Projections {
  constructor(
    readonly all: readonly Projection[],
    private readonly following: Following,
    private readonly added: Added,
  ) {}

  /** The same object, until something is watched or added. */
  get wanted(): Wanted {
    const watched = this.builds.map(({ ownWatched }) => ownWatched).filter(({ size }) => size > 0);
    return this.wantedWith(this.added.addresses, ...watched);
  }

  adopt(addresses: Watched): void {
    this.added.addresses = new Map([...this.added.addresses, ...addresses]);
  }

  private get builds(): Build[] {
    return this.all.flatMap(({ builds }) => builds);
  }

  private readonly wantedWith = untilChanged<Watched[], Wanted>(() => {
    const watchedBy = (name: string): Watched[] =>
      name === OPERATOR
        ? [this.added.addresses]
        : this.builds.flatMap(({ plugin, ownWatched }) => (plugin.name === name ? [ownWatched] : []));
    return wantedOf(needsOf(this.following.interests, watchedBy));
  });
}

/** The state of a build that has handled nothing yet. */
export function newBuildState(
  projection: Projection,
  build: BuildState['build'],
  generation: number,
): BuildState {
  const { plugin, routing, basis } = projection;
  return {
    plugin: plugin.name,
    build,
    generation,
    version: plugin.definition.version,
    fingerprint: routing.fingerprint,
    basis,
    scope: routing.selection.stored,
    kinds: routing.kinds,
    history: {},
    tables: derivedTablesOf(plugin.definition).map(toStored),
    version_from: null,
    cursor: 0,
    row_seq: 0,
    changing: {},
    stale: false,
    partial: false,
    failure: null,
  };
}

/** Removes a shadow build, with its tables and watched contracts. */
export async function discardShadow(
  transaction: Transaction,
  { store, plugin }: Projection,
  { generation }: BuildState,
): Promise<void> {
  await dropShadowTables(store, transaction, plugin.name);
  await store.delete(transaction, pluginCursors, { plugin: plugin.name, build: 'shadow' });
  await deleteGeneration(store, transaction, { plugin: plugin.name, generation });
}

/** Deletes what the core keeps for one generation of a plugin's tables. */
export async function deleteGeneration(
  store: Store,
  transaction: Transaction,
  { plugin, generation }: Pick<BuildState, 'plugin' | 'generation'>,
): Promise<void> {
  for (const table of [watchedContracts, rowHistory, deletedRows])
    await store.delete(transaction, table, { plugin, generation });
  await reviseSelectors(transaction);
}

/**
 * Which builds a process may change: a leader all of them, unless it has a successor, who then has the shadows.
 * The successor only reads the live ones.
 */
export type Custody = 'all' | 'live' | 'shadow';

/** Every configured plugin's builds as the database has them, each after those that it requires. */
export async function loadProjections(
  host: Host,
  transaction: Transaction,
  log: LogState,
  following: Following,
  custody: Custody,
): Promise<Projections> {
  const { store, config } = host;
  const coverage = await Coverage.load(store, log, transaction);
  const added = { addresses: await readAdopted(store, transaction) };
  await saveSets(
    store,
    transaction,
    following.interests.map(({ selection }) => selection),
  );
  const projections: Projection[] = [];
  for (const plugin of host.plugins) {
    const required = projections.filter((other) => plugin.requires.includes(other.plugin.name));
    const projection = new Projection(
      store,
      plugin,
      following.routingOf(plugin),
      added,
      required,
      config.retentionLedgers > 0,
    );
    projections.push(projection);
    const states = await store.rows(pluginCursors, { plugin: plugin.name }, transaction);
    const [live, shadow] = ['live', 'shadow'].map((name) => states.find(({ build }) => build === name));

    const state = live
      ? await withAdditions(transaction, projection, live)
      : await enrol(transaction, projection, log);
    projection.live =
      custody === 'shadow'
        ? new Build(projection, state, await readWatchedBy(store, state, transaction))
        : await loadBuild(transaction, projection, state, coverage);
    if (!shadow || custody === 'live') continue;
    if (shadow.fingerprint === projection.routing.fingerprint)
      projection.shadow = await loadBuild(transaction, projection, shadow, coverage);
    else await discardShadow(transaction, projection, shadow);
  }
  for (const build of custody === 'shadow' ? [] : projections.flatMap(({ builds }) => builds)) {
    const starts = tablesWithHistory(host, build.projection).map((name) => [name, build.state.cursor + 1]);
    if (starts.length === 0) continue;
    const history = { ...Object.fromEntries(starts), ...build.state.history };
    await store.update(transaction, pluginCursors, build.key, { history });
    build.state = { ...build.state, history };
  }
  return new Projections(projections, following, added);
}

/** A pruned log cannot give a table's history back, so there it is kept before any plugin has asked for it. */
export function tablesWithHistory(host: Host, { plugin, isRequired }: Projection): string[] {
  const keepsAll = isRequired && host.config.retentionLedgers > 0 && !host.config.archive;
  const subscribed = host.plugins.flatMap(({ rowSubscriptions }) =>
    rowSubscriptions.map(({ table }) => table),
  );
  return derivedTablesOf(plugin.definition)
    .filter((table) => keepsAll || subscribed.includes(table))
    .map(({ name }) => name);
}

export async function readWatchedBy(
  store: Store,
  { plugin, generation }: BuildState,
  transaction?: Transaction,
): Promise<Watched> {
  return watchedIn(await store.rows(watchedContracts, { plugin, generation }, transaction));
}

/** New tables and optional columns were added when the database was opened, and need no rebuild. */
async function withAdditions(
  transaction: Transaction,
  { store, plugin, routing }: Projection,
  state: BuildState,
): Promise<BuildState> {
  const isCurrent =
    state.fingerprint === routing.fingerprint ||
    onlyAddsTo(plugin, state.fingerprint, await liveTablesOf(store, transaction, plugin.definition));
  return isCurrent
    ? { ...state, fingerprint: routing.fingerprint, tables: derivedTablesOf(plugin.definition).map(toStored) }
    : state;
}

async function enrol(transaction: Transaction, projection: Projection, log: LogState): Promise<BuildState> {
  const { store, plugin } = projection;
  const state = newBuildState(projection, 'live', 1);
  await store.insert(transaction, pluginCursors, [state]);
  // To a plugin that joins late, what the log already holds is history.
  await store.update(
    transaction,
    plugins,
    { name: plugin.name },
    { notified_ledger: log.last_processed_ledger },
  );
  return state;
}

async function loadBuild(
  transaction: Transaction,
  projection: Projection,
  state: BuildState,
  coverage: Coverage,
): Promise<Build> {
  const { store } = projection;
  const build = new Build(projection, state, await readWatchedBy(store, state, transaction));
  const { kinds } = projection.routing;
  // The first format did not record the kinds of its entry subscriptions.
  const gainsKinds = kinds.some(
    (kind) => !state.kinds.includes(kind) && (state.kinds.length > 0 || !isEntryType(kind)),
  );
  const lacksInput =
    state.cursor > 0 &&
    coverage.gaps(build.needs, { from: 0, to: state.cursor }).some(({ kind }) => kind !== 'events');
  const changes = {
    fingerprint: state.fingerprint,
    tables: state.tables,
    kinds,
    stale: state.stale || (gainsKinds && state.cursor > 0),
    partial: state.partial || (lacksInput && !build.isOutdated),
    // A failure at no ledger is a refused rebuild, which is decided afresh.
    failure: state.failure?.ledger === null ? null : state.failure,
  };
  await store.update(transaction, pluginCursors, build.key, changes);
  build.state = { ...state, ...changes };
  return build;
}

/** Whether pruning has taken some of what a plugin needs, which no source can then put back. */
export function isPruned(log: LogState, needs: readonly Need[]): boolean {
  return log.pruned_below > log.start_ledger && needs.length > 0;
}

/**
 * Why a rebuild would lose rows, if it would. Missing input other than events is no reason, since some sources
 * never have it: the new tables are then marked as partial.
 */
export function whyRebuildLosesRows(
  log: LogState,
  needs: readonly Need[],
  gaps: readonly Span[],
): string | undefined {
  if (isPruned(log, needs)) return `ledgers before ${log.pruned_below} have been pruned`;
  const gap = gaps.find(({ kind }) => kind === 'events');
  return gap && `the log lacks ${describeGap(gap)}`;
}

export function rebuildRefusal(plugin: string, loss: string): string {
  return `Rebuilding ${plugin} would lose rows, since ${loss}. Its tables are kept. "starwake rebuild ${plugin} --partial" replaces them with what the log holds.`;
}

export async function saveWatched(
  store: Store,
  transaction: Transaction,
  { plugin, generation }: BuildState,
  watched: Watched,
): Promise<void> {
  const rows = [...watched].map(([contract_id, from_ledger]) => ({
    plugin,
    generation,
    contract_id,
    from_ledger,
  }));
  await store.upsert(transaction, watchedContracts, rows);
  await reviseSelectors(transaction);
}
