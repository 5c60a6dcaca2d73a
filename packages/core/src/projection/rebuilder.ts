import { StarwakeError } from '../base/errors.js';
import type { WakeUp } from '../base/waiting.js';
import { createShadowTables, swapBlockerIn, swapInShadowTables } from '../catalog/plugin-tables.js';
import { FROM_START, PARKED_AFTER, pluginCursors, plugins } from '../db/core-tables.js';
import { Coverage } from '../log/coverage.js';
import type { GapPolicy } from '../log/gap-policy.js';
import type { Writer } from '../log/writer.js';
import { derivedTablesOf } from '../plugin/definition.js';
import type { Row } from '../tables/table.js';
import type { Committer } from './committer.js';
import { Build, type Projection } from './projection.js';
import {
  deleteGeneration,
  discardShadow,
  newBuildState,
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

  /** Says whether it started any rebuild. */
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
      if (projection.shadow === shadow && writer.log.indexed) await shadow.ensureIndexes();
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
    if (live.state.basis !== basis)
      await live.update(writer, { basis, scope: routing.scope, stale: live.state.cursor > 0 });
    // It rebuilds after the plugins that it requires, and would only have to start over.
    if (!mayNeedRebuild(projection, request) || projection.ancestors.some(({ shadow }) => shadow))
      return false;
    const isDue = request || live.isOutdated || live.state.stale || projection.shadow;
    if (!isDue && !live.state.partial) return false;

    const log = await writer.store.logState();
    const gaps = (await Coverage.load(writer.store, log)).gaps(live.needs);
    // Partial tables are rebuilt only to make them whole.
    if (!isDue && gaps.length > 0) return false;
    const loss = whyRebuildLosesRows(plugin.name, log, live.needs, gaps);
    const hasRows = live.state.cursor > 0 && derivedTablesOf(plugin.definition).length > 0;
    const acceptsLoss =
      request === 'partial' || projection.shadow?.state.partial || (!hasRows && (live.isOutdated || request));
    if (!loss || acceptsLoss) {
      await this.startShadow(projection, loss !== undefined);
      return true;
    }

    if ((await this.gapPolicy.expected(gaps)).length > 0) return false;
    if (request) await writer.update(plugins, { name: plugin.name }, { rebuild_request: null });
    const isNewlyRefused = live.isOutdated && live.state.failure?.message !== loss;
    if (isNewlyRefused)
      await live.update(writer, {
        failure: { message: loss, ledger: null, eventId: null, count: PARKED_AFTER },
      });
    if (request || isNewlyRefused) plugin.log.error(loss);
    return false;
  }

  /** Replaces any shadow that there is. */
  private async startShadow(projection: Projection, partial: boolean): Promise<void> {
    const { store, plugin, live } = projection;
    const history = Object.fromEntries(Object.keys(live.state.history).map((table) => [table, 0]));
    const state = { ...newBuildState(projection, 'shadow', live.state.generation + 1), history, partial };
    // The same code would ask for these only part of the way through, and have to start again.
    const watched = new Map(
      live.isOutdated ? [] : [...live.ownWatched].filter(([, from]) => from === FROM_START),
    );
    await projection.shadowLock.runExclusive(async () => {
      await this.writer.commit(async (transaction) => {
        await discardShadow(transaction, projection, state);
        await createShadowTables(store, transaction, plugin.definition, state.generation);
        await store.insert(transaction, pluginCursors, [state]);
        await saveWatched(store, transaction, state, watched);
        await store.update(transaction, plugins, { name: plugin.name }, { rebuild_request: null });
      });
      projection.shadow = new Build(projection, state, watched);
    });
    if (live.isOutdated && live.state.failure) await live.update(this.writer, { failure: null });
    plugin.log.info(
      `Rebuilding ${plugin.name} from the log. Its present rows are served until that is done.`,
    );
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

function mayNeedRebuild({ live, shadow, basis }: Projection, request: RebuildRequest): boolean {
  if (request || live.state.basis !== basis) return true;
  return shadow ? shadow.state.basis !== basis : live.isOutdated || live.state.stale || live.state.partial;
}
