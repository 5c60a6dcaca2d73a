import { Build, type Projection } from '../projection/build.js';
import { discardShadow, newBuildState } from '../projection/load.js';
import {
  type BuildState,
  FROM_START,
  type LogState,
  PARKED_AFTER,
  pluginCursors,
  plugins,
  watchedContracts,
} from '../store/core-tables.js';
import { describeGap, type Gap, Holdings, type Need } from '../store/holdings.js';
import { derivedTablesOf } from '../store/plugin-schema.js';
import { createShadowTables } from '../store/shadow-tables.js';
import type { Session } from './session.js';

/**
 * Why a rebuild would lose rows, as a sentence with the way out. Missing entry changes are no reason, since
 * some sources never have them: the new tables are then marked as partial.
 */
export function obstacleTo(
  plugin: string,
  log: LogState,
  [need]: readonly [Need, ...Need[]],
  gaps: readonly Gap[],
): string | undefined {
  const gap = gaps.find(({ kind }) => kind === 'events');
  const isPruned = log.pruned_below > log.start_ledger && (need.scope.length > 0 || need.watched.size > 0);
  if (!isPruned && !gap) return undefined;
  const cause =
    gap && !isPruned
      ? `the log lacks ${describeGap(gap)}`
      : `ledgers before ${log.pruned_below} have been pruned`;
  const remedy = isPruned ? 'Run' : 'Add a source that has them, or run';
  return `Rebuilding ${plugin} would lose rows, since ${cause}. Its tables are kept. ${remedy} "starwake rebuild ${plugin} --partial" to accept what the log holds.`;
}

/** Starts the rebuilds that are due, and says whether it started any. */
export async function planRebuilds(session: Session): Promise<boolean> {
  if (session.projections.length === 0) return false;
  const { store } = session;
  const [states, records] = await Promise.all([
    store.rows(pluginCursors, { build: 'live' }),
    store.rows(plugins),
  ]);
  let started = false;
  for (const projection of session.projections) {
    const { name } = projection.plugin;
    const request = records.find((record) => record.name === name)?.rebuild_request ?? null;
    // Workers mark plugins stale from other processes.
    const stored = states.find(
      ({ plugin, generation }) => plugin === name && generation === projection.live.state.generation,
    );
    if (stored?.stale) projection.live.state = { ...projection.live.state, stale: true };
    if (isDue(projection, request))
      started = (await projection.lock.hold(() => plan(session, projection, request))) || started;
  }
  if (started) session.wake();
  return started;
}

type Request = 'whole' | 'partial' | null;

function isDue({ live, shadow, basis }: Projection, request: Request): boolean {
  if (request || live.state.basis !== basis) return true;
  return shadow ? shadow.state.basis !== basis : live.isFrozen || live.state.stale || live.state.partial;
}

async function plan(session: Session, projection: Projection, request: Request): Promise<boolean> {
  const { live, plugin, routing, basis } = projection;
  if (live.state.basis !== basis)
    await change(session, live, { basis, scope: routing.scope, stale: live.state.cursor > 0 });
  // It rebuilds after the plugins that it requires, and would only have to start over.
  if (!isDue(projection, request) || projection.ancestors.some(({ shadow }) => shadow)) return false;
  const isOutdated = request || live.isFrozen || live.state.stale || projection.shadow;
  if (!isOutdated && !live.state.partial) return false;

  const log = await session.store.logState();
  const gaps = (await Holdings.load(session.store, log)).gaps(live.needs);
  // Partial tables are rebuilt only to make them whole.
  if (!isOutdated && gaps.length > 0) return false;
  const obstacle = obstacleTo(plugin.name, log, live.needs, gaps);
  const hasRows = live.state.cursor > 0 && derivedTablesOf(plugin.definition).length > 0;
  const accepts =
    request === 'partial' || projection.shadow?.state.partial || (!hasRows && (live.isFrozen || request));
  if (!obstacle || accepts) {
    await startShadow(session, projection, obstacle !== undefined);
    return true;
  }

  const queued = await session.queued();
  if (gaps.some((gap) => session.expected(gap, queued).length > 0)) return false;
  if (request)
    await session.commit((transaction) =>
      session.store.update(transaction, plugins, { name: plugin.name }, { rebuild_request: null }),
    );
  const isNewlyRefused = live.isFrozen && live.state.failure?.message !== obstacle;
  if (isNewlyRefused)
    await change(session, live, {
      failure: { message: obstacle, ledger: null, eventId: null, count: PARKED_AFTER },
    });
  if (request || isNewlyRefused) plugin.log.error(obstacle);
  return false;
}

async function change(session: Session, build: Build, changes: Partial<BuildState>): Promise<void> {
  await session.commit((transaction) => session.store.update(transaction, pluginCursors, build.key, changes));
  build.state = { ...build.state, ...changes };
}

/** Replaces any shadow that there is. */
async function startShadow(session: Session, projection: Projection, partial: boolean): Promise<void> {
  const { store, plugin, live } = projection;
  const history = Object.fromEntries(Object.keys(live.state.history).map((table) => [table, 0]));
  const state = { ...newBuildState(projection, 'shadow', live.state.generation + 1), history, partial };
  // The same code would ask for these only part of the way through, and have to start again.
  const watched = new Map(
    live.isFrozen ? [] : [...live.ownWatched].filter(([, from]) => from === FROM_START),
  );
  const rows = [...watched].map(([contract_id, from_ledger]) => ({
    plugin: plugin.name,
    generation: state.generation,
    contract_id,
    from_ledger,
  }));
  await projection.shadowLock.hold(async () => {
    await session.commit(async (transaction) => {
      await discardShadow(transaction, projection, state);
      await createShadowTables(store, transaction, plugin.definition, state.generation);
      await store.insert(transaction, pluginCursors, [state]);
      await store.insert(transaction, watchedContracts, rows);
      await store.update(transaction, plugins, { name: plugin.name }, { rebuild_request: null });
    });
    projection.shadow = new Build(projection, state, watched);
  });
  if (live.isFrozen && live.state.failure) await change(session, live, { failure: null });
  plugin.log.info(`Rebuilding ${plugin.name} from the log. Its present rows are served until that is done.`);
}
