import { isStarwakeError, StarwakeError } from '../base/errors.js';
import type { Host, RunOptions } from '../host/host.js';
import { enrich } from '../ingest/batch-hooks.js';
import { readBatches } from '../ingest/batches.js';
import { checkSource } from '../ingest/network-guard.js';
import { lead } from '../leader/lease.js';
import { Scheduler } from '../leader/scheduler.js';
import { repairLog } from '../log/history.js';
import { intersectRanges, type LedgerRange, subtractRanges } from '../stellar/ranges.js';
import type { Source } from '../stellar/source.js';
import { compare, type Difference, listDifferences, withoutOverlap } from './compare.js';
import { damagedFiles, refetch } from './mend-archive.js';
import { undoneBy } from './sync.js';

export interface VerifyOptions extends RunOptions, Partial<LedgerRange> {
  readonly repair: boolean;
  onDifference(difference: Difference): void;
}

export interface VerifyResult {
  /** How many of the source's events were compared. */
  readonly compared: number;
  readonly comparedTransactions: number;
  /** Ledgers that were asked for, but that the log or the source does not hold. */
  readonly unchecked: readonly LedgerRange[];
  /** After a repair: a sentence for each plugin whose tables do not reflect it yet. */
  readonly undone: readonly string[];
}

/** Compares the log with a source, and with `repair` makes it agree. */
export async function verify(host: Host, source: Source, options: VerifyOptions): Promise<VerifyResult> {
  const { store } = host;
  const { signal } = options;
  const log = await store.logState();
  if (log.passphrase === null)
    throw new StarwakeError('no_database', 'The database holds no ledgers yet. Run "starwake sync" first.');
  const extent = await source.extent(signal);
  checkSource(log, extent);
  const coverage = await host.reader.coverage(log);
  const asked = { from: options.from ?? coverage.window.from, to: options.to ?? coverage.window.to };

  const unreadable: LedgerRange[] = [];
  for (const { file, fault } of await damagedFiles(host, asked, signal)) {
    options.onDifference({
      kind: fault === 'is missing' ? 'missing' : 'altered',
      input: `file ${file.name}`,
    });
    if (!options.repair || !(await refetch(host, source, file, signal))) unreadable.push(file);
  }
  const comparable = intersectRanges(asked, extent.ranges).flatMap((range) =>
    subtractRanges(range, unreadable),
  );

  const checked: LedgerRange[] = [];
  let [compared, comparedTransactions] = [0, 0];
  let isRepaired = false;
  for (const { wanted, ...held } of withoutOverlap([
    ...coverage.held('events'),
    ...coverage.held('transactions'),
  ])) {
    for (const range of intersectRanges(held, comparable)) {
      await readBatches(source, { ...range, wanted, liveFrom: Infinity, signal }, async (batch, onWrite) => {
        void onWrite();
        const differences = await compare(host.reader, batch);
        const found = listDifferences(differences);
        found.forEach((difference) => options.onDifference(difference));
        if (options.repair && found.length > 0) {
          await enrich(host, batch, signal);
          await store.writeLog(async (transaction, stored, update) =>
            update(await repairLog(store, transaction, stored, differences)),
          );
          isRepaired = true;
        }
        compared += batch.events.length;
        comparedTransactions += batch.transactions.length;
        if (batch.held === wanted) checked.push({ from: batch.from, to: batch.to });
        options.onProgress?.({
          subject: 'log',
          ledger: batch.to,
          target: asked.to,
          events: batch.events.length,
        });
        return true;
      });
    }
  }
  return {
    compared,
    comparedTransactions,
    unchecked: subtractRanges(asked, checked),
    undone: isRepaired ? await rebuildStale(host, options) : [],
  };
}

/** A running ingester notices stale plugins by itself. */
async function rebuildStale(host: Host, options: RunOptions): Promise<string[]> {
  try {
    await lead(host, { ...options, source: null, isFinite: true, patienceMs: 0 }, async (term) =>
      (await Scheduler.open(term)).settleTables(),
    );
  } catch (error) {
    if (isStarwakeError(error) && error.code === 'ingester_running') return [];
    throw error;
  }
  const { plugins, log } = await host.database.status();
  return plugins.flatMap((plugin) =>
    plugin.state === 'unconfigured' && plugin.stale
      ? `The plugin ${plugin.name} is not in this config. It rebuilds when it next runs.`
      : (undoneBy(plugin, log?.cursor ?? 0) ?? []),
  );
}
