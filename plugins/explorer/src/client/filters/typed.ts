// Turns what a person types, in the form that the page prints it, into the form that an address keeps.

import type { ColumnInfo } from '../../catalog.js';

/** A filter that cannot be read. Its message is for the person who typed it. */
export class FilterError extends Error {}

export const STROOP_DECIMALS = 7;

const DATE = /^(\d{4}-\d\d-\d\d)(?:[ T](\d\d:\d\d)(:\d\d)?)? ?(?:UTC|Z)?$/i;

/** The digits of a number such as `63,092,990` or `1,718.31`. */
export function plainNumber(text: string): string | undefined {
  const isNumber = /^-?(\d+|\d{1,3}([, _]\d{3})+|(?=\.))(\.\d+)?$/.test(text);
  return isNumber && /\d/.test(text) ? text.replace(/[, _]/g, '').replace(/^(-?)\./, '$10.') : undefined;
}

/** The day, minute or second that a date in UTC names, as Unix milliseconds. `end` is just after it. */
export function periodOf(text: string): { start: number; end: number } | undefined {
  const [, day, minute, second] = DATE.exec(text) ?? [];
  if (!day) return undefined;
  const start = Date.parse(`${day}T${minute ?? '00:00'}${second ?? ':00'}Z`);
  // `Date` moves 30 February into March rather than refuse it.
  if (Number.isNaN(start) || !new Date(start).toISOString().startsWith(day))
    throw new FilterError(`${text} is not a date that exists.`);
  return { start, end: start + (second ? 1000 : minute ? 60_000 : 86_400_000) };
}

export function isTime({ kind, display }: ColumnInfo): boolean {
  return kind === 'timestamp' || Boolean(display?.unit?.startsWith('unix-'));
}

export function isNumeric({ kind }: ColumnInfo): boolean {
  return ['amount', 'decimal', 'integer', 'serial'].includes(kind);
}

/** Whether its values are printed in whole tokens. */
export function isScaled({ token, display }: ColumnInfo): boolean {
  return token !== undefined || display?.unit === 'stroops';
}

function numberIn(text: string): string {
  const number = plainNumber(text);
  if (number === undefined)
    throw new FilterError(`"${text}" is not a number. Write it as 1,234.5 or 1234.5.`);
  return number;
}

export interface Typed {
  readonly value: string;
  /** What followed an amount, such as USDC. */
  readonly symbol?: string;
}

/**
 * In an address, bare digits are what is stored, as in the API. Whole tokens always have a point, as in `10000.0`,
 * and basis points a percent sign.
 */
export function readTyped(column: ColumnInfo, operator: string, typed: string): Typed {
  const text = typed.trim();
  if (operator === 'null') return { value: text.toLowerCase() };
  if (operator === 'contains' || operator === 'starts_with') return { value: typed };
  if (operator === 'in') {
    const items = text
      .split(/,\s+|;\s*/)
      .flatMap((item) => (isNumeric(column) && plainNumber(item) ? item : item.split(',')));
    return { value: items.map((item) => readTyped(column, 'eq', item).value).join() };
  }
  if (isTime(column)) {
    if (
      periodOf(text) ||
      /^\d{4}-\d\d-\d\dT/.test(text) ||
      (column.kind !== 'timestamp' && /^\d+$/.test(text))
    )
      return { value: text };
    throw new FilterError(`"${text}" is not a date. Write it as 2026-01-31 or 2026-01-31 12:00:00, in UTC.`);
  }
  if (column.display?.unit === 'basis-points') return { value: `${numberIn(text.replace(/\s*%$/, ''))}%` };
  if (isScaled(column)) {
    const [, digits = text, symbol] = /^(.*?\d)\s+(\d*[^\d\s.,].*)$/.exec(text) ?? [];
    const number = numberIn(digits);
    if (symbol === 'units') return { value: number };
    return { value: number.includes('.') ? number : `${number}.0`, symbol };
  }
  if (isNumeric(column)) return { value: numberIn(text) };
  const choices = column.kind === 'boolean' ? ['true', 'false'] : column.values;
  return {
    value:
      choices?.find((choice) => choice === text) ??
      choices?.find((choice) => choice.toLowerCase() === text.toLowerCase()) ??
      text,
  };
}
