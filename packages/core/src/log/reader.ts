import type { Knex } from 'knex';
import { formatTime } from '../base/json.js';
import { entryChanges, type LogState } from '../db/core-tables.js';
import type { Store } from '../db/store.js';
import { events, type StoredEvent } from '../plugin/log-tables.js';
import { firstEventId, OPERATION_LENGTH } from '../stellar/event-id.js';
import type { LedgerRange } from '../stellar/ranges.js';
import type { Selection } from '../stellar/selectors.js';
import type { CodeRun, RawEntryChange, RawEvent, RawTransaction } from '../stellar/source.js';
import type { Row } from '../tables/table.js';
import { readRuns } from './code-runs.js';
import { Coverage } from './coverage.js';
import { eventRows } from './event-rows.js';
import { endOfStep, type StepInputs } from './steps.js';
import { readTransactions } from './transactions.js';

interface RawRow {
  event_id: string;
  contract_id: string;
  event_type: RawEvent['type'];
  ledger: number;
  /** Seconds on Postgres, whose driver would parse a date for every row. */
  ledger_closed_at: string | number;
  tx_hash: string;
  in_successful_call: boolean | number;
  topics: string | string[];
  value: string;
}

const RAW_COLUMNS: readonly (keyof RawRow)[] = [
  'event_id',
  'contract_id',
  'event_type',
  'ledger',
  'tx_hash',
  'in_successful_call',
  'topics',
  'value',
];

function timeOf(stored: RawRow['ledger_closed_at']): Date {
  return new Date(typeof stored === 'number' ? Math.round(stored * 1000) : stored);
}

/** Narrows these rows to the operations that have an event of one of these names. */
function keepOperationsWith(
  rows: Knex.QueryBuilder,
  names: readonly string[],
  { dialect, driver }: Store,
): void {
  const operation = `substr(event_id, 1, ${OPERATION_LENGTH})`;
  const named = rows.clone().whereIn('event_name', names);
  // An object is made once, whereas Postgres may turn `in` into a loop over every pair of rows.
  const [selected, test] =
    dialect === 'postgres'
      ? [`jsonb_object_agg(${operation}, true)`, `jsonb_exists(?, ${operation})`]
      : [operation, `${operation} in ?`];
  rows.where(
    (either) =>
      void either.whereIn('event_name', names).orWhereRaw(test, [named.select(driver.reader.raw(selected))]),
  );
}

/** The reads of the log for handlers, sinks and `verify`, in the database. `TieredReader` adds the archive. */
export class LogReader {
  constructor(protected readonly store: Store) {}

  /** Pass a `log` that was read first, or an open range would seem to reach further than it does. */
  async coverage(log?: LogState): Promise<Coverage> {
    return Coverage.load(this.store, log ?? (await this.store.logState()));
  }

  /** The last ledger of a step of bounded size that begins this range. */
  endOfStep(range: LedgerRange, inputs: StepInputs): Promise<number> {
    return endOfStep(this.store, range, inputs);
  }

  /**
   * At least the selected events, in chain order. With `names`, only the operations that have an event of such
   * a name, but those whole.
   */
  async events(range: LedgerRange, selection: Selection, names?: readonly string[]): Promise<RawEvent[]> {
    const { reader } = this.store.driver;
    const rows = eventRows(reader, range, selection);
    if (names) keepOperationsWith(rows, names, this.store);
    const query = rows.orderBy('event_id');
    const isPostgres = this.store.dialect === 'postgres';
    const time = isPostgres ? "date_part('epoch', ledger_closed_at) as ledger_closed_at" : 'ledger_closed_at';
    let closed = { ledger: 0, at: '' };
    return (await query.select<RawRow[]>([...RAW_COLUMNS, reader.raw(time)])).map((row) => {
      if (row.ledger !== closed.ledger)
        closed = { ledger: row.ledger, at: formatTime(timeOf(row.ledger_closed_at)) };
      return {
        id: row.event_id,
        contractId: row.contract_id,
        type: row.event_type,
        ledger: row.ledger,
        closedAt: closed.at,
        txHash: row.tx_hash,
        inSuccessfulCall: Boolean(row.in_successful_call),
        topics: typeof row.topics === 'string' ? (JSON.parse(row.topics) as string[]) : row.topics,
        value: row.value,
      };
    });
  }

  /** In ledger and key order. */
  async changes({ from, to }: LedgerRange): Promise<RawEntryChange[]> {
    return (await this.store.rows(entryChanges, { ledger: { gte: from, lte: to } })).map(toRawChange);
  }

  /** In chain order. */
  transactions(range: LedgerRange): Promise<RawTransaction[]> {
    return readTransactions(this.store.driver.reader, range);
  }

  runs(range: LedgerRange): Promise<CodeRun[]> {
    return readRuns(this.store, range);
  }

  /** The last change of one entry up to a ledger. */
  async lastChange(key: string, ledger: number): Promise<RawEntryChange | undefined> {
    const where = { key, ledger: { lte: ledger } };
    const { data } = await this.store.table(entryChanges).list({ where, order: ['-ledger'], limit: 1 });
    return data.map(toRawChange)[0];
  }

  /** Whole rows, in chain order. */
  storedEvents({ from, to }: LedgerRange): AsyncIterable<StoredEvent> {
    return this.store
      .table(events)
      .scan({ where: { event_id: { gte: firstEventId(from), lt: firstEventId(to + 1) } } });
  }

  /** Whole rows, in commit order. */
  async committedAfter(seq: number, limit: number): Promise<StoredEvent[]> {
    return (await this.store.table(events).list({ where: { seq: { gt: seq } }, order: ['seq'], limit })).data;
  }

  /** Whether an event from before `ledger` was committed after `seq`. */
  async hasOlderEvent(seq: number, ledger: number): Promise<boolean> {
    const query = this.store
      .table(events)
      .query({ seq: { gt: seq }, event_id: { lt: firstEventId(ledger) } });
    return (await query.first('seq')) !== undefined;
  }
}

export function toRawEvent(row: StoredEvent): RawEvent {
  return {
    id: row.event_id,
    contractId: row.contract_id,
    type: row.event_type,
    ledger: row.ledger,
    closedAt: formatTime(row.ledger_closed_at),
    txHash: row.tx_hash,
    inSuccessfulCall: row.in_successful_call,
    topics: row.topics,
    value: row.value,
  };
}

function toRawChange(row: Row<typeof entryChanges>): RawEntryChange {
  return {
    ledger: row.ledger,
    closedAt: formatTime(row.ledger_closed_at),
    contractId: row.contract_id,
    type: row.entry_type,
    key: row.key,
    entry: row.entry,
    ...(row.created && { created: true }),
  };
}
