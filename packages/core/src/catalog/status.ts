import {
  type BuildState,
  floorOf,
  type LogState,
  PARKED_AFTER,
  pluginCursors,
  sinkCursors,
} from '../db/core-tables.js';
import type { Store } from '../db/store.js';
import { Coverage, ENTRY_TYPES, readNeeds } from '../log/coverage.js';
import type { PluginStatus, Status } from '../plugin/status.js';
import { networkOf } from '../stellar/networks.js';
import { unionOf } from '../stellar/selectors.js';
import type { Row } from '../tables/table.js';

/** What this process knows of its own ingestion, and could not store, as on a full disk. */
export class Unrecorded {
  error: string | null = null;
  errors = 0;
  tip = 0;
}

/** `configured` names the plugins of this process. */
export async function readStoredStatus(
  store: Store,
  configured: readonly string[],
  own = new Unrecorded(),
): Promise<Status> {
  const log = await store.logState();
  const [coverage, needs, builds, sinks] = await Promise.all([
    Coverage.load(store, log),
    readNeeds(store, log),
    store.rows(pluginCursors),
    store.rows(sinkCursors),
  ]);
  const cursor = log.last_processed_ledger;
  const lastError = own.error ?? log.last_error;
  const tip = Math.max(log.chain_tip_ledger, own.error ? own.tip : 0);
  const isBound = log.passphrase !== null;
  const [{ scope, watched }] = needs;
  const gaps = isBound ? coverage.gaps(needs) : [];
  return {
    network: log.passphrase === null ? null : networkOf(log.passphrase),
    log: isBound
      ? {
          floor: floorOf(log),
          pruned: log.pruned_below > log.start_ledger,
          cursor,
          tip,
          lag: Math.max(0, tip - cursor),
          updatedAt: log.updated_at,
          eventsIngested: log.events_ingested_total,
          errors: log.errors_total + own.errors,
          lastError,
          scope: unionOf([scope, [...watched.keys()]]),
          indexed: log.indexed,
        }
      : null,
    lastError,
    held: coverage.held('events'),
    heldEntries: ENTRY_TYPES.flatMap((type) => coverage.held(type).map((range) => ({ ...range, type }))),
    gaps: gaps.flatMap(({ kind, ...range }) => (kind === 'events' ? range : [])),
    entryGaps: gaps.flatMap(({ kind, ...range }) => (kind === 'events' ? [] : { ...range, type: kind })),
    plugins: builds
      .filter(({ build }) => build === 'live')
      .map((live) => {
        const shadow = builds.find(({ plugin, build }) => plugin === live.plugin && build === 'shadow');
        const sink = sinks.find(({ plugin, failure }) => plugin === live.plugin && failure);
        const status = pluginStatus(log, live, shadow, sink);
        return configured.includes(live.plugin) ? status : { ...status, state: 'unconfigured' };
      }),
  };
}

function pluginStatus(
  log: LogState,
  live: BuildState,
  shadow?: BuildState,
  sink?: Row<typeof sinkCursors>,
): PluginStatus {
  const failure = shadow?.failure ?? live.failure;
  const isParked = (failure?.count ?? 0) >= PARKED_AFTER;
  const isLevel = Math.max(live.cursor, floorOf(log) - 1) >= log.last_processed_ledger;
  return {
    name: live.plugin,
    version: live.version,
    versionFrom: live.version_from,
    state: isParked ? 'parked' : shadow ? 'rebuilding' : isLevel ? 'live' : 'catching-up',
    cursor: live.cursor || Math.max(0, floorOf(log) - 1),
    rebuildCursor: shadow ? shadow.cursor || floorOf(log) - 1 : null,
    generation: live.generation,
    stale: live.stale,
    partial: live.partial,
    holdsPruning: log.prune_blockers.includes(live.plugin),
    error: failure ?? sink?.failure ?? null,
  };
}
