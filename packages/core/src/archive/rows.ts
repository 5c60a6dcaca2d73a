// The columns of each kind of file, and the way between their rows and the log's.

import { formatTime, type Json } from '../base/json.js';
import type { ArchiveKind } from '../db/archive-tables.js';
import type { StoredEvent } from '../plugin/log-tables.js';
import { addressesInTopics } from '../stellar/addresses.js';
import type { CodeRun, EntryType, RawEntryChange, RawEvent, RawTransaction } from '../stellar/source.js';
import type { ParquetColumn } from './parquet.js';

interface Timed {
  readonly ledger: number;
  readonly ledger_closed_at: number;
}

type AsText = 'decoded_topics' | 'decoded_value' | 'enriched';

export interface EventRow extends Timed, Omit<StoredEvent, keyof Timed | AsText | 'created_at'> {
  readonly decoded_topics: string;
  readonly decoded_value: string;
  readonly enriched: string | null;
  readonly created_at: number;
  /** `[topics, value]` as JSON, if a source gave text that no bytes would give back as base64. */
  readonly verbatim: string | null;
}

interface EntryRow extends Timed {
  readonly key: string;
  readonly contract_id: string;
  readonly entry_type: EntryType;
  readonly entry: string | null;
  readonly created: boolean;
}

interface TransactionRow
  extends Timed, Pick<RawTransaction, 'envelope' | 'result' | 'trace' | 'contracts' | 'addresses'> {
  readonly tx_index: number;
  readonly tx_hash: string;
  readonly fee_charged: string;
  readonly return_value: string | null;
  readonly event_count: number;
}

interface RunRow {
  readonly ledger: number;
  readonly tx_hash: string;
  readonly contract_id: string;
  readonly wasm: string | null;
}

export interface Rows {
  events: EventRow;
  entries: EntryRow;
  transactions: TransactionRow;
  runs: RunRow;
}

export interface Layout<Row> {
  readonly columns: readonly (ParquetColumn & { readonly name: keyof Row })[];
  /** Unique among a kind's rows. Its order as text is chain order. */
  idOf(row: Row): string;
  /** The terms by which the key index finds its row group. */
  termsOf?(row: Row): string[];
}

const ledger = { name: 'ledger', type: 'int32' } as const;
const closedAt = { name: 'ledger_closed_at', type: 'milliseconds' } as const;
const contract = { name: 'contract_id', type: 'text' } as const;
const txHash = { name: 'tx_hash', type: 'text' } as const;

function padded(number: number): string {
  return String(number).padStart(10, '0');
}

export const term = {
  contract: (id: string): string => `contract ${id}`,
  name: (name: string): string => `name ${name}`,
  address: (address: string): string => `address ${address}`,
  transaction: (hash: string): string => `transaction ${hash}`,
  entry: (key: string): string => `entry ${key}`,
};

export const layouts: { readonly [Kind in ArchiveKind]: Layout<Rows[Kind]> } = {
  events: {
    columns: [
      { name: 'event_id', type: 'text', encoding: 'DELTA_BYTE_ARRAY' },
      contract,
      ledger,
      closedAt,
      { name: 'event_type', type: 'text' },
      { name: 'topics', type: 'base64', isList: true },
      { name: 'decoded_topics', type: 'text' },
      { name: 'event_name', type: 'text', isNullable: true },
      { name: 'value', type: 'base64' },
      { name: 'decoded_value', type: 'text' },
      { name: 'enriched', type: 'text', isNullable: true },
      txHash,
      { name: 'in_successful_call', type: 'boolean' },
      { name: 'paging_token', type: 'text', encoding: 'DELTA_BYTE_ARRAY' },
      { name: 'undecodable', type: 'boolean' },
      { name: 'backfilled', type: 'boolean' },
      { name: 'seq', type: 'int64', encoding: 'DELTA_BINARY_PACKED' },
      { name: 'created_at', type: 'milliseconds' },
      { name: 'verbatim', type: 'text', isNullable: true },
    ],
    idOf: (row) => row.event_id,
    termsOf: (row) => [
      term.contract(row.contract_id),
      term.transaction(row.tx_hash),
      ...(row.event_name === null ? [] : [term.name(row.event_name)]),
      ...addressesInTopics(row.topics).map(term.address),
    ],
  },
  entries: {
    columns: [
      ledger,
      { name: 'key', type: 'base64' },
      contract,
      { name: 'entry_type', type: 'text' },
      closedAt,
      { name: 'entry', type: 'base64', isNullable: true },
      { name: 'created', type: 'boolean' },
    ],
    idOf: (row) => `${padded(row.ledger)} ${row.key}`,
    termsOf: (row) => [term.entry(row.key)],
  },
  transactions: {
    columns: [
      ledger,
      closedAt,
      { name: 'tx_index', type: 'int32' },
      txHash,
      { name: 'envelope', type: 'base64' },
      { name: 'result', type: 'base64' },
      { name: 'fee_charged', type: 'digits' },
      { name: 'return_value', type: 'base64', isNullable: true },
      { name: 'trace', type: 'base64', isList: true, isNullable: true },
      { name: 'event_count', type: 'int32' },
      { name: 'contracts', type: 'text', isList: true },
      { name: 'addresses', type: 'text', isList: true },
    ],
    idOf: (row) => `${padded(row.ledger)} ${padded(row.tx_index)}`,
  },
  runs: {
    columns: [ledger, txHash, contract, { name: 'wasm', type: 'text' }],
    idOf: (row) => `${padded(row.ledger)} ${row.tx_hash} ${row.contract_id}`,
  },
};

/** Both lists in chain order, each row once. Where both have it, the database's is the newer. */
export function mergeTiers<Row>(
  recent: readonly Row[],
  archived: readonly Row[],
  idOf: (row: Row) => string,
): Row[] {
  if (recent.length === 0 || archived.length === 0) return [...recent, ...archived];
  const byId = new Map([...archived, ...recent].map((row) => [idOf(row), row]));
  return [...byId.keys()].sort().map((id) => byId.get(id) as Row);
}

function canonical(base64: string): string {
  return Buffer.from(base64, 'base64').toString('base64');
}

export function fromStoredEvent(event: StoredEvent): EventRow {
  const [topics, value] = [event.topics.map(canonical), canonical(event.value)];
  const isRegular = value === event.value && topics.every((topic, at) => topic === event.topics[at]);
  return {
    verbatim: isRegular ? null : JSON.stringify([event.topics, event.value]),
    ...event,
    topics,
    value,
    ledger_closed_at: event.ledger_closed_at.getTime(),
    decoded_topics: JSON.stringify(event.decoded_topics),
    decoded_value: JSON.stringify(event.decoded_value),
    enriched: event.enriched === null ? null : JSON.stringify(event.enriched),
    created_at: event.created_at.getTime(),
  };
}

function xdrOf({ topics, value, verbatim }: RawEventRow): readonly [readonly string[], string] {
  return verbatim === null ? [topics, value] : (JSON.parse(verbatim) as [string[], string]);
}

export function toStoredEvent(row: EventRow): StoredEvent {
  const [topics, value] = xdrOf(row);
  return {
    event_id: row.event_id,
    contract_id: row.contract_id,
    ledger: row.ledger,
    ledger_closed_at: new Date(row.ledger_closed_at),
    event_type: row.event_type,
    topics,
    decoded_topics: JSON.parse(row.decoded_topics) as Json[],
    event_name: row.event_name,
    value,
    decoded_value: JSON.parse(row.decoded_value) as Json,
    enriched: JSON.parse(row.enriched ?? 'null') as Json,
    tx_hash: row.tx_hash,
    in_successful_call: row.in_successful_call,
    paging_token: row.paging_token,
    undecodable: row.undecodable,
    backfilled: row.backfilled,
    seq: row.seq,
    created_at: new Date(row.created_at),
  };
}

/** All that a replay reads of an event. */
export const RAW_EVENT_COLUMNS = [
  'event_id',
  'contract_id',
  'ledger',
  'ledger_closed_at',
  'event_type',
  'topics',
  'event_name',
  'value',
  'tx_hash',
  'in_successful_call',
  'verbatim',
] as const;

export type RawEventRow = Pick<EventRow, (typeof RAW_EVENT_COLUMNS)[number]>;

function closeTimeOf({ ledger_closed_at }: Timed): string {
  return formatTime(new Date(ledger_closed_at));
}

export function toRawEvent(row: RawEventRow): RawEvent {
  const [topics, value] = xdrOf(row);
  return {
    id: row.event_id,
    contractId: row.contract_id,
    type: row.event_type,
    ledger: row.ledger,
    closedAt: closeTimeOf(row),
    txHash: row.tx_hash,
    inSuccessfulCall: row.in_successful_call,
    topics,
    value,
  };
}

export function fromRawChange(change: RawEntryChange): EntryRow {
  return {
    ledger: change.ledger,
    key: change.key,
    contract_id: change.contractId,
    entry_type: change.type,
    ledger_closed_at: Date.parse(change.closedAt),
    entry: change.entry,
    created: change.created ?? false,
  };
}

export function toRawChange(row: EntryRow): RawEntryChange {
  return {
    ledger: row.ledger,
    closedAt: closeTimeOf(row),
    contractId: row.contract_id,
    type: row.entry_type,
    key: row.key,
    entry: row.entry,
    ...(row.created && { created: true }),
  };
}

export function fromRawTransaction(raw: RawTransaction): TransactionRow {
  return {
    ledger: raw.ledger,
    ledger_closed_at: Date.parse(raw.closedAt),
    tx_index: raw.index,
    tx_hash: raw.hash,
    envelope: raw.envelope,
    result: raw.result,
    fee_charged: raw.feeCharged,
    return_value: raw.returnValue,
    trace: raw.trace,
    event_count: raw.eventCount,
    contracts: raw.contracts,
    addresses: raw.addresses,
  };
}

export function toRawTransaction(row: TransactionRow): RawTransaction {
  return {
    ledger: row.ledger,
    closedAt: closeTimeOf(row),
    index: row.tx_index,
    hash: row.tx_hash,
    envelope: row.envelope,
    result: row.result,
    feeCharged: row.fee_charged,
    returnValue: row.return_value,
    trace: row.trace,
    eventCount: row.event_count,
    contracts: row.contracts,
    addresses: row.addresses,
  };
}

export function fromRun({ ledger, txHash, contractId, wasm }: CodeRun): RunRow {
  return { ledger, tx_hash: txHash, contract_id: contractId, wasm };
}

export function toRun({ ledger, tx_hash, contract_id, wasm }: RunRow): CodeRun {
  return { ledger, txHash: tx_hash, contractId: contract_id, wasm };
}
