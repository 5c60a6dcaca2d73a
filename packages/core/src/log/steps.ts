// How far one step of a replay goes, so that what it reads fits in memory.

import type { Knex } from 'knex';
import { entryChanges, ledgerTransactions } from '../db/core-tables.js';
import type { Store } from '../db/store.js';
import { parseEventId } from '../stellar/event-id.js';
import type { LedgerRange } from '../stellar/ranges.js';
import type { Selection } from '../stellar/selectors.js';
import { XDR_PER_BATCH } from '../stellar/xdr-size.js';
import type { Table } from '../tables/table.js';
import { eventRows } from './event-rows.js';

/** About how many rows of the log one step passes over. */
export const ROWS_PER_STEP = 10_000;
/** A longer step rewrites a busy row less often, which is dear on Postgres. SQLite reads on the main thread. */
export const EVENTS_PER_STEP = { postgres: 20_000, sqlite: 5000 };

/** The empty path has Postgres unpack the value, whose stored size may be that after compression. */
const TOPICS_SIZE = { postgres: "pg_column_size(topics #> '{}')", sqlite: 'octet_length(topics)' };

/** What a step is read for. */
export interface StepInputs {
  readonly withTransactions: boolean;
  /** Of events. Default: all. */
  readonly selection?: Selection;
  /** About how many events it may pass over. Default: `EVENTS_PER_STEP`. */
  readonly events?: number;
}

/** The ledger in which some rows fill a step, if they do. `order`, `count` and `size` are SQL over a row. */
async function fullAt(
  knex: Knex,
  rows: Knex.QueryBuilder,
  { order, count, size }: Readonly<Record<'order' | 'count' | 'size', string>>,
): Promise<number | undefined> {
  const running = (sql: string, name: string): Knex.Raw =>
    knex.raw(`sum(${sql}) over (order by ${order} rows unbounded preceding) as ${name}`);
  const totals = rows
    .select('ledger', running(count, 'inputs'), running(size, 'characters'))
    .orderByRaw(order);
  const [ledger] = await knex
    .from(totals.as('totals'))
    .where('inputs', '>', ROWS_PER_STEP)
    .orWhere('characters', '>', XDR_PER_BATCH)
    .limit(1)
    .pluck<number[]>('ledger');
  return ledger;
}

/** The last ledger of a step that begins this range. */
export async function endOfStep(
  { driver: { reader }, dialect }: Store,
  range: LedgerRange,
  { withTransactions, selection, events = EVENTS_PER_STEP[dialect] }: StepInputs,
): Promise<number> {
  const { from } = range;
  // Counted in the index alone, so that the replay of a few contracts does not read the others' rows.
  const [id] = await eventRows(reader, range)
    .orderBy('event_id')
    .offset(events)
    .limit(1)
    .pluck<string[]>('event_id');
  let to = parseEventId(id ?? '')?.ledger ?? range.to;
  const ofEvents = { order: 'event_id', count: '0', size: `octet_length(value) + ${TOPICS_SIZE[dialect]}` };
  to = (await fullAt(reader, eventRows(reader, { from, to }, selection), ofEvents)) ?? to;

  const rowsOf = ({ name }: Table): Knex.QueryBuilder =>
    reader(name)
      .whereBetween('ledger', [from, to])
      .limit(ROWS_PER_STEP + 1);
  const ofChanges = {
    order: 'ledger, key',
    count: '1',
    size: 'octet_length(key) + coalesce(octet_length(entry), 0)',
  };
  to = (await fullAt(reader, rowsOf(entryChanges), ofChanges)) ?? to;
  if (!withTransactions) return to;
  return (
    (await fullAt(reader, rowsOf(ledgerTransactions), { order: 'ledger', count: 'count', size: 'size' })) ??
    to
  );
}
