import type { Groups } from '@starwake/core';
import { fetchJson, urlOf } from '../data/api.js';
import { columnNamed, type TableInfo } from '../data/catalog.js';
import { decimalsOf, loadTokens } from '../data/tokens.js';
import type { Query } from '../paths.js';
import { conditionOf, needsScales, type Scales, type Where } from './conditions.js';
import { FilterError } from './typed.js';

/** The parameters of a table's view that are not filters. A column of such a name is filtered as `name.eq`. */
const SETTINGS = ['order', 'after', 'limit', 'chart', 'measure', 'chart_token', 'muxed'];
const MAX_TOKENS = 1000;

export type Filters = Readonly<Record<string, string>>;

/** Rows to ask the API for. */
export interface RowFilter {
  readonly parameters: Filters;
  readonly conditions: readonly Where[];
}

export function filtersIn(query: Filters): Filters {
  return Object.fromEntries(Object.entries(query).filter(([name]) => !SETTINGS.includes(name)));
}

export function queryOf({ parameters, conditions }: RowFilter, ...more: Where[]): Query {
  const and = [...conditions, ...more];
  return {
    ...parameters,
    where: and.length > 0 ? JSON.stringify(and.length > 1 ? { and } : and[0]) : undefined,
  };
}

/** The tokens that a column names in these rows, the commonest first. */
export async function tokensIn(
  table: TableInfo,
  column: string,
  filter: RowFilter,
  limit: number,
): Promise<{ ids: string[]; hasMore: boolean }> {
  const query = {
    ...queryOf(filter, { [column]: { null: false } }),
    group_by: column,
    order: '-count',
    limit,
  };
  const { data, truncated = false } = await fetchJson<Groups>(
    urlOf(`/tables/${table.name}/aggregate`, query),
  );
  const ids = data.map((group) => String(group[column]));
  await loadTokens(ids);
  return { ids, hasMore: truncated };
}

async function scalesOf(table: TableInfo, column: string, filter: RowFilter): Promise<Scales> {
  const pinned = filter.parameters[`${column}.eq`] ?? filter.parameters[column];
  if (pinned) await loadTokens([pinned]);
  const { ids, hasMore } = pinned
    ? { ids: [pinned], hasMore: false }
    : await tokensIn(table, column, filter, MAX_TOKENS);
  if (hasMore)
    throw new FilterError(`These rows hold too many kinds of token to compare. Filter by ${column} first.`);
  return new Map(ids.map((id) => [id, decimalsOf(id) ?? 0]));
}

function parseWhere(text: string): Where {
  try {
    return JSON.parse(text) as Where;
  } catch {
    throw new FilterError('The filter "where" is not valid JSON.');
  }
}

/** What to ask the API for the filters in an address, among the rows of a view. */
export async function rowFilterOf(
  table: TableInfo,
  { where, ...filters }: Filters,
  fixed: RowFilter,
): Promise<RowFilter> {
  const parameters = { ...fixed.parameters };
  const conditions = [...fixed.conditions, ...(where ? [parseWhere(where)] : [])];
  const parsed = Object.entries(filters).map(([key, text]) => {
    const [name = '', operator = 'eq'] = key.split('.');
    const column = columnNamed(table, name);
    return { key, name, operator, text, column, isLast: Boolean(column && needsScales(column, text)) };
  });
  // The other filters go first, since they narrow down the tokens.
  for (const { key, name, operator, text, column, isLast } of parsed.sort(
    (a, b) => Number(a.isLast) - Number(b.isLast),
  )) {
    const scales =
      isLast && column?.token ? await scalesOf(table, column.token, { parameters, conditions }) : new Map();
    const condition = column && conditionOf(column, operator, text, scales);
    if (condition) conditions.push(condition);
    else if (key in fixed.parameters) conditions.push({ [name]: text });
    else parameters[key] = text;
  }
  return { parameters, conditions };
}
