import type { ArchiveSettings } from '../config/config.js';
import { entryChanges, ledgerTransactions, type LogState } from '../db/core-tables.js';
import type { Store } from '../db/store.js';
import { readTransactions } from '../log/transactions.js';
import { events } from '../plugin/log-tables.js';
import { firstEventId } from '../stellar/event-id.js';

const DAY_MS = 86_400_000;
const LEDGERS_PER_DAY = 17_280;
/** About an hour. */
const LEDGERS_PER_WRITE = 720;

/** How many ledgers a running indexer lets gather before it writes them. */
export function ledgersPerWrite({ afterDays, afterLedgers }: ArchiveSettings): number {
  return Math.max(1, Math.min(LEDGERS_PER_WRITE, afterLedgers ?? Math.floor(afterDays * LEDGERS_PER_DAY)));
}

/** The last ledger that is old enough for the archive. Below `from`, it only says that `from` is not. */
export async function horizonOf(
  store: Store,
  log: LogState,
  settings: ArchiveSettings,
  from: number,
): Promise<number> {
  const cursor = log.last_processed_ledger;
  if (settings.afterLedgers !== undefined) return cursor - settings.afterLedgers;
  const cutoff = Date.now() - settings.afterDays * DAY_MS;
  const { mark } = log;
  // A ledger is no younger than any later one whose time is known.
  const isOld = async (ledger: number): Promise<boolean> =>
    (mark !== null && mark.ledger >= ledger && mark.closeTime * 1000 <= cutoff) ||
    (await firstTimeFrom(store, ledger)) <= cutoff;

  if (from > cursor || !(await isOld(from))) return from - 1;
  let [low, high] = [from, cursor];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (await isOld(middle)) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** When the first input at or after a ledger closed. */
async function firstTimeFrom(store: Store, from: number): Promise<number> {
  const later = { where: { ledger: { gte: from } }, limit: 1 };
  const [event] = (
    await store.table(events).list({ where: { event_id: { gte: firstEventId(from) } }, limit: 1 })
  ).data;
  const [change] = (await store.table(entryChanges).list(later)).data;
  const [packed] = (await store.table(ledgerTransactions).list({ ...later, select: ['ledger'] })).data;
  const [transaction] = packed
    ? await readTransactions(store.reader, { from: packed.ledger, to: packed.ledger })
    : [];
  return Math.min(
    event?.ledger_closed_at.getTime() ?? Infinity,
    change?.ledger_closed_at.getTime() ?? Infinity,
    transaction ? Date.parse(transaction.closedAt) : Infinity,
  );
}
