import { StarwakeError } from '../base/errors.js';
import type { Host, RunOptions } from '../host/host.js';
import { lead } from '../leader/lease.js';
import { Scheduler } from '../leader/scheduler.js';
import type { PluginStatus, Status } from '../plugin/status.js';
import { describeRange, type LedgerRange } from '../stellar/ranges.js';
import { describeSelection } from '../stellar/selectors.js';
import type { Source } from '../stellar/source.js';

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
      return { target, failures: await scheduler.drain() };
    },
  );
  const status = await host.database.status();
  return {
    cursor: status.log?.cursor ?? 0,
    events: (status.log?.eventsIngested ?? 0) - before.events_ingested_total,
    undone: outcome
      ? [...listUndone(status, outcome.target, host.config.source.skipGaps), ...outcome.failures]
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

/** A sentence for each thing that a run towards `target` has left undone. */
function listUndone(
  { log, gaps, transactionGaps, plugins }: Status,
  target: number,
  acceptsGaps: boolean,
): string[] {
  const cursor = log?.cursor ?? 0;
  return [
    ...(cursor < target
      ? [`The source ends at ledger ${cursor}, before ${target}. Run this again once it has more.`]
      : []),
    ...(acceptsGaps ? [] : gaps).map(
      (gap) =>
        `The log lacks ${describeRange(gap)} of ${describeSelection(gap)}. Add a lake that has them (--lake), or set source.skipGaps to accept that.`,
    ),
    ...(acceptsGaps ? [] : transactionGaps).flatMap((gap) => {
      const [ledgers, whose] = [describeRange(gap), describeSelection(gap)];
      if (gap.type === 'traces') return [];
      return gap.type === 'code'
        ? `The log cannot tell which contracts ran ${whose} in ${ledgers}. Add an RPC to ask (--rpc), or set source.skipGaps to accept that.`
        : `The log lacks the transactions in ${ledgers} of ${whose}. Add a lake (--lake) or an RPC that has getLedgers, or set source.skipGaps to accept that.`;
    }),
    ...plugins.flatMap((plugin) => undoneBy(plugin, cursor) ?? []),
  ];
}

export function undoneBy(
  { name, state, error, stale, cursor }: PluginStatus,
  logCursor: number,
): string | undefined {
  if (state === 'unconfigured') return undefined;
  if (error) return error.message;
  if (state !== 'live')
    return `The plugin ${name} is at ledger ${cursor} of ${logCursor}, and waits for a plugin that it requires.`;
  if (stale)
    return `The plugin ${name} is stale, and the log is not whole. Add a source that has the rest, or run "starwake rebuild ${name} --partial" to accept what it holds.`;
  return undefined;
}
