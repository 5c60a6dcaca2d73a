import { readArchiveState } from '../archive/archive.js';
import { perObject } from '../base/collections.js';
import { archiveSegments } from '../db/archive-tables.js';
import {
  type BuildState,
  floorOf,
  type LogState,
  PARKED_AFTER,
  pluginCursors,
  sinkCursors,
} from '../db/core-tables.js';
import type { Store } from '../db/store.js';
import { Coverage, ENTRY_TYPES, isEntryType, type Span } from '../log/coverage.js';
import { type Need, readNeeds, wantedOf } from '../log/needs.js';
import type { ArchiveStatus, PluginStatus, Status } from '../plugin/status.js';
import { networkOf } from '../stellar/networks.js';
import { type ContractRange, Selection } from '../stellar/selectors.js';
import type { Row } from '../tables/table.js';

/** What this process knows of its own ingestion, and could not store, as on a full disk. */
export class Unrecorded {
  error: string | null = null;
  errors = 0;
  tip = 0;
}

const followedIn = perObject((needs: readonly Need[]) => wantedOf(needs).get('events') ?? Selection.none);

function summaryOf({ from, to, selection }: Span): ContractRange {
  return { from, to, ...selection.summary };
}

const totalsAt = new WeakMap<Store['driver'], { revision: number; totals: Omit<ArchiveStatus, 'error'> }>();

async function archiveStatus(store: Store): Promise<ArchiveStatus | null> {
  const state = await readArchiveState(store);
  if (!state) return null;
  const { revision, error } = state;
  let known = totalsAt.get(store.driver);
  if (known?.revision !== revision) {
    const files = (await store.rows(archiveSegments)).flatMap((segment) => segment.files);
    const totals = {
      through: files.at(-1)?.to ?? null,
      files: files.length,
      bytes: files.reduce((sum, { bytes }) => sum + bytes, 0),
      events: files.reduce((sum, { kind, rows }) => sum + (kind === 'events' ? rows : 0), 0),
    };
    totalsAt.set(store.driver, (known = { revision, totals }));
  }
  return { error, ...known.totals };
}

/** `configured` names the plugins of this process. */
export async function readStoredStatus(
  store: Store,
  configured: readonly string[],
  own = new Unrecorded(),
): Promise<Status> {
  const log = await store.logState();
  const [coverage, needs, builds, sinks, archive] = await Promise.all([
    Coverage.load(store, log),
    readNeeds(store),
    store.rows(pluginCursors),
    store.rows(sinkCursors),
    archiveStatus(store),
  ]);
  const cursor = log.last_processed_ledger;
  const lastError = own.error ?? log.last_error;
  const tip = Math.max(log.chain_tip_ledger, own.error ? own.tip : 0);
  const isBound = log.passphrase !== null;
  const { contracts: scope, addresses = 0, wasm = [] } = followedIn(needs).summary;
  const gaps = isBound ? coverage.gaps(needs) : [];
  return {
    network: log.passphrase === null ? null : networkOf(log.passphrase),
    log: isBound
      ? {
          floor: floorOf(log),
          pruned: log.pruned_below > log.start_ledger,
          retainedFrom: Math.max(floorOf(log), log.retained_from),
          cursor,
          tip,
          lag: Math.max(0, tip - cursor),
          updatedAt: log.updated_at,
          eventsIngested: log.events_ingested_total,
          errors: log.errors_total + own.errors,
          lastError,
          scope,
          addresses,
          wasm,
          indexed: log.indexed,
        }
      : null,
    lastError,
    archive,
    held: coverage.held('events').map(summaryOf),
    heldEntries: ENTRY_TYPES.flatMap((type) =>
      coverage.held(type).map((span) => ({ ...summaryOf(span), type })),
    ),
    heldTransactions: coverage.held('transactions').map(summaryOf),
    gaps: gaps.filter(({ kind }) => kind === 'events').map(summaryOf),
    entryGaps: gaps.flatMap((gap) => (isEntryType(gap.kind) ? { ...summaryOf(gap), type: gap.kind } : [])),
    transactionGaps: gaps.flatMap((gap) =>
      gap.kind === 'events' || isEntryType(gap.kind) ? [] : { ...summaryOf(gap), type: gap.kind },
    ),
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
