import { createHash, randomBytes } from 'node:crypto';
import { HttpError } from '../base/errors.js';
import { archiveState } from '../db/archive-tables.js';
import {
  type BuildState,
  deletedRows,
  indexerCursor,
  type LogState,
  pluginCursors,
  terms,
} from '../db/core-tables.js';
import type { Store, Transaction } from '../db/store.js';
import type { Database } from '../plugin/database.js';
import type { Where } from '../tables/queries.js';
import type { Table } from '../tables/table.js';

/** How far a stream has come. */
export interface Position {
  /** Names one build of one table of one database, within which `seq` only rises. */
  readonly build: string;
  /** The token of a leader's term by which all of this had been committed. */
  readonly term: string | undefined;
  /** The last late enrichment that has been looked at. */
  readonly enrichment: number;
  readonly seq: number;
}

/** The end of a table. */
export interface Head extends Position {
  /** What gives out this table's `seq`, which it may share with other tables. */
  readonly counter: { readonly name: string; readonly value: number };
  /** The columns in which a row may have changed. */
  readonly changing: readonly string[];
  /** Undefined if no row was ever deleted. */
  readonly deletions?: { readonly where: Where<typeof deletedRows>; readonly lastSeq: number };
}

/** A stream that last read in an earlier term than these begins with a reset. */
const TERMS_KEPT = 10_000;

function counterOf({ plugin, generation }: BuildState): string {
  return `${plugin}:${generation}`;
}

/** Call it in the transaction that begins a term. */
export async function recordTerm(store: Store, transaction: Transaction, log: LogState): Promise<void> {
  const counters: Record<string, number> = { events: log.last_seq, enrichments: log.last_enrichment };
  for (const build of await store.rows(pluginCursors, {}, transaction))
    counters[counterOf(build)] = build.row_seq;
  for (const { revision } of await store.rows(archiveState, {}, transaction)) counters.archive = revision;
  await store.insert(transaction, terms, [
    { epoch: log.epoch, token: randomBytes(4).toString('hex'), counters },
  ]);
  await store.delete(transaction, terms, { epoch: { lte: log.epoch - TERMS_KEPT } });
}

type Reads = Pick<Database, 'table'>;
type End = Omit<Head, 'build' | 'term'> & { readonly generation?: number };

/** `plugin` owns the table, unless that is the log. */
export async function readHead(
  reads: Reads,
  databaseId: string,
  table: Table,
  plugin?: string | null,
): Promise<Head> {
  const { generation, ...end } = await (table.durable
    ? endOfLog(reads)
    : endOfTable(reads, table, plugin ?? ''));
  // Read last, so that nothing above is from a later term.
  const [term] = (await reads.table(terms).list({ order: ['-epoch'], limit: 1 })).data;
  const build = createHash('sha256').update([databaseId, table.name, generation].join()).digest('hex');
  return { ...end, build: build.slice(0, 8), term: term?.token };
}

async function endOfLog(reads: Reads): Promise<End> {
  const { last_seq: seq, last_enrichment } = (await reads.table(indexerCursor).list()).data[0] as LogState;
  return { seq, enrichment: last_enrichment, counter: { name: 'events', value: seq }, changing: [] };
}

async function endOfTable(reads: Reads, table: Table, plugin: string): Promise<End> {
  const [newest] = await reads.table(table).query().max<{ seq: unknown }[]>({ seq: 'seq' });
  // Read after the rows, so that `changing` covers them all.
  const build = await reads.table(pluginCursors).get({ plugin, build: 'live' });
  if (!build) return { seq: 0, enrichment: 0, counter: { name: plugin, value: 0 }, changing: [] };
  const { generation, row_seq } = build;
  const where = { plugin, generation, table_name: table.name };
  const [deleted] = (await reads.table(deletedRows).list({ where, order: ['-seq'], limit: 1 })).data;
  return {
    generation,
    seq: Math.min(row_seq, Math.max(Number(newest?.seq ?? 0), deleted?.seq ?? 0)),
    enrichment: 0,
    counter: { name: counterOf(build), value: row_seq },
    changing: build.changing[table.name] ?? [],
    deletions: deleted && { where, lastSeq: deleted.seq },
  };
}

/** The furthest that a stream can have come in this database by the end of a term. Undefined if it had no such term. */
export async function reachOf(
  reads: Reads,
  { counter, enrichment, term: present }: Head,
  token: string | undefined,
): Promise<Pick<Position, 'seq' | 'enrichment'> | undefined> {
  if (token === undefined || token === present) return { seq: counter.value, enrichment };
  const [term] = (await reads.table(terms).list({ where: { token }, limit: 1 })).data;
  const next = term && (await reads.table(terms).get({ epoch: term.epoch + 1 }));
  return next && { seq: next.counters[counter.name] ?? 0, enrichment: next.counters.enrichments ?? 0 };
}

export function positionOf(after: string | undefined, head: Head): Position {
  if (after === undefined) return head;
  const [, build = head.build, term, enrichment = head.enrichment, seq] =
    /^(?:([\da-f]{8})-(?:([\da-f]{8})-(\d{1,15})-)?)?(\d{1,15})$/.exec(after) ?? [];
  if (seq !== undefined) return { build, term, enrichment: Number(enrichment), seq: Number(seq) };
  throw new HttpError(
    400,
    'bad_request',
    "invalid after: must be the id of a stream's message, or a row's seq",
  );
}

export function cursorOf({ build, term, enrichment, seq }: Position): string {
  return [build, ...(term ? [term, enrichment] : []), seq].join('-');
}
