// A chart of any measure of a table's rows, over time or by the values of a column.

import { type ColumnInfo, columnNamed, type TableInfo } from '../data/catalog.js';
import { get, useLoad } from '../data/loading.js';
import { decimalsOf, symbolOf } from '../data/tokens.js';
import type { Row } from '../data/types.js';
import { queryOf, type RowFilter, tokensIn } from '../filters/request.js';
import { FilterError, isNumeric, isTime, STROOP_DECIMALS } from '../filters/typed.js';
import { abridge, formatAmount, formatCount, formatPrice, formatTime } from '../format.js';
import { changed, navigate, visit } from '../location.js';
import { ExportLink } from '../parts/api-links.js';
import { Select } from '../parts/forms.js';
import { Card, type Child, Empty } from '../parts/layout.js';
import { Show } from '../parts/states.js';
import { Figure } from '../parts/values.js';
import type { Query } from '../paths.js';
import { Cell, isLedger } from '../tables/cells.js';
import { ceiling, ChartFrame } from './frame.js';

const BUCKETS = ['minute', 'hour', 'day', 'week', 'month'];
const BUCKET_MS: Readonly<Record<string, number>> = {
  minute: 60_000,
  hour: 3_600_000,
  day: 86_400_000,
  week: 604_800_000,
};
const [MAX_PERIODS, MIN_PERIODS, MAX_GROUPS, MAX_TOKENS] = [120, 12, 20, 50];

interface Series {
  /** The column that the rows are grouped by. */
  readonly column: ColumnInfo;
  readonly bucket?: string;
  readonly groups: readonly { readonly row: Row; readonly value: string }[];
  readonly truncated: boolean;
  readonly decimals?: number;
  readonly unit?: string;
  /** Amounts of different tokens cannot be added, so a chart is of one among these. */
  readonly tokens: readonly string[];
  readonly token?: string;
  readonly query: Query;
}

export function groupingsOf({ columns }: TableInfo): [string, string][] {
  const usable = columns.filter(({ kind, stamp, name }) => kind !== 'json' && !stamp && name !== 'seq');
  const times = usable.filter(({ kind }) => kind === 'timestamp');
  return [
    ...times.flatMap(({ name }) =>
      BUCKETS.map((bucket): [string, string] => [`${name}:${bucket}`, `by ${bucket} of ${name}`]),
    ),
    ...usable
      .filter((column) => !isTime(column) && column.kind !== 'amount' && column.kind !== 'decimal')
      .sort((a, b) => Number(!a.values) - Number(!b.values))
      .map(({ name }): [string, string] => [name, `by ${name}`]),
  ];
}

function measuresOf({ columns }: TableInfo): [string, string][] {
  const quantities = columns.filter(
    (column) =>
      isNumeric(column) && !isTime(column) && !isLedger(column) && !/^seq$|(^|_)id$/.test(column.name),
  );
  const of = (measure: string, text: string, { name }: ColumnInfo): [string, string] => [
    `${measure}:${name}`,
    `${text} ${name}`,
  ];
  return [
    ['count', 'number of rows'],
    ...quantities.flatMap((column) => [
      of('sum', 'total', column),
      of('avg', 'average', column),
      of('min', 'least', column),
      of('max', 'greatest', column),
    ]),
    ...columns
      .filter(({ kind }) => kind === 'address' || kind === 'text')
      .map((column) => of('count_distinct', 'different', column)),
  ];
}

function scaleOf(
  measured: ColumnInfo | undefined,
  token: string | undefined,
): Pick<Series, 'decimals' | 'unit'> {
  if (measured?.display?.unit === 'stroops') return { decimals: STROOP_DECIMALS, unit: 'XLM' };
  if (measured?.display?.unit === 'basis-points') return { decimals: 2, unit: '%' };
  if (!measured?.token) return {};
  return { decimals: decimalsOf(token), unit: decimalsOf(token) === undefined ? 'units' : symbolOf(token) };
}

async function loadSeries(
  table: TableInfo,
  filter: RowFilter,
  by: string,
  measure: string,
  chosen?: string,
): Promise<Series> {
  const [[name, bucket], [kind = '', of]] = [by.split(':'), measure.split(':')];
  const column = columnNamed(table, name);
  const measured = kind.startsWith('count') ? undefined : columnNamed(table, of);
  if (!column) throw new FilterError(`${table.name} has no column ${name} to group by.`);
  if (measured && !isNumeric(measured))
    throw new FilterError(`${of} is not a number, so it cannot be drawn.`);
  const tokens = measured?.token ? (await tokensIn(table, measured.token, filter, MAX_TOKENS)).ids : [];
  const token = tokens.find((id) => id === chosen) ?? tokens[0];
  const output = measure.replace(':', '_');
  const query = {
    ...queryOf(filter, ...(measured?.token ? [{ [measured.token]: token ?? null }] : [])),
    group_by: by,
    measures: measure,
    order: `-${bucket ? name : output}`,
  };
  const limit = bucket ? MAX_PERIODS : MAX_GROUPS;
  const { data, truncated = false } = await get<{ data: Row[]; truncated?: true }>(
    `/tables/${table.name}/aggregate`,
    { ...query, limit },
  );
  // An average has endless digits. Those below a token's smallest unit say nothing.
  const shorten = (value: string): string =>
    kind !== 'avg'
      ? value
      : measured?.token
        ? value.replace(/\..*/, '')
        : formatPrice(value).replaceAll(',', '');
  const groups = data.flatMap((row) =>
    row[output] === null || (bucket && !row[column.name]) ? [] : { row, value: shorten(String(row[output])) },
  );
  return { column, bucket, groups, truncated, tokens, token, query, ...scaleOf(measured, token) };
}

/** Oldest first, with the periods that have no rows, so that time runs evenly. */
function periodsOf(newest: string, oldest: string, bucket: string): string[] {
  const periods: string[] = [];
  const time = new Date(newest);
  while (periods.length < MAX_PERIODS && (periods.length < MIN_PERIODS || time.toISOString() >= oldest)) {
    periods.unshift(time.toISOString());
    if (bucket === 'month') time.setUTCMonth(time.getUTCMonth() - 1);
    else time.setTime(time.getTime() - (BUCKET_MS[bucket] ?? 0));
  }
  return periods;
}

/** Floats only place the bars and round the axis: every bar's own figure comes from the API's string. */
function OverTime({
  series: { column, bucket = '', groups, truncated, decimals = 0, unit = '' },
}: {
  series: Series;
}): Child {
  const values = new Map(
    groups.map(({ row, value }) => [new Date(String(row[column.name])).toISOString(), value]),
  );
  const times = [...values.keys()];
  const periods = periodsOf(times[0] as string, times.at(-1) as string, bucket);
  const heights = periods.map((time) => Number(values.get(time) ?? 0));
  const [top, bottom] = [
    ceiling(Math.max(...heights)),
    Math.min(...heights) < 0 ? -ceiling(-Math.min(...heights)) : 0,
  ];
  const percent = (height: number): number => (height / (top - bottom)) * 100;
  const levels = [top, (top + bottom) / 2, bottom].map((level) =>
    (level / 10 ** decimals).toLocaleString('en-US', { maximumSignificantDigits: 6 }),
  );
  const isCut = truncated || (times.at(-1) as string) < (periods[0] as string);
  const caption = `${isCut ? `The newest ${periods.length} bars, one` : 'One bar'} each ${bucket}${unit && `, in ${unit}`}`;
  const width = 100 / periods.length;
  return (
    <>
      <ChartFrame description={caption} levels={levels} times={periods}>
        {periods.map((time, index) => {
          const [value, height = 0] = [values.get(time), heights[index]];
          return (
            value && (
              <g class="mark series-0">
                <title>{`${formatTime(time)} UTC\n${formatAmount(value, decimals)} ${unit}`}</title>
                <rect
                  x={`${(index + 0.14) * width}%`}
                  y={`${percent(top - Math.max(0, height))}%`}
                  width={`${width * 0.72}%`}
                  height={`${percent(Math.abs(height))}%`}
                />
              </g>
            )
          );
        })}
      </ChartFrame>
      <footer class="chart-notes faint">{caption}</footer>
    </>
  );
}

function ByValue({
  series: { column, groups, truncated, decimals, unit },
  table,
}: {
  series: Series;
  table: TableInfo;
}): Child {
  const longest = Math.max(...groups.map(({ value }) => Math.abs(Number(value)))) || 1;
  return (
    <>
      <ol class="bars">
        {groups.map(({ row, value }) => (
          <li>
            <span>
              <Cell table={table} column={column} row={row} />
            </span>
            <svg class={Number(value) < 0 ? 'mark bad' : 'mark series-0'} aria-hidden="true">
              <rect width={`${(Math.abs(Number(value)) / longest) * 100}%`} height="100%" rx={3} />
            </svg>
            <Figure units={value} decimals={decimals} unit={unit} />
          </li>
        ))}
      </ol>
      {truncated && (
        <footer class="chart-notes faint">
          The largest {formatCount(groups.length)}. The CSV has them all.
        </footer>
      )}
    </>
  );
}

export function AggregateChart({
  table,
  filter,
  by,
  measure = 'count',
}: {
  table: TableInfo;
  filter: RowFilter;
  by: string;
  measure?: string;
}): Child {
  const chosen = visit.value.query.chart_token;
  const loaded = useLoad(
    ['chart', table.name, filter, by, measure, chosen],
    () => loadSeries(table, filter, by, measure, chosen),
    { live: true },
  );
  const { tokens = [], token, query } = loaded.value ?? {};
  const select = (label: string, name: string, value: string, options: [string, string][]): Child => (
    <Select
      label={label}
      value={value}
      options={options.some(([option]) => option === value) ? options : [[value, value], ...options]}
      onChange={(next) => navigate(changed({ chart: by, measure, [name]: next }))}
    />
  );
  return (
    <Card
      title="Chart"
      actions={
        query && (
          <ExportLink
            path={`/tables/${table.name}/aggregate`}
            query={query}
            name={`${table.name}_aggregate`}
            format="csv"
          />
        )
      }
    >
      <div class="toolbar">
        {select('Measure', 'measure', measure, measuresOf(table))}
        {select('Groups', 'chart', by, groupingsOf(table))}
        {token &&
          tokens.length > 1 &&
          select(
            'Token',
            'chart_token',
            token,
            tokens.map((id) => [id, `in ${symbolOf(id) ?? ''} ${abridge(id)}`]),
          )}
      </div>
      <Show loaded={loaded}>
        {(series) =>
          series.groups.length === 0 ? (
            <Empty title="No rows to draw" />
          ) : series.bucket ? (
            <OverTime series={series} />
          ) : (
            <ByValue series={series} table={table} />
          )
        }
      </Show>
    </Card>
  );
}
