import { codecOf } from '../tables/codec.js';
import type { LogState } from './core-tables.js';
import { contractActivity, events, type StoredEvent } from './events-table.js';
import { markStale } from './history.js';
import { appendEvents, type LogRow, withoutHeld } from './log-writer.js';
import type { Store, Transaction } from './store.js';

/** How the log differs from a source. */
export interface Differences {
  readonly missing: LogRow[];
  /** As the source has them. */
  readonly altered: LogRow[];
  readonly extra: StoredEvent[];
}

const OURS = ['enriched', 'backfilled', 'seq', 'created_at'];

/** The columns of `events` that follow from the chain alone. */
export const SOURCED_COLUMNS = Object.keys(events.columns).filter(
  (name) => !OURS.includes(name),
) as (keyof StoredEvent)[];

/**
 * Corrects rows in place, so that they keep their `seq` and alert no one, and marks the plugins that
 * follow them as stale. The caller holds the cursor's row, and writes the result to it.
 */
export async function repairLog(
  store: Store,
  transaction: Transaction,
  log: LogState,
  { missing, altered, extra }: Differences,
): Promise<Partial<LogState>> {
  const touched = [...missing, ...altered].map(({ event }) => ({
    contractId: event.raw.contractId,
    ledger: event.raw.ledger,
  }));
  for (const { event, values } of altered) {
    const event_id = event.raw.id;
    const before = await store.table(events, transaction).get({ event_id });
    if (before) touched.push({ contractId: before.contract_id, ledger: event.raw.ledger });
    const row = codecOf(events).named(values);
    await transaction(events.name)
      .where({ event_id })
      .update(Object.fromEntries([...SOURCED_COLUMNS, 'enriched'].map((name) => [name, row[name]])));
  }
  for (const { event_id, contract_id, ledger } of extra) {
    await store.delete(transaction, events, { event_id });
    touched.push({ contractId: contract_id, ledger });
  }
  const added = await withoutHeld(transaction, missing);
  await appendEvents(store, transaction, added, log.last_seq);
  for (const contract of new Set(touched.map(({ contractId }) => contractId)))
    await recount(store, transaction, contract);
  // A plugin waits before a hole, but may have read these rows in a step that it has yet to commit.
  await markStale(store, transaction, touched, true);
  return { last_seq: log.last_seq + added.length };
}

async function recount(store: Store, transaction: Transaction, contract_id: string): Promise<void> {
  await store.delete(transaction, contractActivity, { contract_id });
  await transaction.raw(
    `insert into contract_activity (contract_id, event_count, first_seen_ledger, last_seen_ledger)
     select contract_id, count(*), min(ledger), max(ledger) from events where contract_id = ? group by contract_id`,
    [contract_id],
  );
}
