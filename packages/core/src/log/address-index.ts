// Which events name an address. A row stands for one address in one ledger, which takes a quarter of the rows
// that one for each topic would.

import { groupBy } from '../base/collections.js';
import { eventAddresses } from '../db/core-tables.js';
import { bulkColumns, type Store, type Transaction } from '../db/store.js';
import type { EventQuery, FoundEvents } from '../plugin/database.js';
import { events, type StoredEvent } from '../plugin/log-tables.js';
import { addressesInTopics, baseAddressOf } from '../stellar/addresses.js';
import { parseEventId } from '../stellar/event-id.js';
import type { DecodedEvent } from '../stellar/events.js';
import type { Where } from '../tables/queries.js';
import type { Stored } from '../tables/values.js';

type IndexRow = [key: string, ledger: number, seqs: string];

/** How many events one search looks at, but for the rest of the ledger in which it stops. */
export const SEARCHED_EVENTS = 100_000;
const LEDGERS_PER_STEP = 200;
const EVENTS_PER_STEP = 2000;

/** 35 bits of the key, which a muxed address spells as its base does. They lie past any vanity prefix. */
function addressKey(strkey: string): string {
  return strkey.slice(19, 26);
}

/** Takes events in ledger order, whose `seq`s count up from `seq`. */
export async function indexAddresses(
  store: Store,
  transaction: Transaction,
  added: readonly { readonly event: DecodedEvent }[],
  seq: number,
): Promise<void> {
  const rows: IndexRow[] = [];
  const latest = new Map<string, IndexRow>();
  for (const { event } of added) {
    const { ledger } = event.raw;
    for (const topic of event.topics) {
      if (topic?.type !== 'scvAddress') continue;
      const address = topic.value as string;
      const row = latest.get(address);
      if (row?.[1] === ledger) row[2] += `,${seq}`;
      else latest.set(address, rows[rows.push([addressKey(address), ledger, String(seq)]) - 1] as IndexRow);
    }
    seq++;
  }
  if (rows.length === 0) return;
  const bulk = { table: eventAddresses.name, columns: bulkColumns(eventAddresses), rows: rows as Stored[][] };
  await store.driver.insert(transaction, bulk);
}

/** The `seq`s of whole ledgers that may name the address, newest first, and the last ledger of them. */
async function nextCandidates(
  store: Store,
  key: string,
  ledger: { gte: number; lte: number },
  ledgers: number,
): Promise<{ seqs: number[]; reached: number } | undefined> {
  const index = store.table(eventAddresses);
  const newest = await index
    .query({ key, ledger })
    .orderBy('ledger', 'desc')
    .limit(ledgers)
    .pluck<number[]>('ledger');
  if (newest.length === 0) return undefined;
  // Read again by ledger, since history that came in parts gives a ledger several rows.
  const rows = await index
    .query({ key, ledger: { gte: newest.at(-1), lte: newest[0] } })
    .orderBy('ledger', 'desc')
    .select<{ ledger: number; seqs: string }[]>('ledger', 'seqs');
  const found = { seqs: [] as number[], reached: ledger.lte };
  for (const [reached, own] of groupBy(rows, (row) => row.ledger)) {
    if (found.seqs.length >= EVENTS_PER_STEP) break;
    found.seqs = found.seqs.concat(own.flatMap(({ seqs }) => seqs.split(',').map(Number)));
    found.reached = reached;
  }
  return found;
}

interface AddressQuery extends Pick<EventQuery, 'before' | 'limit' | 'modify'> {
  readonly ledger: { readonly gte: number; readonly lte: number };
  readonly where: Where<typeof events>;
}

/** The database's events with this address in a topic, newest first. */
export async function eventsOf(
  store: Store,
  given: string,
  { ledger, before, limit, where, modify }: AddressQuery,
): Promise<FoundEvents> {
  const address = baseAddressOf(given);
  const log = store.table(events);
  const found: StoredEvent[] = [];
  let lte = Math.min(ledger.lte, parseEventId(before ?? '')?.ledger ?? Infinity);
  for (let searched = 0; found.length < limit;) {
    if (searched >= SEARCHED_EVENTS) return { found, stoppedAt: lte + 1 };
    const ledgers = searched === 0 ? Math.min(limit, LEDGERS_PER_STEP) : LEDGERS_PER_STEP;
    const next = await nextCandidates(store, addressKey(address), { gte: ledger.gte, lte }, ledgers);
    if (!next) break;
    // The inner limit keeps a planner from walking another index, such as that of a busy contract.
    const candidates = store
      .reader(events.name)
      .whereRaw(`seq in (${next.seqs.join()})`)
      .limit(next.seqs.length);
    const query = log.query({ ...where, event_id: { lt: before } }).from(candidates.as(events.name));
    modify?.(query);
    for (const stored of (await query.orderBy('event_id', 'desc')) as Record<string, unknown>[]) {
      const event = log.decode(stored);
      if (addressesInTopics(event.topics).includes(address) && found.push(event) === limit) break;
    }
    searched += next.seqs.length;
    lte = next.reached - 1;
  }
  return { found };
}
