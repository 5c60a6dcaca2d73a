import type { Knex } from 'knex';
import { firstEventId } from '../chain/event-id.js';
import { isStarwakeError } from '../errors.js';
import {
  appliedInputs,
  chainReads,
  entryChanges,
  notifications,
  pollFindings,
  rowHistory,
} from '../store/core-tables.js';
import { events } from '../store/events-table.js';
import { tablesOf } from '../store/plugin-schema.js';
import { pruneEvents, pruneRows } from '../store/pruning.js';
import type { Transaction } from '../store/store.js';
import type { Session } from './session.js';
import type { SinkFeeder } from './sink-feeder.js';

const byLedger = { ledger: 'ledger' };

/** Raises the log's floor to the retention window, as far as the slowest plugin allows. */
export async function raiseFloor(session: Session, feeders: readonly SinkFeeder[]): Promise<void> {
  const { retentionLedgers } = session.host.config;
  const wanted = retentionLedgers > 0 ? session.cursor - retentionLedgers : 0;
  const needs = session.projections.map(({ plugin, builds }) => ({
    name: plugin.name,
    next: Math.min(...builds.map((build) => build.position(session.floor) + 1)),
  }));
  const blockers = needs.filter(({ next }) => next < wanted).map(({ name }) => name);
  for (const { state } of wanted > 0 ? feeders : []) {
    const unsent = session.store
      .table(events)
      .query({ seq: { gt: state.seq }, event_id: { lt: firstEventId(wanted) } });
    if (await unsent.first('seq')) blockers.push(state.plugin);
  }

  const floor = Math.min(wanted, ...needs.map(({ next }) => next));
  const prune_blockers = [...new Set(blockers)];
  if (floor <= session.floor && prune_blockers.join() === session.log.prune_blockers.join()) return;
  await session.updateLog(() => ({ prune_blockers, ...(floor > session.floor && { pruned_below: floor }) }));
}

/** Deletes what lies below the floor, in small commits between which ingestion goes on. */
export async function sweep(
  session: Session,
  feeders: readonly SinkFeeder[],
  signal: AbortSignal,
): Promise<void> {
  const { store, host } = session;
  const floor = session.log.pruned_below;
  if (floor === 0) return;
  // Read before the pins, since a sink pins an event before its cursor passes it.
  const afterSeq = Math.min(session.log.last_seq, ...feeders.map(({ state }) => state.seq));
  const sentId = Math.min(Number.MAX_SAFE_INTEGER, ...feeders.map(({ state }) => state.notification_id));
  const pins = await collectPins(session, floor);
  if (!pins) return;

  const drain = async (step: (transaction: Transaction) => Promise<boolean>): Promise<boolean> => {
    let steps = 0;
    while (!signal.aborted && (await session.commit(step))) steps++;
    return steps > 0;
  };
  await drain((transaction) => pruneEvents(store, transaction, floor, { afterSeq, pins }));
  for (const { name } of [entryChanges, chainReads, appliedInputs, rowHistory])
    await drain((transaction) => pruneRows(store, transaction, { name, retention: byLedger }, floor));
  // A finding follows its ledger, so one just below the floor still belongs to the window.
  await drain((transaction) =>
    pruneRows(store, transaction, { name: pollFindings.name, retention: byLedger }, floor - 1),
  );
  const isSent = (query: Knex.QueryBuilder): void => void query.where('id', '<=', sentId);
  await drain((transaction) =>
    pruneRows(store, transaction, { name: notifications.name, retention: byLedger }, floor, isSent),
  );

  for (const { plugin } of session.projections) {
    const tables: string[] = [];
    for (const { name, retention } of tablesOf(plugin.definition)) {
      if (
        retention &&
        (await drain((transaction) => pruneRows(store, transaction, { name, retention }, floor)))
      )
        tables.push(name);
    }
    if (tables.length === 0) continue;
    const [, revision] = await session.revise(async () => undefined);
    await host.announce(revision, {
      events: [],
      cursor: session.cursor,
      plugins: [{ name: plugin.name, tables, tags: [], reset: true }],
    });
  }
}

/** Undefined if a plugin could not say what it needs, in which case nothing may go. */
async function collectPins(
  { host, signal }: Session,
  before: number,
): Promise<Knex.QueryBuilder[] | undefined> {
  const pins: Knex.QueryBuilder[] = [];
  for (const plugin of host.plugins.filter(({ hooks }) => hooks.prune.isUsed())) {
    try {
      await plugin.call('prune', signal, () =>
        plugin.hooks.prune.promise({ before, keepEvents: (ids) => void pins.push(ids) }),
      );
    } catch (error) {
      if (signal.aborted || !isStarwakeError(error)) throw error;
      plugin.log.error({ err: error.cause }, `${error.message} Nothing is pruned this round.`);
      return undefined;
    }
  }
  return pins;
}
