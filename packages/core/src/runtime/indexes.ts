import { logIndexSql } from '../store/log-writer.js';
import type { Session } from './session.js';

/** With fewer events than this, indexes are built too fast to mention, and the planner needs no statistics. */
const MANY_EVENTS = 10_000;

/**
 * Builds the secondary indexes that a first backfill put off. Each statement can be repeated, and the flag
 * is set last, so a crash on the way costs only time.
 */
export async function finishFirstBackfill(session: Session): Promise<void> {
  const { store, host, log } = session;
  if (log.indexed) return;
  const isLarge = log.events_ingested_total >= MANY_EVENTS;
  if (isLarge) host.log.info('Building indexes.');
  for (const statement of logIndexSql(store)) await store.driver.runLong(statement);
  for (const projection of session.projections) {
    await projection.lock.hold(async () => {
      if (!projection.live.isFrozen) await projection.live.ensureIndexes();
    });
  }
  if (isLarge && store.dialect === 'postgres') await store.driver.runLong('analyze');
  await session.updateLog(() => ({ indexed: true }));
}
