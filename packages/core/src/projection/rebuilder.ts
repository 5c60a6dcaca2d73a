import { StarwakeError } from '../base/errors.js';
import type { WakeUp } from '../base/waiting.js';
import { liveTablesOf, whyRowsCannotStay } from '../catalog/generations.js';
import {
  createShadowTables,
  prepareSwap,
  reshapeLiveTables,
  swapBlockerIn,
  swapInShadowTables,
} from '../catalog/plugin-tables.js';
import { FROM_START, PARKED_AFTER, pluginCursors, plugins } from '../db/core-tables.js';
import { Coverage } from '../log/coverage.js';
import type { GapPolicy } from '../log/gap-policy.js';
import { loadSelection } from '../log/stored-selections.js';
import type { Writer } from '../log/writer.js';
import { derivedTablesOf } from '../plugin/definition.js';
import type { Row } from '../tables/table.js';
import type { Committer } from './committer.js';
import { Build, type Projection } from './projection.js';
import {
  deleteGeneration,
  discardShadow,
  isPruned,
  newBuildState,
  rebuildRefusal,
  saveWatched,
  whyRebuildLosesRows,
} from './projections.js';
import type { Replayer } from './replayer.js';

/** Each try at a blocked swap holds readers up for a moment, so they are spaced out. */
const SWAP_RETRY_MS = 30_000;

type RebuildRequest = Row<typeof plugins>['rebuild_request'];

/** Starts the rebuilds that are due, replays the log into their shadow tables, and swaps those in. */
export class Rebuilder {
  constructor(
    private readonly writer: Writer,
    private readonly gapPolicy: GapPolicy,
    private readonly wakeUp: WakeUp,
    private readonly replayer: Replayer,
    private readonly committer: Committer,
  ) {}

  /** Says whether it started any rebuild, or let a plugin go on without one. */
  async plan(projections: readonly Projection[]): Promise<boolean> {
    if (projections.length === 0) return false;
    const { store } = this.writer;
    const [states, records] = await Promise.all([
      store.rows(pluginCursors, { build: 'live' }),
      store.rows(plugins),
    ]);
    let started = false;
    for (const projection of projections) {
      const { live, plugin } = projection;
      const request = records.find(({ name }) => name === plugin.name)?.rebuild_request ?? null;
      // Workers mark plugins stale from other processes.
      const stored = states.find(
        (state) => state.plugin === plugin.name && state.generation === live.state.generation,
      );
      if (stored?.stale) live.state = { ...live.state, stale: true };
      if (mayNeedRebuild(projection, request))
        started = (await projection.lock.runExclusive(() => this.planOne(projection, request))) || started;
    }
    if (started) this.wakeUp.wake();
    return started;
  }

  /** Moves a rebuild on, and swaps its tables in once they have caught up. Says whether anything was done. */
  async step(projection: Projection, skipBackoff: boolean): Promise<boolean> {
    const { writer } = this;
    const { shadow, lock, shadowLock } = projection;
    if (!shadow) return false;
    // A successor builds on the shadows of required plugins, which must be swapped in first.
    if (shadow.state.basis !== projection.basis && projection.ancestors.some((other) => other.shadow))
      return false;
    const advance = (): Promise<boolean> =>
      shadowLock.runExclusive(
        async () => projection.shadow === shadow && this.replayer.step(shadow, skipBackoff),
      );
    const hasReached = (ledger: number): boolean => shadow.position(writer.floor) >= ledger;

    const limit = shadow.limit(writer);
    // Both builds write the same durable tables, so they must take turns.
    const moved = await (projection.hasDurableTables ? lock.runExclusive(advance) : advance());
    if (!hasReached(limit)) return moved;
    await shadowLock.runExclusive(async () => {
      if (projection.shadow !== shadow) return;
      if (writer.log.indexed) await shadow.ensureIndexes();
      if (shadow.isDue(skipBackoff)) await prepareSwap(projection.store, projection.plugin.definition);
    });
    // With the live build held still, the shadow can take the last few ledgers.
    return lock.runExclusive(async () => {
      while (!hasReached(projection.live.state.cursor)) if (!(await advance())) return moved;
      if (projection.shadow !== shadow || !shadow.isDue(skipBackoff)) return moved;
      await this.swap(projection, shadow).catch(async (error: unknown) => {
        const blocker = swapBlockerIn(error);
        if (!blocker) throw error;
        const ledger = shadow.position(writer.floor) + 1;
        const message = `The rebuilt tables of ${projection.plugin.name} cannot be swapped in yet: ${blocker}.`;
        await this.committer.recordFailure(
          shadow,
          { from: ledger, to: ledger },
          new StarwakeError('swap_hindered', message),
        );
        shadow.retryAt = Date.now() + SWAP_RETRY_MS;
      });
      return true;
    });
  }

  private async planOne(projection: Projection, request: RebuildRequest): Promise<boolean> {
    const { writer } = this;
    const { live, plugin, routing, basis } = projection;
    if (live.state.basis !== basis) {
      // New code is rebuilt or carried over anyway. It lacks history only if it follows more than the old.
      const stale = live.isOutdated
        ? live.state.stale ||
          !(await loadSelection(writer.store, live.state.scope)).includes(routing.selection)
        : true;
      await live.update(writer, {
        basis,
        scope: routing.selection.stored,
        stale: stale && live.state.cursor > 0,
      });
    }
    // It rebuilds after the plugins that it requires, and would only have to start over.
    if (!mayNeedRebuild(projection, request) || projection.ancestors.some(({ shadow }) => shadow))
      return false;
    const isDue = request || live.isOutdated || live.state.stale || projection.shadow;
    if (!isDue && (!isIncomplete(live) || isPruned(writer.log, live.needs))) return false;

    const log = await writer.store.logState();
    const gaps = (await Coverage.load(writer.store, log)).gaps(live.needs);
    // Incomplete tables are rebuilt only to make them whole.
    if (!isDue && gaps.length > 0) return false;
    const loss = whyRebuildLosesRows(log, live.needs, gaps);
    const hasRows = live.state.cursor > 0 && derivedTablesOf(plugin.definition).length > 0;
    const acceptsLoss =
      request === 'partial' || projection.shadow?.state.partial || (!hasRows && (live.isOutdated || request));
    if (!loss || acceptsLoss) {
      await startShadow(writer, projection, { partial: loss !== undefined });
      if (projection.shadow) projection.shadow.skipsDamagedFiles = request === 'partial';
      if (live.isOutdated && live.state.failure) await live.update(writer, { failure: null });
      return true;
    }

    const isFinal = isPruned(log, live.needs);
    if (!isFinal && (await this.gapPolicy.expected(gaps)).length > 0) return false;
    if (request) {
      await writer.update(plugins, { name: plugin.name }, { rebuild_request: null });
      plugin.log.error(rebuildRefusal(plugin.name, loss));
    }
    // The rebuild that a stale plugin waits for can never come, so its rows are whole only from here on.
    if (isFinal && live.state.stale)
      await live.update(writer, {
        stale: false,
        partial: true,
        version_from: live.position(writer.floor) + 1,
      });
    return live.isOutdated && !projection.shadow && this.carryOver(projection, loss);
  }

  /** Lets new code go on from the cursor with the rows that there are, since they cannot be built again. */
  private async carryOver(projection: Projection, loss: string): Promise<boolean> {
    const { writer } = this;
    const { store, plugin, live } = projection;
    const { name, definition } = plugin;
    if (live.state.failure?.ledger === null && Date.now() < live.retryAt) return false;
    const { version, fingerprint, tables } = newBuildState(projection, 'live', live.state.generation);
    const changes = {
      version,
      fingerprint,
      tables,
      version_from: live.position(writer.floor) + 1,
      failure: null,
    };
    try {
      await writer.revise(
        async (transaction) => {
          const reason = await whyRowsCannotStay(
            transaction,
            await liveTablesOf(store, transaction, definition),
            definition,
          );
          const advice = `The plugin needs a migration for that, or go back to its last version. "starwake rebuild ${name} --partial" drops the older rows instead`;
          if (reason) throw new StarwakeError('swap_hindered', `${reason}. ${advice}`);
          await reshapeLiveTables(store, transaction, definition, live.state.generation);
          await store.update(transaction, pluginCursors, live.key, changes);
        },
        () => {
          live.state = { ...live.state, ...changes };
          return [
            { name, tables: derivedTablesOf(definition).map((table) => table.name), tags: [], reset: true },
          ];
        },
      );
    } catch (error) {
      const blocker = swapBlockerIn(error);
      if (!blocker) throw error;
      const message = `The plugin ${name} cannot be rebuilt, since ${loss}, and its rows cannot be carried over: ${blocker}.`;
      if (live.state.failure?.message !== message) plugin.log.error(message);
      await live.update(writer, { failure: { message, ledger: null, eventId: null, count: PARKED_AFTER } });
      live.retryAt = Date.now() + SWAP_RETRY_MS;
      return false;
    }
    plugin.log.warn(
      `The plugin ${name} has changed, and is not rebuilt, since ${loss}. It keeps its rows, and the change applies from ledger ${changes.version_from}.`,
    );
    return true;
  }

  private async swap(projection: Projection, shadow: Build): Promise<void> {
    const { store, plugin, live } = projection;
    await this.writer.revise(
      async (transaction) => {
        await swapInShadowTables(store, transaction, plugin.definition);
        await store.delete(transaction, pluginCursors, live.key);
        await deleteGeneration(store, transaction, live.state);
        await store.update(transaction, pluginCursors, shadow.key, { build: 'live', failure: null });
      },
      () => {
        shadow.state = { ...shadow.state, build: 'live', failure: null };
        projection.live = shadow;
        projection.shadow = undefined;
        const tables = derivedTablesOf(plugin.definition).map(({ name }) => name);
        return [{ name: plugin.name, tables, tags: [], reset: true }];
      },
    );
    plugin.log.info(`Rebuilt ${plugin.name} through ledger ${shadow.position(this.writer.floor)}.`);
    this.wakeUp.wake();
  }
}

/** Replaces any shadow that there is. It keeps the history of the tables in `history`, and of those that have one now. */
export async function startShadow(
  writer: Writer,
  projection: Projection,
  { partial = false, history = [] }: { partial?: boolean; history?: readonly string[] },
): Promise<void> {
  const { store, plugin, live } = projection;
  const state = {
    ...newBuildState(projection, 'shadow', live.state.generation + 1),
    history: Object.fromEntries([...Object.keys(live.state.history), ...history].map((table) => [table, 0])),
    partial,
  };
  // The same code would ask for these only part of the way through, and have to start again.
  const watched = new Map(
    live.isOutdated ? [] : [...live.ownWatched].filter(([, from]) => from === FROM_START),
  );
  await projection.shadowLock.runExclusive(async () => {
    await writer.commit(async (transaction) => {
      await discardShadow(transaction, projection, state);
      await createShadowTables(store, transaction, plugin.definition, state.generation);
      await store.insert(transaction, pluginCursors, [state]);
      await saveWatched(store, transaction, state, watched);
      await store.update(transaction, plugins, { name: plugin.name }, { rebuild_request: null });
    });
    projection.shadow = new Build(projection, state, watched);
  });
  plugin.log.info(`Rebuilding ${plugin.name} from the log. Its present rows are served until that is done.`);
}

function mayNeedRebuild({ live, shadow, basis }: Projection, request: RebuildRequest): boolean {
  if (request || live.state.basis !== basis) return true;
  return shadow ? shadow.state.basis !== basis : live.isOutdated || live.state.stale || isIncomplete(live);
}

function isIncomplete({ state }: Build): boolean {
  return state.partial || state.version_from !== null;
}
