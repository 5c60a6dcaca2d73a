import { membershipOf } from '../chain/scope.js';
import type { Host } from '../host/host.js';
import { type Batch, readBatches } from '../runtime/batches.js';
import { enrich } from '../runtime/enrich.js';
import type { RunOptions } from '../runtime/indexer.js';
import type { Source } from '../sources/source.js';
import type { ContractRange } from '../status.js';
import { addHistory } from '../store/history.js';
import type { EntryCoverage } from '../store/holdings.js';
import type { LogWrite } from '../store/store.js';

export interface FetchOptions extends RunOptions {
  readonly entries: readonly EntryCoverage[];
  commit<Result>(work: LogWrite<Result>): Promise<Result>;
  /** Called once the log holds this batch. False ends the fetch there. */
  goesOn(batch: Batch): boolean;
}

/** Reads a gap from the source into the log. It ends early where the source does. */
export function fetchHistory(
  host: Host,
  source: Source,
  gap: ContractRange,
  options: FetchOptions,
): Promise<void> {
  const { signal } = options;
  const entries = options.entries.map(({ kind, contracts }) => ({
    kind,
    contracts: contracts === 'all' ? gap.contracts : contracts.filter(membershipOf(gap.contracts)),
  }));
  return readBatches(source, { ...gap, entries, liveFrom: Infinity, signal }, async (batch) => {
    await host.notice(
      'batch',
      signal,
      Object.freeze({ from: batch.from, to: batch.to, events: batch.events }),
    );
    await enrich(host, batch, signal);
    const commit = await options.commit(async (transaction, log, update) => {
      const { added, counts } = await addHistory(host.store, transaction, log, batch);
      update(counts);
      return { events: added.map(({ event }) => event.raw), cursor: log.last_processed_ledger, plugins: [] };
    });
    await host.notice('afterCommit', undefined, commit);
    options.onProgress?.({ subject: 'log', ledger: batch.to, target: gap.to, events: batch.events.length });
    return options.goesOn(batch);
  });
}
