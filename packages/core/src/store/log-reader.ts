import type { Knex } from 'knex';
import { firstEventId, OPERATION_LENGTH, parseEventId } from '../chain/event-id.js';
import { membershipOf } from '../chain/scope.js';
import { formatTime } from '../json.js';
import type { LedgerRange } from '../plugin/hooks.js';
import type { RawEntryChange, RawEvent, Scope } from '../sources/source.js';
import { entryChanges } from './core-tables.js';
import { events } from './events-table.js';
import type { Store } from './store.js';

/** About how many rows of the log one step of a replay passes over. */
const ROWS_PER_STEP = 5000;
/** A longer list is cheaper to apply here than to send. */
const CONTRACTS_IN_SQL = 200;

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

/** The last ledger of a step of bounded size that begins this range. */
export async function endOfStep(store: Store, { from, to }: LedgerRange): Promise<number> {
  const { reader } = store.driver;
  const [id] = await reader(events.name)
    .where('event_id', '>=', firstEventId(from))
    .orderBy('event_id')
    .offset(ROWS_PER_STEP)
    .limit(1)
    .pluck<string[]>('event_id');
  const [ledger] = await reader(entryChanges.name)
    .where('ledger', '>=', from)
    .orderBy('ledger')
    .offset(ROWS_PER_STEP)
    .limit(1)
    .pluck<number[]>('ledger');
  return Math.min(to, parseEventId(id ?? '')?.ledger ?? to, ledger ?? to);
}

/** A window, since a planner may turn a subquery into a loop over every pair of rows. */
function ofOperationsWith(
  reader: Knex,
  rows: Knex.QueryBuilder,
  names: readonly string[],
): Knex.QueryBuilder {
  const isNamed = `event_name in (${names.map(() => '?').join()})`;
  const operation = `substr(event_id, 1, ${OPERATION_LENGTH})`;
  const count = `count(*) filter (where ${isNamed}) over (partition by ${operation}) as named`;
  return reader
    .from(rows.select([...RAW_COLUMNS, 'ledger_closed_at', reader.raw(count, names)]).as('counted'))
    .where('named', '>', 0);
}

/** In chain order. With `names`, only the operations that have an event of such a name, but those whole. */
export async function readEvents(
  store: Store,
  { from, to }: LedgerRange,
  scope: Scope,
  names?: readonly string[],
): Promise<RawEvent[]> {
  const { reader } = store.driver;
  const rows = reader(events.name)
    .where('event_id', '>=', firstEventId(from))
    .where('event_id', '<', firstEventId(to + 1));
  if (scope !== 'all' && scope.length <= CONTRACTS_IN_SQL) {
    // The second condition repeats the first for the index on contract and ledger.
    rows.whereIn('contract_id', scope).whereBetween('ledger', [from, to]);
  }
  const query = (names ? ofOperationsWith(reader, rows, names) : rows).orderBy('event_id');
  const inScope = membershipOf(scope);
  const isPostgres = store.dialect === 'postgres';
  const time = isPostgres ? "date_part('epoch', ledger_closed_at) as ledger_closed_at" : 'ledger_closed_at';
  let closed = { ledger: 0, at: '' };
  return (await query.select<RawRow[]>([...RAW_COLUMNS, reader.raw(time)]))
    .filter((row) => inScope(row.contract_id))
    .map((row) => {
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
export async function readChanges(store: Store, { from, to }: LedgerRange): Promise<RawEntryChange[]> {
  return (await store.rows(entryChanges, { ledger: { gte: from, lte: to } })).map((row) => ({
    ledger: row.ledger,
    closedAt: formatTime(row.ledger_closed_at),
    contractId: row.contract_id,
    type: row.entry_type,
    key: row.key,
    entry: row.entry,
  }));
}
