import type { Host } from '../host/host.js';
import type { Scope } from '../sources/source.js';
import {
  type BuildState,
  type LogState,
  pluginCursors,
  plugins,
  rowHistory,
  watchedContracts,
} from '../store/core-tables.js';
import { Holdings } from '../store/holdings.js';
import { dropShadowTables } from '../store/shadow-tables.js';
import type { Store, Transaction } from '../store/store.js';
import { Build, Projection } from './build.js';
import { Routing } from './routing.js';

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
    cursor: 0,
    row_seq: 0,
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
  for (const table of [watchedContracts, rowHistory])
    await store.delete(transaction, table, { plugin, generation });
}

/** Every configured plugin's builds as the database has them, each after those that it requires. */
export async function loadProjections(
  host: Host,
  transaction: Transaction,
  log: LogState,
  defaultScope: Scope,
): Promise<Projection[]> {
  const { store, config } = host;
  const holdings = await Holdings.load(store, log, transaction);
  const projections: Projection[] = [];
  for (const plugin of host.plugins) {
    const required = projections.filter((other) => plugin.requires.includes(other.plugin.name));
    const projection = new Projection(
      store,
      plugin,
      new Routing(plugin, defaultScope),
      required,
      config.retentionLedgers > 0,
    );
    const states = await store.rows(pluginCursors, { plugin: plugin.name }, transaction);
    const [live, shadow] = ['live', 'shadow'].map((name) => states.find(({ build }) => build === name));

    projection.live = await loadBuild(
      transaction,
      projection,
      live ?? (await enrol(transaction, projection, log)),
      holdings,
    );
    if (shadow?.fingerprint === projection.routing.fingerprint)
      projection.shadow = await loadBuild(transaction, projection, shadow, holdings);
    else if (shadow) await discardShadow(transaction, projection, shadow);
    projections.push(projection);
  }
  return projections;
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
  holdings: Holdings,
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
  const lacksEntries = holdings.gaps(build.needs.slice(1), { from: 0, to: state.cursor }).length > 0;
  const changes = {
    entry_types: entryTypes,
    stale: state.stale || (gainsEntries && state.cursor > 0),
    partial: state.partial || (lacksEntries && !build.isFrozen),
    // A failure at no ledger is a refused rebuild, which is decided afresh.
    failure: state.failure?.ledger === null ? null : state.failure,
  };
  await store.update(transaction, pluginCursors, build.key, changes);
  build.state = { ...state, ...changes };
  return build;
}
