// Searches the events of both tiers, within a bound for each.

import type { Archive } from '../archive/archive.js';
import { type Listing, overlaps } from '../archive/listing.js';
import { type EventRow, mergeTiers, term, toStoredEvent } from '../archive/rows.js';
import type { Store } from '../db/store.js';
import type { EventQuery, FoundEvents } from '../plugin/database.js';
import { events, type StoredEvent } from '../plugin/log-tables.js';
import { addressesInTopics, baseAddressOf } from '../stellar/addresses.js';
import { firstEventId, parseEventId } from '../stellar/event-id.js';
import type { LedgerRange } from '../stellar/ranges.js';
import { eventsOf, SEARCHED_EVENTS } from './address-index.js';

/** Ledger numbers are 31 bits in an event id. */
const LAST_LEDGER = 2 ** 31;
/** Each costs a request to the store, however few events it has. */
const SEARCHED_GROUPS = 16;

/** A search that its bound has ended goes on before a ledger's first id, and must not read that ledger again. */
function lastLedgerBefore(id = ''): number {
  const ledger = parseEventId(id)?.ledger ?? Infinity;
  return ledger < Infinity && id === firstEventId(ledger) ? ledger - 1 : ledger;
}

/** See `Database.findEvents`. */
export async function findEvents(store: Store, archive: Archive, query: EventQuery): Promise<FoundEvents> {
  const { limit, eventId, before } = query;
  const ledgerOf = (id = ''): number | undefined => parseEventId(id)?.ledger;
  const range = {
    from: Math.max(query.ledger?.gte ?? 0, ledgerOf(eventId) ?? 0),
    to: Math.min(query.ledger?.lte ?? LAST_LEDGER, ledgerOf(eventId) ?? Infinity, lastLedgerBefore(before)),
  };
  const recent = await searchDatabase(store, query, range);
  if (eventId !== undefined && (recent.found.length > 0 || !parseEventId(eventId))) return recent;
  // What lies below the database's part of the answer belongs to a later page.
  const from = recent.found[limit - 1]?.ledger ?? recent.stoppedAt ?? range.from;
  const archived = await archive.read((listing) => searchArchive(listing, query, { from, to: range.to }));
  if (!archived) return recent;
  const stoppedAt = archived.stoppedAt ?? recent.stoppedAt;
  const found = mergeTiers(recent.found.toReversed(), archived.found.reverse(), ({ event_id }) => event_id)
    .filter(({ ledger }) => ledger >= (stoppedAt ?? 0))
    .reverse();
  return found.length >= limit ? { found: found.slice(0, limit) } : { found, stoppedAt };
}

async function searchDatabase(
  store: Store,
  query: EventQuery,
  { from, to }: LedgerRange,
): Promise<FoundEvents> {
  const { contracts = [], address, txHash, eventId, before, name, limit, modify } = query;
  const log = store.table(events);
  const ledger = { gte: from, lte: to };
  const where = {
    contract_id: contracts.length > 0 ? { in: contracts } : undefined,
    tx_hash: txHash,
    event_name: name,
    and: [{ event_id: eventId }, { event_id: { lt: before } }],
  };
  if (address !== undefined) return eventsOf(store, address, { ledger, before, limit, where, modify });
  if (contracts.length === 1 || txHash !== undefined)
    return {
      found: (await log.list({ where: { ledger, ...where }, modify, order: ['-ledger'], limit })).data,
    };

  const ids = { gte: firstEventId(from), lt: firstEventId(to + 1) };
  const isScan =
    eventId === undefined && (contracts.length > 0 || name !== undefined || modify !== undefined);
  const newest = log.query({ event_id: ids }).orderBy('event_id', 'desc');
  const [beyond] = isScan ? await newest.offset(SEARCHED_EVENTS).limit(1).pluck<number[]>('ledger') : [];
  const event_id = { ...ids, gte: firstEventId(beyond ?? from) };
  const { data } = await log.list({ where: { event_id, ...where }, modify, order: ['-event_id'], limit });
  return { found: data, stoppedAt: data.length < limit ? beyond : undefined };
}

async function searchArchive(listing: Listing, query: EventQuery, range: LedgerRange): Promise<FoundEvents> {
  const { contracts = [], txHash, eventId, before, name, limit, matches } = query;
  const address = query.address && baseAddressOf(query.address);
  const isWanted = (row: EventRow): boolean =>
    (before === undefined || row.event_id < before) &&
    (eventId ?? row.event_id) === row.event_id &&
    (txHash ?? row.tx_hash) === row.tx_hash &&
    (name ?? row.event_name) === row.event_name &&
    (contracts.length === 0 || contracts.includes(row.contract_id)) &&
    (!address || addressesInTopics(row.topics).includes(address));
  // The filter that is likely to leave the fewest groups.
  const terms = [
    txHash === undefined ? [] : [term.transaction(txHash)],
    address ? [term.address(address)] : [],
    contracts.map(term.contract),
    name === undefined ? [] : [term.name(name)],
  ].find(({ length }) => length > 0);

  const found: StoredEvent[] = [];
  const searched = { groups: 0, events: 0, ledger: range.to + 1 };
  for await (const { file, mayMatch } of listing.search('events', range, terms)) {
    for (const group of (await listing.bucket.groupsOf(file)).toReversed()) {
      if (!overlaps(group, range) || !mayMatch(group)) continue;
      if (searched.groups++ >= SEARCHED_GROUPS || searched.events >= SEARCHED_EVENTS)
        return { found, stoppedAt: searched.ledger };
      for (const row of (await listing.rowsOf('events', group, range)).reverse()) {
        const event = isWanted(row) && toStoredEvent(row);
        if (event && (matches?.(event) ?? true) && found.push(event) === limit) return { found };
      }
      searched.events += group.rows;
      searched.ledger = group.from;
    }
  }
  return { found };
}

/** See `Database.firstLedgerFrom`. */
export async function firstLedgerFrom(store: Store, archive: Archive, time: number): Promise<number> {
  const recent = await firstInDatabase(store, time);
  const archived = await archive.read(async (listing) => {
    const hasLater = ({ times }: { times?: readonly [number, number] }): boolean => (times?.[1] ?? 0) >= time;
    const file = listing.files('events').find(hasLater);
    if (!file || (file.times?.[0] ?? 0) >= time) return file?.from;
    const group = (await listing.bucket.groupsOf(file)).find(hasLater);
    const rows =
      group && (await listing.rowsOf('events', group, group, ['event_id', 'ledger', 'ledger_closed_at']));
    return rows?.find((row) => row.ledger_closed_at >= time)?.ledger ?? (group?.to ?? file.to) + 1;
  });
  return Math.min(recent, archived ?? Infinity);
}

/** By bisection. */
async function firstInDatabase(store: Store, time: number): Promise<number> {
  const lastUpTo = async (ledger: number): Promise<StoredEvent | undefined> => {
    const where = { event_id: { lt: firstEventId(ledger + 1) } };
    return (await store.table(events).list({ where, order: ['-event_id'], limit: 1 })).data[0];
  };

  const newest = await lastUpTo(LAST_LEDGER);
  if (!newest || newest.ledger_closed_at.getTime() < time) return LAST_LEDGER;
  let [low, high] = [0, newest.ledger];
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    const event = await lastUpTo(middle);
    if (event && event.ledger_closed_at.getTime() >= time) high = event.ledger;
    else low = middle + 1;
  }
  return low;
}
