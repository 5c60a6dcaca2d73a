import { type Database, events, paging, period, type Routes } from '@starwake/core';
import { contractParam, type LedgerBounds, ledgerRange } from './event-filters.js';

/** Keeps the count of a busy contract well within a request's time limit. */
const maxEvents = 200_000;
const maxGroups = 20_000;

type BucketSize = 'day' | 'hour' | 'ledger';

interface Group {
  readonly bucket: string;
  readonly name?: string | null;
  readonly count: number | string;
}

interface Bucket {
  readonly bucket: string;
  count: number;
  readonly breakdown?: Record<string, number>;
}

const response = {
  type: 'object',
  properties: {
    data: {
      type: 'array',
      items: {
        type: 'object',
        properties: {
          bucket: { type: 'string' },
          count: { type: 'integer' },
          breakdown: { type: 'object', additionalProperties: { type: 'integer' } },
        },
      },
    },
    total: { type: 'integer' },
    truncated: {
      type: 'boolean',
      description: 'Older events were left out, so the last bucket may be short.',
    },
    archived_through: {
      type: 'integer',
      description:
        'Given if the range reaches into the archive, whose events up to this ledger are not counted.',
    },
  },
} as const;

export function addStatsRoute(routes: Routes, database: Database): void {
  routes.get(
    '/contracts/:id/stats',
    {
      summary: "A contract's events counted over time, newest first",
      description: `Counts at most the newest ${maxEvents} events of the range.`,
      params: contractParam,
      query: {
        bucket: { type: 'string', enum: ['day', 'hour', 'ledger'], default: 'day' },
        group_by: { type: 'string', enum: ['event_name'] },
        from: period.since,
        to: period.until,
        from_ledger: period.from_ledger,
        to_ledger: period.to_ledger,
        limit: { ...paging.limit, default: 1000, description: 'The most buckets.' },
      },
      response,
      cache: { ttlSeconds: 1 },
    },
    async ({ params, query }) => {
      const times = { since: query.from, until: query.to };
      const ledger = await ledgerRange(database, { ...query, ...times }, ['from', 'to']);
      const groups = await countGroups(
        database,
        { contract_id: params.id, ledger },
        query.bucket,
        !!query.group_by,
      );
      const buckets = toBuckets(groups);
      const data = buckets.slice(0, query.limit);
      const truncated =
        buckets.length > data.length || groups.length === maxGroups || sum(buckets) === maxEvents;
      const through = await database.archivedThrough();
      if (through === null || ledger.gte > through) return { data, total: sum(data), truncated };
      return { data, total: sum(data), truncated: true, archived_through: through };
    },
  );
}

async function countGroups(
  database: Database,
  where: { contract_id: string; ledger: LedgerBounds },
  size: BucketSize,
  byName: boolean,
): Promise<Group[]> {
  const { knex } = database;
  const newest = database
    .table(events)
    .query(where)
    .select({ ledger: 'ledger', bucket: knex.raw(bucketSql(database, size)), name: 'event_name' })
    .orderBy('ledger', 'desc')
    .limit(maxEvents);
  const keys = byName ? ['bucket', 'name'] : ['bucket'];
  return knex
    .from(newest.as('newest'))
    .select(keys)
    .count({ count: '*' })
    .groupBy(keys)
    .orderByRaw('max(ledger) desc')
    .limit(maxGroups) as Promise<Group[]>;
}

function bucketSql({ dialect }: Database, size: BucketSize): string {
  if (size === 'ledger') return 'cast(ledger as text)';
  return dialect === 'postgres'
    ? `to_char(date_trunc('${size}', ledger_closed_at at time zone 'UTC'), 'YYYY-MM-DD HH24') || ':00:00+00'`
    : `strftime('%Y-%m-%d ${size === 'hour' ? '%H' : '00'}:00:00+00', ledger_closed_at)`;
}

function toBuckets(groups: readonly Group[]): Bucket[] {
  const buckets = new Map<string, Bucket>();
  for (const { bucket, name, count } of groups) {
    // With no prototype, since an event may be named `__proto__`.
    const breakdown = name === undefined ? undefined : (Object.create(null) as Record<string, number>);
    const entry = buckets.get(bucket) ?? { bucket, count: 0, breakdown };
    buckets.set(bucket, entry);
    entry.count += Number(count);
    const key = name ?? '(unnamed)';
    if (entry.breakdown) entry.breakdown[key] = (entry.breakdown[key] ?? 0) + Number(count);
  }
  return [...buckets.values()];
}

function sum(buckets: readonly Bucket[]): number {
  return buckets.reduce((total, { count }) => total + count, 0);
}
