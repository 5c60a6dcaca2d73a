// What an aggregate query asks for: its groups and measures, with the name and kind of each.

import { parseDirection } from './codec.js';
import type { ColumnSpec } from './column.js';
import { type AggregateQuery, type Measure, MEASURES, TIME_BUCKETS, type TimeBucket } from './queries.js';
import { invalid, queryLimits, readColumn, readComparableColumn, unknownName } from './query-input.js';
import type { Table } from './table.js';

/** One member of each group in the answer. */
interface Output {
  readonly name: string;
  readonly spec: ColumnSpec;
}

export interface GroupOutput extends Output {
  readonly bucket?: TimeBucket;
}

export interface MeasureOutput extends Output {
  readonly measure: Measure;
  /** Absent for the count of rows. */
  readonly column?: string;
}

export interface AggregatePlan {
  readonly groups: readonly GroupOutput[];
  readonly measures: readonly MeasureOutput[];
  /** It ends with the groups' columns, so it is total. */
  readonly order: readonly { readonly output: Output; readonly descending: boolean }[];
}

/** What a measure of a column gives. Undefined if the column has no such measure. */
export function measureSpec(measure: Measure, { kind, values }: ColumnSpec): ColumnSpec | undefined {
  const isNumber = ['amount', 'decimal', 'integer', 'serial'].includes(kind);
  switch (measure) {
    case 'count':
      return { kind: 'integer', nullable: false };
    case 'count_distinct':
      return kind === 'json' ? undefined : { kind: 'integer', nullable: false };
    case 'sum':
      // Integers too may add up to more than a `number` holds.
      return isNumber ? { kind: kind === 'decimal' ? kind : 'amount', nullable: false } : undefined;
    case 'avg':
      return isNumber ? { kind: 'decimal', nullable: true } : undefined;
    default:
      return ['json', 'boolean', 'uuid'].includes(kind) ? undefined : { kind, values, nullable: true };
  }
}

export function planAggregate(
  table: Table,
  query: Pick<AggregateQuery<Table>, 'groupBy' | 'measures' | 'order'>,
): AggregatePlan {
  const { groupBy = [], order = [] } = query;
  const terms = query.measures?.length ? query.measures : ['count'];
  refuseMore('group_by', groupBy, queryLimits.groupColumns);
  refuseMore('measures', terms, queryLimits.measures);
  refuseMore('order', order, queryLimits.orderColumns);
  const groups = groupBy.map((term) => readGroup(table, term));
  const measures = terms.map((term) => readMeasure(table, term));

  const outputs = new Map<string, Output>();
  for (const output of [...groups, ...measures]) {
    if (outputs.has(output.name))
      throw invalid('measure' in output ? 'measures' : 'group_by', `would give ${output.name} twice`);
    outputs.set(output.name, output);
  }
  const sorted = [...order, ...groups.map(({ name }) => name)]
    .map(parseDirection)
    .map(({ name, descending }) => {
      const output = outputs.get(name);
      if (!output) throw unknownName('order', 'no group or measure is named', name, [...outputs.keys()]);
      return { output, descending };
    });
  return { groups, measures, order: sorted };
}

function refuseMore(field: string, terms: readonly string[], limit: number): void {
  if (terms.length > limit) throw invalid(field, `must have at most ${limit} terms`);
}

function split(term: string): [string, string | undefined] {
  const colon = term.indexOf(':');
  return colon < 0 ? [term, undefined] : [term.slice(0, colon), term.slice(colon + 1)];
}

function readGroup(table: Table, term: string): GroupOutput {
  const [name, unit] = split(term);
  const spec = readComparableColumn(table, name, 'group_by');
  if (unit === undefined) return { name, spec };
  if (spec.kind !== 'timestamp') throw invalid('group_by', `${name} is not a time, so it takes no bucket`);
  const bucket = TIME_BUCKETS.find((each) => each === unit);
  if (!bucket) throw invalid('group_by', `the bucket of ${name} must be one of ${TIME_BUCKETS.join(', ')}`);
  return { name, spec, bucket };
}

function readMeasure(table: Table, term: string): MeasureOutput {
  if (term === 'count') return { name: term, measure: term, spec: { kind: 'integer', nullable: false } };
  const [word, column] = split(term);
  const measure = MEASURES.find((each) => each === word);
  if (!measure || column === undefined)
    throw invalid(
      'measures',
      `each must be count, or one of ${MEASURES.join(', ')} with a column, as in sum:amount`,
    );
  const source = readColumn(table, column, 'measures');
  const spec = measureSpec(measure, source);
  if (!spec) throw invalid('measures', `${column} holds ${source.kind} values, which have no ${measure}`);
  return { name: `${measure}_${column}`, measure, column, spec };
}
