import { type Database, events, type Routes, type StoredEvent } from '@starwake/core';

const spans = { '10m': 600, '1h': 3600, '1d': 86_400, '7d': 604_800 } as const;
type Span = keyof typeof spans;

const BARS = 60;
const NAMED_SERIES = 5;
/** On SQLite a query holds up the whole process, so no request may count without bound. */
const MAX_EVENTS = 100_000;
/** With no span given, the shortest is chosen that covers half the time of this many events. */
const FITTED_EVENTS = 500;

export interface Activity {
  readonly span: Span;
  /** The commonest event names. */
  readonly names: readonly string[];
  readonly bars: readonly { readonly time: Date; readonly counts: readonly number[] }[];
  readonly truncated: boolean;
}

interface Group {
  readonly bar: number | string;
  readonly name: string | null;
  readonly count: number | string;
}

export function addActivityRoute(routes: Routes, database: Database): void {
  routes.get(
    '/explorer/activity',
    {
      summary: "Counts for the explorer's chart, up to the newest event",
      query: {
        contract: { type: 'string', format: 'contract' },
        span: { type: 'string', enum: ['10m', '1h', '1d', '7d'] },
      },
      cache: { ttlSeconds: 2 },
      hidden: true,
    },
    async ({ query }): Promise<Activity> => {
      const newest = await eventAt(database, query.contract, '-');
      const through = await database.archivedThrough();
      if (!newest) return { span: query.span ?? '10m', names: [], bars: [], truncated: through !== null };
      const span = query.span ?? (await fittedSpan(database, query.contract, newest));
      const step = spans[span] / BARS;
      // No ledger closes in under a second.
      const fromLedger = Math.max(0, newest.ledger - spans[span]);
      const groups = await countGroups(database, query.contract, fromLedger, step);
      const first = Math.floor(secondsOf(newest) / step) - BARS + 1;
      const shown = groups.filter(({ bar }) => Number(bar) >= first);
      const reachesArchive =
        through !== null && through >= (await database.firstLedgerFrom(new Date(first * step * 1000)));
      return { span, ...stack(shown, first, step), truncated: reachesArchive || total(shown) === MAX_EVENTS };
    },
  );
}

function secondsOf(event: StoredEvent): number {
  return event.ledger_closed_at.getTime() / 1000;
}

function total(groups: readonly Group[]): number {
  return groups.reduce((sum, { count }) => sum + Number(count), 0);
}

async function eventAt(
  database: Database,
  contract_id: string | undefined,
  direction: '-' | '',
  offset?: number,
): Promise<StoredEvent | undefined> {
  const order = [`${direction}${contract_id ? 'ledger' : 'event_id'}`] as const;
  return (await database.table(events).list({ where: { contract_id }, order, offset, limit: 1 })).data[0];
}

async function fittedSpan(
  database: Database,
  contract: string | undefined,
  newest: StoredEvent,
): Promise<Span> {
  const oldest =
    (await eventAt(database, contract, '-', FITTED_EVENTS)) ?? (await eventAt(database, contract, ''));
  const seconds = secondsOf(newest) - secondsOf(oldest ?? newest);
  return (Object.keys(spans) as Span[]).find((span) => spans[span] * 2 > seconds) ?? '7d';
}

function countGroups(
  database: Database,
  contract_id: string | undefined,
  fromLedger: number,
  step: number,
): Promise<Group[]> {
  const { knex, dialect } = database;
  const bar =
    dialect === 'postgres'
      ? `floor(extract(epoch from ledger_closed_at) / ${step})`
      : `cast(strftime('%s', ledger_closed_at) as integer) / ${step}`;
  // Across contracts only the id is indexed, and it begins with the ledger.
  const fromId = (BigInt(fromLedger) << 32n).toString().padStart(19, '0');
  const newest = database
    .table(events)
    .query(contract_id ? { contract_id, ledger: { gte: fromLedger } } : { event_id: { gte: fromId } })
    .select({ bar: knex.raw(bar), name: 'event_name' })
    .orderBy(contract_id ? 'ledger' : 'event_id', 'desc')
    .limit(MAX_EVENTS);
  return knex
    .from(newest.as('newest'))
    .select('bar', 'name')
    .count({ count: '*' })
    .groupBy('bar', 'name') as Promise<Group[]>;
}

/** Each bar has a count for each of the commonest names, and then one for all other events. */
function stack(groups: readonly Group[], first: number, step: number): Pick<Activity, 'names' | 'bars'> {
  const totals = new Map<string, number>();
  for (const { name, count } of groups) if (name) totals.set(name, (totals.get(name) ?? 0) + Number(count));
  const names = [...totals]
    .sort((a, b) => b[1] - a[1])
    .slice(0, NAMED_SERIES)
    .map(([name]) => name);
  const bars = Array.from({ length: BARS }, (_, index) => ({
    time: new Date((first + index) * step * 1000),
    counts: new Array<number>(names.length + 1).fill(0),
  }));
  for (const { bar, name, count } of groups) {
    const counts = bars[Number(bar) - first]?.counts;
    const series = name && names.includes(name) ? names.indexOf(name) : names.length;
    if (counts) counts[series] = (counts[series] ?? 0) + Number(count);
  }
  return { names, bars };
}
