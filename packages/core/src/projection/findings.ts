import type { pollFindings } from '../db/core-tables.js';
import type { Row } from '../tables/table.js';

/** What a poll found, in the form in which it is recorded. */
export type Finding = Pick<Row<typeof pollFindings>, 'ledger' | 'poll' | 'finding'>;

// JSON has no bigint or date. Every string gets a letter that says what it is, so no text can pose as one.
const revivers: Readonly<Record<string, (text: string) => unknown>> = {
  s: (text) => text,
  n: BigInt,
  d: (text) => new Date(text),
};

export function encodeFinding(finding: unknown): string {
  return JSON.stringify(finding ?? null, function (this: Record<string, unknown>, key, value: unknown) {
    if (this[key] instanceof Date) return `d${String(value)}`;
    if (typeof value === 'bigint') return `n${value}`;
    return typeof value === 'string' ? `s${value}` : value;
  });
}

export function decodeFinding(text: string): unknown {
  return JSON.parse(text, (_, value: unknown) =>
    typeof value === 'string' ? revivers[value.charAt(0)]?.(value.slice(1)) : value,
  );
}
