import { StarwakeError } from '../base/errors.js';
import type { Host, RunOptions } from '../host/host.js';
import { lead } from '../leader/lease.js';
import { Scheduler } from '../leader/scheduler.js';
import type { LedgerRange } from '../stellar/ranges.js';
import type { Source } from '../stellar/source.js';
import { listUndone } from './undone.js';

/** Long enough for the lock of a process that was just killed to lapse. */
const SYNC_PATIENCE_MS = 3000;

export async function sync(
  host: Host,
  source: Source | null,
  options: RunOptions & Partial<LedgerRange>,
): Promise<SyncResult> {
  if (!source) throw new StarwakeError('no_source', 'Only an indexer with the ingest role can sync.');
  const before = await host.store.logState();
  const outcome = await lead(
    host,
    { ...options, source, isFinite: true, patienceMs: SYNC_PATIENCE_MS },
    async (term) => {
      const scheduler = await Scheduler.open(term);
      const target = await scheduler.runWhile((signal) => term.ingester(source, options).catchUp(signal));
      return { target, failedPolls: await scheduler.drain() };
    },
  );
  const status = await host.database.status();
  return {
    cursor: status.log?.cursor ?? 0,
    events: (status.log?.eventsIngested ?? 0) - before.events_ingested_total,
    undone: outcome
      ? [...listUndone(status, outcome.target, host.config.source.skipGaps), ...outcome.failedPolls]
      : ['It was stopped before the end. Run it again to go on.'],
  };
}

export interface SyncResult {
  readonly cursor: number;
  /** Events added to the log by this call. */
  readonly events: number;
  /** A sentence for each thing left undone. Empty on full success. */
  readonly undone: readonly string[];
}
