import { StarwakeError } from '../base/errors.js';
import { liveTablesOf, toStored } from '../catalog/generations.js';
import { dropShadowTables } from '../catalog/plugin-tables.js';
import {
  type BuildState,
  type Followed,
  type FollowedEntries,
  type LogState,
  pluginCursors,
  plugins,
  deletedRows,
  rowHistory,
  watchedContracts,
} from '../db/core-tables.js';
import type { Store, Transaction } from '../db/store.js';
import type { Host } from '../host/host.js';
import type { HostedPlugin } from '../host/hosted-plugin.js';
import {
  Coverage,
  describeGap,
  type EntrySelector,
  entrySelectorsOf,
  type Gap,
  type Need,
  needsOf,
} from '../log/coverage.js';
import { derivedTablesOf } from '../plugin/definition.js';
import { type Scope, unionOf } from '../stellar/selectors.js';
import { Build, Projection } from './projection.js';
import { filtersOf, fingerprintOf, Routing, type Watched } from './routing.js';

/** The contracts and plugins that a config follows. Without a source, it keeps to the last ingester's choice. */
export function followedBy({ config, plugins }: Host, stored?: Followed | null): Followed {
  const named = scopeNamedBy(plugins);
  const defaultScope = config.contracts ?? stored?.defaultScope ?? named;
  return {
    scope: unionOf([named, defaultScope]),
    defaultScope,
    contracts: config.contracts,
    entries: entriesFollowedBy(plugins, defaultScope),
    plugins: plugins.map(({ name }) => name),
    fingerprints: Object.fromEntries(plugins.map((plugin) => [plugin.name, fingerprintOf(plugin)])),
  };
}

/** What a subscription that names no contract gets when the config names none either. */
function scopeNamedBy(plugins: readonly HostedPlugin[]): Scope {
  return unionOf(plugins.flatMap(filtersOf).map(({ contracts }) => contracts ?? []));
}

/** The plugins' subscriptions to entry changes. */
function entriesFollowedBy(plugins: readonly HostedPlugin[], defaultScope: Scope): FollowedEntries[] {
  const withAncestors = ({ name, requires }: HostedPlugin): string[] => [
    name,
    ...plugins.filter((other) => requires.includes(other.name)).flatMap(withAncestors),
  ];
  return plugins.flatMap((plugin) =>
    plugin.entrySubscriptions.map(({ types, contracts = defaultScope, watched }) => ({
      types,
      scope: contracts,
      watchedBy: watched ? withAncestors(plugin) : [],
    })),
  );
}

/** The configured plugins' projections, each after those that it requires, and what they need in the log. */
export class Projections {
  constructor(
    readonly all: readonly Projection[],
    private readonly followed: Followed,
  ) {}

  /** The contracts that the log follows, the watched ones included. */
  get scope(): Scope {
    return unionOf([this.followed.scope, this.watches.map(({ contract_id }) => contract_id)]);
  }

  get entrySelectors(): EntrySelector[] {
    return entrySelectorsOf(needsOf(this.followed, this.watches));
  }

  private get watches(): Parameters<typeof needsOf>[1] {
    return this.all
      .flatMap(({ builds }) => builds)
      .flatMap(({ plugin, ownWatched }) =>
        [...ownWatched].map(([contract_id, from_ledger]) => ({
          plugin: plugin.name,
          contract_id,
          from_ledger,
        })),
      );
  }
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
    scope: routing.scope,
    entry_types: routing.entryTypes,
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
}

/** Every configured plugin's builds as the database has them, each after those that it requires. */
export async function loadProjections(
  host: Host,
  transaction: Transaction,
  log: LogState,
  followed: Followed,
): Promise<Projections> {
  const { store, config } = host;
  const coverage = await Coverage.load(store, log, transaction);
  const projections: Projection[] = [];
  for (const plugin of host.plugins) {
    const required = projections.filter((other) => plugin.requires.includes(other.plugin.name));
    const projection = new Projection(
      store,
      plugin,
      new Routing(plugin, followed.defaultScope),
      required,
      config.retentionLedgers > 0,
    );
    const states = await store.rows(pluginCursors, { plugin: plugin.name }, transaction);
    const [live, shadow] = ['live', 'shadow'].map((name) => states.find(({ build }) => build === name));

    projection.live = await loadBuild(
      transaction,
      projection,
      live ? await withAdditions(transaction, projection, live) : await enrol(transaction, projection, log),
      coverage,
    );
    if (shadow?.fingerprint === projection.routing.fingerprint)
      projection.shadow = await loadBuild(transaction, projection, shadow, coverage);
    else if (shadow) await discardShadow(transaction, projection, shadow);
    projections.push(projection);
  }
  // A pruned log cannot give a table's history back, so it is kept before any plugin has asked for it.
  for (const build of projections.flatMap(({ isRequired, builds }) =>
    isRequired && config.retentionLedgers > 0 ? builds : [],
  )) {
    const starts = derivedTablesOf(build.plugin.definition).map(({ name }) => [name, build.state.cursor + 1]);
    const history = { ...Object.fromEntries(starts), ...build.state.history };
    await store.update(transaction, pluginCursors, build.key, { history });
    build.state = { ...build.state, history };
  }
  return new Projections(projections, followed);
}

/** New tables and optional columns were added when the database was opened, and need no rebuild. */
async function withAdditions(
  transaction: Transaction,
  { store, plugin, routing }: Projection,
  state: BuildState,
): Promise<BuildState> {
  const isCurrent =
    state.fingerprint === routing.fingerprint ||
    routing.onlyAddsTo(state.fingerprint, await liveTablesOf(store, transaction, plugin.definition));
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
  const rows = await store.rows(
    watchedContracts,
    { plugin: state.plugin, generation: state.generation },
    transaction,
  );
  const build = new Build(projection, state, new Map(rows.map((row) => [row.contract_id, row.from_ledger])));
  const { entryTypes } = projection.routing;
  const gainsEntries =
    state.entry_types.length > 0 && entryTypes.some((type) => !state.entry_types.includes(type));
  const lacksEntries =
    state.cursor > 0 && coverage.gaps(build.needs.slice(1), { from: 0, to: state.cursor }).length > 0;
  const changes = {
    fingerprint: state.fingerprint,
    tables: state.tables,
    entry_types: entryTypes,
    stale: state.stale || (gainsEntries && state.cursor > 0),
    partial: state.partial || (lacksEntries && !build.isOutdated),
    // A failure at no ledger is a refused rebuild, which is decided afresh.
    failure: state.failure?.ledger === null ? null : state.failure,
  };
  await store.update(transaction, pluginCursors, build.key, changes);
  build.state = { ...state, ...changes };
  return build;
}

/** Whether pruning has taken some of what a plugin needs, which no source can then put back. */
export function isPruned(log: LogState, [{ scope, watched }]: readonly [Need, ...Need[]]): boolean {
  return log.pruned_below > log.start_ledger && (scope.length > 0 || watched.size > 0);
}

/**
 * Why a rebuild would lose rows, if it would. Missing entry changes are no reason, since some sources never
 * have them: the new tables are then marked as partial.
 */
export function whyRebuildLosesRows(
  log: LogState,
  needs: readonly [Need, ...Need[]],
  gaps: readonly Gap[],
): string | undefined {
  if (isPruned(log, needs)) return `ledgers before ${log.pruned_below} have been pruned`;
  const gap = gaps.find(({ kind }) => kind === 'events');
  return gap && `the log lacks ${describeGap(gap)}`;
}

export function rebuildRefusal(plugin: string, loss: string): string {
  return `Rebuilding ${plugin} would lose rows, since ${loss}. Its tables are kept. "starwake rebuild ${plugin} --partial" replaces them with what the log holds.`;
}

export function saveWatched(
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
  return store.upsert(transaction, watchedContracts, rows);
}

export function requireScope(host: Host): Scope {
  const { scope } = followedBy(host);
  if (scope.length > 0) return scope;
  const message = `No contract is named, so there is nothing to index. Pass --contract C…, set CONTRACT_IDS, or list "contracts" in the config. "all" takes the whole network, about 10 million events a day on mainnet.`;
  throw new StarwakeError('no_contracts', message);
}
