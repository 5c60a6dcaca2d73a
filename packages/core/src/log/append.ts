import { memoised } from '../base/collections.js';
import type { Json } from '../base/json.js';
import { entryChanges, lateEnrichments } from '../db/core-tables.js';
import { quote } from '../db/sql/expressions.js';
import { bulkColumns, type Store, type Transaction } from '../db/store.js';
import { contractActivity, events } from '../plugin/log-tables.js';
import type { DecodedValue } from '../stellar/decoded-value.js';
import type { DecodedEvent } from '../stellar/events.js';
import type { RawEntryChange } from '../stellar/source.js';
import { codecOf } from '../tables/codec.js';
import type { Row } from '../tables/table.js';
import type { Stored } from '../tables/values.js';
import { indexAddresses } from './address-index.js';

const columns = bulkColumns(events);
const IDS_PER_STATEMENT = 5000;

/** An event on its way into the log. */
export interface LogRow {
  readonly event: DecodedEvent;
  readonly backfilled: boolean;
  /** As it is stored. */
  enriched: Stored;
}

function jsonOf(decoded: DecodedValue | null | undefined, base64: string): string {
  return decoded ? decoded.json : JSON.stringify({ _xdr: base64 });
}

/** Events before `liveFrom` are marked as backfilled. */
export function toLogRows(decoded: readonly DecodedEvent[], liveFrom: number): LogRow[] {
  return decoded.map((event) => ({ event, backfilled: event.raw.ledger < liveFrom, enriched: null }));
}

const storedTime = memoised(4, (closedAt: string) => new Date(closedAt).toISOString());

/** Written out, in the order of the `events` columns, since every event passes through here. */
export function valuesOf(
  { event, backfilled, enriched }: LogRow,
  seq = 0,
  now = new Date().toISOString(),
): Stored[] {
  const { raw } = event;
  let [topics, decoded] = ['', ''];
  for (let position = 0; position < raw.topics.length; position++) {
    const topic = event.topics[position];
    const base64 = raw.topics[position] as string;
    const comma = position > 0 ? ',' : '';
    topics += comma + (topic?.rawJson ?? JSON.stringify(base64));
    decoded += comma + jsonOf(topic, base64);
  }
  return [
    raw.id,
    raw.contractId,
    raw.ledger,
    storedTime(raw.closedAt),
    raw.type,
    `[${topics}]`,
    `[${decoded}]`,
    event.name,
    raw.value,
    jsonOf(event.body, raw.value),
    enriched,
    raw.txHash,
    raw.inSuccessfulCall ? 1 : 0,
    raw.id,
    event.undecodable ? 1 : 0,
    backfilled ? 1 : 0,
    seq,
    now,
  ];
}

export function setEnriched(row: LogRow, enriched: Json): void {
  row.enriched = codecOf(events).encodeValue('enriched', enriched);
}

/** Changes `enriched` of stored events, and notes which, for the streams that have passed them. */
export function enrichLate(
  store: Store,
  values: readonly { readonly eventId: string; readonly enriched: Json }[],
  prepare: (transaction: Transaction) => Promise<void>,
): Promise<void> {
  return store.writeLog(async (transaction, log, update) => {
    await prepare(transaction);
    const rows: Row<typeof lateEnrichments>[] = [];
    let number = log.last_enrichment;
    for (const [event_id, enriched] of new Map(values.map((value) => [value.eventId, value.enriched]))) {
      const [found] = await transaction(events.name)
        .where({ event_id })
        .update({ enriched: codecOf(events).encodeValue('enriched', enriched) })
        .returning<{ ledger: number }[]>('ledger');
      if (found) rows.push({ event_id, ledger: Number(found.ledger), number: ++number });
    }
    await store.upsert(transaction, lateEnrichments, rows);
    update({ last_enrichment: number });
  });
}

/** The caller holds the cursor's row, and stores the new `last_seq` in it. */
export async function appendEvents(
  store: Store,
  transaction: Transaction,
  rows: readonly LogRow[],
  lastSeq: number,
): Promise<void> {
  if (rows.length === 0) return;
  const now = new Date().toISOString();
  // Made as they are sent, so that the garbage collector never has to move them.
  function* values(): Generator<Stored[]> {
    let seq = lastSeq;
    for (const row of rows) yield valuesOf(row, ++seq, now);
  }
  await store.driver.insert(transaction, { table: events.name, columns, rows: values() });
  await indexAddresses(store, transaction, rows, lastSeq + 1);
  await countActivity(store, transaction, rows);
}

export async function countActivity(
  store: Store,
  transaction: Transaction,
  rows: readonly LogRow[],
): Promise<void> {
  const counts = new Map<string, Row<typeof contractActivity>>();
  for (const { event } of rows) {
    const { contractId, ledger } = event.raw;
    const count = counts.get(contractId);
    if (count) {
      count.event_count++;
      count.last_seen_ledger = ledger;
    } else {
      counts.set(contractId, {
        contract_id: contractId,
        event_count: 1,
        first_seen_ledger: ledger,
        last_seen_ledger: ledger,
      });
    }
  }
  const contracts = [...counts.keys()];
  for (let start = 0; start < contracts.length; start += IDS_PER_STATEMENT) {
    const some = contracts.slice(start, start + IDS_PER_STATEMENT);
    for (const old of await store.rows(contractActivity, { contract_id: { in: some } }, transaction)) {
      const count = counts.get(old.contract_id) as typeof old;
      count.event_count += old.event_count;
      count.first_seen_ledger = Math.min(count.first_seen_ledger, old.first_seen_ledger);
      count.last_seen_ledger = Math.max(count.last_seen_ledger, old.last_seen_ledger);
    }
  }
  await store.upsert(transaction, contractActivity, [...counts.values()]);
}

export async function appendChanges(
  store: Store,
  transaction: Transaction,
  changes: readonly RawEntryChange[],
): Promise<void> {
  const rows = changes.map(({ ledger, key, contractId, type, closedAt, entry, created }) => ({
    ledger,
    key,
    contract_id: contractId,
    entry_type: type,
    ledger_closed_at: new Date(closedAt),
    entry,
    created,
  }));
  await store.upsert(transaction, entryChanges, rows);
}

/** Leaves out the events that the log already has. */
export async function withoutHeld(transaction: Transaction, rows: readonly LogRow[]): Promise<LogRow[]> {
  const held = new Set<string>();
  for (let start = 0; start < rows.length; start += IDS_PER_STATEMENT) {
    const ids = rows.slice(start, start + IDS_PER_STATEMENT).map(({ event }) => event.raw.id);
    for (const id of await transaction(events.name).whereIn('event_id', ids).pluck<string[]>('event_id'))
      held.add(id);
  }
  return rows.filter(({ event }) => !held.has(event.raw.id));
}

/** Left out of the migration, so that a first backfill can build them once it is done. */
export function logIndexSql(store: Store): string[] {
  const index = (name: string, definition: string): string =>
    `create index if not exists ${quote(`idx_events_${name}`)} on events ${definition}`;
  return [
    index('contract_ledger', '(contract_id, ledger desc)'),
    index('name', '(contract_id, event_name)'),
    index('tx_hash', '(tx_hash)'),
    'create index if not exists idx_event_addresses_key on event_addresses (key, ledger)',
    'create index if not exists idx_event_addresses_ledger on event_addresses (ledger)',
    ...(store.dialect === 'postgres' ? [index('decoded_value', 'using gin (decoded_value)')] : []),
  ];
}
