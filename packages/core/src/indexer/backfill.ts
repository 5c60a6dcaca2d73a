import { isStarwakeError, StarwakeError } from '../base/errors.js';
import { queuedRanges } from '../db/core-tables.js';
import type { Host } from '../host/host.js';
import { bind } from '../ingest/network-guard.js';
import { RangeQueue } from '../ingest/queue.js';
import { lead } from '../leader/lease.js';
import { Coverage } from '../log/coverage.js';
import { loadNeeds } from '../log/needs.js';
import { requireScope } from '../projection/following.js';
import { type LedgerRange, mergeRanges } from '../stellar/ranges.js';
import type { Source } from '../stellar/source.js';

export interface BackfillOptions extends LedgerRange {
  readonly ledgersPerRange: number;
  readonly timeoutSeconds: number;
  readonly signal: AbortSignal;
}

const MAX_RANGES = 100_000;

/** Queues what the log lacks of these ledgers for workers, and gives the ranges. Run again, it queues what is left. */
export async function backfill(
  host: Host,
  source: () => Promise<Source>,
  options: BackfillOptions,
): Promise<LedgerRange[]> {
  const { store } = host;
  const { from, to, ledgersPerRange, timeoutSeconds } = options;
  if (store.dialect !== 'postgres') {
    throw new StarwakeError(
      'needs_postgres',
      `Workers share a queue in Postgres. On SQLite, run "starwake sync --from ${from}" instead.`,
    );
  }
  if ((to - from) / ledgersPerRange > MAX_RANGES) {
    throw new StarwakeError(
      'too_many_ranges',
      `That would be over ${MAX_RANGES} ranges. Raise --range-size.`,
    );
  }
  if ((await store.logState()).passphrase === null) await beginAfter(host, await source(), options);

  const queue = await RangeQueue.open(host);
  try {
    return await store.writeLog(async (transaction, stored, update) => {
      if (from < stored.pruned_below) {
        throw new StarwakeError(
          'pruned',
          `Ledgers before ${stored.pruned_below} have been pruned. Backfill from there, or into a new database.`,
        );
      }
      const log = { ...stored, start_ledger: Math.min(from, stored.start_ledger) };
      update({ start_ledger: log.start_ledger });
      const gaps = (await Coverage.load(store, log, transaction)).gaps(
        await loadNeeds(store, transaction),
        options,
      );
      const ranges = mergeRanges(gaps).flatMap((gap) => cut(gap, ledgersPerRange));
      await store.delete(transaction, queuedRanges, { from_ledger: { gte: from }, to_ledger: { lte: to } });
      await store.upsert(
        transaction,
        queuedRanges,
        ranges.map((range) => ({ from_ledger: range.from, to_ledger: range.to })),
      );
      // Sent before the commit: a job without its row does no harm, but a row without its job would be waited for.
      await queue.send(ranges.map((range) => ({ ...range, timeoutSeconds })));
      return ranges;
    });
  } finally {
    await queue.close();
  }
}

/** Starts a new database with these ledgers as a gap behind its cursor. */
async function beginAfter(host: Host, source: Source, { from, to, signal }: BackfillOptions): Promise<void> {
  requireScope(host);
  try {
    await lead(host, { source, signal, isFinite: true, patienceMs: 0 }, async ({ writer, appender }) => {
      const extent = await source.extent(signal);
      await bind(host, writer, extent, { from, to });
      if (!writer.isBound)
        throw new StarwakeError(
          'empty_source',
          `The source ${source.name} holds no ledgers. Check --lake or --rpc.`,
        );
      await appender.skipTo(Math.min(to, writer.log.chain_tip_ledger));
    });
  } catch (error) {
    if (!isStarwakeError(error) || error.code !== 'ingester_running') throw error;
    throw new StarwakeError(
      error.code,
      'The process that is ingesting has not reached its source yet. Run this again once it has.',
    );
  }
}

/** At multiples of the size, so that the same ledgers always give the same ranges. */
function cut({ from, to }: LedgerRange, size: number): LedgerRange[] {
  const ranges: LedgerRange[] = [];
  for (let start = from - (from % size); start <= to; start += size) {
    ranges.push({ from: Math.max(from, start), to: Math.min(to, start + size - 1) });
  }
  return ranges;
}
