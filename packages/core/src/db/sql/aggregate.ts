import type { Knex } from 'knex';
import { type GroupOutput, type MeasureOutput, planAggregate } from '../../tables/aggregates.js';
import type { AnyRow } from '../../tables/codec.js';
import { AVERAGE_PLACES } from '../../tables/decimal.js';
import type { AggregateQuery, Dialect, Groups, TimeBucket } from '../../tables/queries.js';
import { invalid, queryLimits } from '../../tables/query-input.js';
import type { Table } from '../../tables/table.js';
import { decoderOf } from '../../tables/values.js';
import { SqlColumn } from './conditions.js';
import { sortExpression } from './ddl.js';
import { SQLITE_FUNCTIONS } from './expressions.js';

/** Groups and measures the rows of a query that has its conditions already. */
export async function aggregate(
  dialect: Dialect,
  knex: Knex,
  table: Table,
  rows: Knex.QueryBuilder,
  query: AggregateQuery<Table>,
): Promise<Groups> {
  const { groups, measures, order } = planAggregate(table, query);
  const { limit = queryLimits.groups, offset = 0 } = query;
  if (limit < 1 || limit > queryLimits.groups)
    throw invalid('limit', `must be between 1 and ${queryLimits.groups}`);

  // Named by position, since Postgres cuts a long name short.
  const outputs = [...groups, ...measures];
  const expressions = [
    ...groups.map((group) => groupSql(dialect, table, group)),
    ...measures.map((measure) => measureSql(dialect, table, measure)),
  ];
  rows.select(knex.raw(expressions.map((sql, position) => `${sql} as _${position}`).join(', ')));
  if (groups.length > 0) rows.groupByRaw(groups.map((_, position) => position + 1).join(', '));
  const sorted = knex
    .from(rows.as('grouped'))
    .limit(limit + 1)
    .offset(offset);
  for (const { output, descending } of order) {
    const sql = sortExpression(dialect, output.spec, `_${outputs.indexOf(output)}`);
    sorted.orderByRaw(`${sql} ${descending ? 'desc' : 'asc'} nulls last`);
  }

  const found = (await sorted) as AnyRow[];
  if (found.length > limit && query.limit === undefined) {
    const advice = 'narrow the filter, take a longer bucket, or page with limit and offset';
    throw invalid('group_by', `gives more than ${limit} groups; ${advice}`);
  }
  const decoders = outputs.map(({ spec }) => decoderOf(spec, true));
  const data = found.slice(0, limit).map((stored) =>
    Object.fromEntries(
      outputs.map(({ name }, position) => {
        const value = stored[`_${position}`];
        return [name, value === null ? null : decoders[position]?.(value)];
      }),
    ),
  );
  return found.length > limit ? { data, truncated: true } : { data };
}

const START_OF_YEAR = '0000-01-01T00:00:00.000Z';
/** How much of a time's text all times in a bucket share. */
const SHARED_LENGTH: Readonly<Record<TimeBucket, number>> = {
  minute: 16,
  hour: 13,
  day: 10,
  week: 10,
  month: 7,
};

function groupSql(dialect: Dialect, table: Table, { name, bucket }: GroupOutput): string {
  const { sql } = SqlColumn.of(dialect, table, name);
  if (!bucket) return sql;
  if (dialect === 'postgres') return `date_trunc('${bucket}', ${sql}, 'UTC')`;
  const shared = `substr(${sql}, 1, ${SHARED_LENGTH[bucket]})`;
  const start = bucket === 'week' ? `date(${shared}, '-6 days', 'weekday 1')` : shared;
  return `${start} || '${START_OF_YEAR.slice(SHARED_LENGTH[bucket])}'`;
}

function measureSql(dialect: Dialect, table: Table, { measure, column }: MeasureOutput): string {
  if (column === undefined) return 'count(*)';
  const source = SqlColumn.of(dialect, table, column);
  const { sql, spec } = source;
  switch (measure) {
    case 'count':
      return `count(${sql})`;
    case 'count_distinct':
      return `count(distinct ${sql})`;
    case 'sum':
      return sumSql(dialect, source);
    case 'avg':
      return averageSql(dialect, sumSql(dialect, source), `count(${sql})`);
    default:
      if (dialect === 'postgres') return `${measure}(${source.sortSql})`;
      return `${spec.kind === 'amount' || spec.kind === 'decimal' ? SQLITE_FUNCTIONS[measure] : measure}(${sql})`;
  }
}

function sumSql(dialect: Dialect, { sql, sortSql, spec }: SqlColumn): string {
  if (dialect === 'postgres') return `coalesce(sum(cast(${sortSql} as numeric)), 0)`;
  return `${spec.kind === 'decimal' ? SQLITE_FUNCTIONS.sum : SQLITE_FUNCTIONS.sumAmounts}(${sql})`;
}

/** Postgres's own `avg` and `/` choose how many places to give, and give none for a large amount. */
function averageSql(dialect: Dialect, sum: string, count: string): string {
  if (dialect === 'sqlite') return `${SQLITE_FUNCTIONS.average}(${sum}, ${count})`;
  const places = `(min_scale(${sum}) + ${AVERAGE_PLACES})`;
  const power = (sign: string): string => `cast('1e${sign}' || (${places} + 1) as numeric)`;
  return `round(div(${sum} * ${power('+')}, nullif(${count}, 0)) * ${power('-')}, ${places})`;
}
