// Turns the filters in an address, which are in the units shown, into the API's conditions. Nothing is rounded.

import type { ColumnInfo } from '../../catalog.js';
import { FilterError, isTime, periodOf, plainNumber, STROOP_DECIMALS } from './typed.js';

/** A filter in the API's JSON form. */
export type Where = Readonly<Record<string, unknown>>;

/** Only so many tokens can be named in a request. */
const MAX_LISTED_TOKENS = 80;

const NO_ROW: Where = { or: [] };

function inPeriod(
  column: ColumnInfo,
  operator: string,
  { start, end }: { start: number; end: number },
): Where | undefined {
  const unit = column.display?.unit;
  const [from, to] = [start, end].map((time) =>
    column.kind === 'timestamp' ? new Date(time).toISOString() : unit === 'unix-seconds' ? time / 1000 : time,
  );
  const within = { [column.name]: { gte: from, lt: to } };
  const bound = { gt: { gte: to }, gte: { gte: from }, lt: { lt: from }, lte: { lt: to } }[operator];
  return bound ? { [column.name]: bound } : { eq: within, ne: { not: within } }[operator];
}

/** Compares with a number that is shown with its point moved. One that is too fine lies between two stored values. */
function shifted({ name, kind }: ColumnInfo, operator: string, text: string, decimals: number): Where {
  const number = plainNumber(text);
  if (number === undefined) throw new FilterError(`"${text}" is not a number, which ${name} needs.`);
  const [whole = '', fraction = ''] = number.split('.');
  const isExact = /^0*$/.test(fraction.slice(decimals));
  const cut = BigInt(whole + fraction.slice(0, decimals).padEnd(decimals, '0'));
  const floor = !isExact && number.startsWith('-') ? cut - 1n : cut;
  const value = kind === 'amount' ? String(floor) : Number(floor);
  if (isExact) return { [name]: { [operator]: value } };
  if (operator === 'eq') return NO_ROW;
  if (operator === 'ne') return { not: NO_ROW };
  return { [name]: { [operator.startsWith('g') ? 'gt' : 'lte']: value } };
}

/** The decimals of each token that a table's rows name. One that is shown in its smallest unit has 0. */
export type Scales = ReadonlyMap<string, number>;

/** Each row is compared in its own token's decimals. The commonest need no list: they are all the rest. */
function inEachToken(
  column: ColumnInfo,
  token: string,
  operator: string,
  text: string,
  scales: Scales,
): Where {
  const groups = new Map<number, string[]>();
  for (const [id, decimals] of scales) groups.set(decimals, [...(groups.get(decimals) ?? []), id]);
  const [[usual] = [STROOP_DECIMALS], ...others] = [...groups].sort((a, b) => b[1].length - a[1].length);
  const listed = others.flatMap(([, ids]) => ids);
  if (listed.length > MAX_LISTED_TOKENS)
    throw new FilterError(`These rows hold too many kinds of token to compare. Filter by ${token} first.`);
  const among = (tokens: Where, decimals: number): Where => ({
    and: [tokens, shifted(column, operator, text, decimals)],
  });
  return {
    or: [
      among({ [token]: { null: false }, not: { [token]: { in: listed } } }, usual),
      among({ [token]: { null: true } }, 0),
      ...others.map(([decimals, ids]) => among({ [token]: { in: ids } }, decimals)),
    ],
  };
}

export function needsScales({ token }: ColumnInfo, text: string): boolean {
  return token !== undefined && text.includes('.');
}

/** Undefined if the API reads the text as it stands. */
export function conditionOf(
  column: ColumnInfo,
  operator: string,
  text: string,
  scales: Scales,
): Where | undefined {
  if (operator === 'null') return undefined;
  if (operator === 'in') {
    const items = text.split(',').map((item) => conditionOf(column, 'eq', item, scales));
    return items.every(Boolean) ? { or: items } : undefined;
  }
  const period = isTime(column) && periodOf(text);
  if (period) return inPeriod(column, operator, period);
  const unit = column.display?.unit;
  if (unit === 'basis-points' && text.endsWith('%')) return shifted(column, operator, text.slice(0, -1), 2);
  if (unit === 'stroops' && text.includes('.')) return shifted(column, operator, text, STROOP_DECIMALS);
  return column.token && needsScales(column, text)
    ? inEachToken(column, column.token, operator, text, scales)
    : undefined;
}
