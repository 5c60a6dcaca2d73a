// The two ways to ingest: for ever, and up to a ledger.

import { StarwakeError } from '../errors.js';
import type { Host } from '../host/host.js';
import type { Source } from '../sources/source.js';
import { Crew } from './crew.js';
import type { Indexer, RunOptions, SyncResult } from './indexer.js';
import { Ingester } from './ingest.js';
import { lead } from './leader.js';
import { listUndone } from './undone.js';

/** Long enough for the lock of a process that was just killed to lapse. */
const SYNC_PATIENCE_MS = 3000;

export async function follow(host: Host, source: Source, options: RunOptions): Promise<void> {
  await lead(host, { ...options, source, isFinite: false, patienceMs: Infinity }, async (session) => {
    const crew = await Crew.open(session);
    await crew.alongside((signal) => new Ingester(session, source).follow(signal));
  });
}

export async function sync(
  host: Host,
  source: Source | null,
  options: Parameters<Indexer['sync']>[0],
): Promise<SyncResult> {
  if (!source) throw new StarwakeError('no_source', 'Only an indexer with the ingest role can sync.');
  const before = await host.store.logState();
  const outcome = await lead(
    host,
    { ...options, source, isFinite: true, patienceMs: SYNC_PATIENCE_MS },
    async (session) => {
      const crew = await Crew.open(session);
      const target = await crew.alongside((signal) => new Ingester(session, source, options).catchUp(signal));
      return { target, failedPolls: await crew.finish() };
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
