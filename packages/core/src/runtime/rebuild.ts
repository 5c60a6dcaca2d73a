import { StarwakeError } from '../errors.js';
import type { Build, Projection } from '../projection/build.js';
import { deleteGeneration } from '../projection/load.js';
import { pluginCursors } from '../store/core-tables.js';
import { derivedTablesOf } from '../store/plugin-schema.js';
import { hindranceIn, swapInShadowTables } from '../store/shadow-tables.js';
import { recordFailure } from './drafts.js';
import { isDue, limitOf, replayStep } from './replay.js';
import type { Session } from './session.js';

/** Each try at a hindered swap holds readers up for a moment, so they are spaced out. */
const SWAP_RETRY_MS = 30_000;

/** Moves a rebuild on, and swaps its tables in once they have caught up. Says whether anything was done. */
export async function rebuildStep(
  session: Session,
  projection: Projection,
  hurry: boolean,
): Promise<boolean> {
  const { shadow } = projection;
  if (!shadow) return false;
  const advance = (): Promise<boolean> =>
    projection.shadowLock.hold(
      async () => projection.shadow === shadow && replayStep(session, shadow, hurry),
    );
  const isLevelWith = (ledger: number): boolean => shadow.position(session.floor) >= ledger;

  const limit = limitOf(session, shadow);
  // Both builds write the same durable tables, so they must take turns.
  const moved = await (projection.hasDurableTables ? projection.lock.hold(advance) : advance());
  if (!isLevelWith(limit)) return moved;
  await projection.shadowLock.hold(async () => {
    if (projection.shadow === shadow && session.log.indexed) await shadow.ensureIndexes();
  });
  // With the live build held still, the shadow can take the last few ledgers.
  return projection.lock.hold(async () => {
    while (!isLevelWith(projection.live.state.cursor)) if (!(await advance())) return moved;
    if (projection.shadow !== shadow || !isDue(shadow, hurry)) return moved;
    await swap(session, projection, shadow).catch(async (error: unknown) => {
      const hindrance = hindranceIn(error);
      if (!hindrance) throw error;
      const ledger = shadow.position(session.floor) + 1;
      const message = `The rebuilt tables of ${projection.plugin.name} cannot be swapped in yet: ${hindrance}.`;
      await recordFailure(
        session,
        shadow,
        { from: ledger, to: ledger },
        new StarwakeError('swap_hindered', message),
      );
      shadow.retryAt = Date.now() + SWAP_RETRY_MS;
    });
    return true;
  });
}

async function swap(session: Session, projection: Projection, shadow: Build): Promise<void> {
  const { store, plugin, live } = projection;
  const [, revision] = await session.revise(async (transaction) => {
    await swapInShadowTables(store, transaction, plugin.definition);
    await store.delete(transaction, pluginCursors, live.key);
    await deleteGeneration(store, transaction, live.state);
    await store.update(transaction, pluginCursors, shadow.key, { build: 'live', failure: null });
  });
  shadow.state = { ...shadow.state, build: 'live', failure: null };
  projection.live = shadow;
  projection.shadow = undefined;
  const tables = derivedTablesOf(plugin.definition).map(({ name }) => name);
  await session.host.announce(revision, {
    events: [],
    cursor: session.cursor,
    plugins: [{ name: plugin.name, tables, tags: [], reset: true }],
  });
  plugin.log.info(`Rebuilt ${plugin.name} through ledger ${shadow.position(session.floor)}.`);
  session.wake();
}
