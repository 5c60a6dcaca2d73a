import type { pollFindings } from '../db/core-tables.js';
import type { Row } from '../tables/table.js';

/** What a poll found, in the form in which it is recorded. */
export type Finding = Pick<Row<typeof pollFindings>, 'ledger' | 'poll' | 'finding'>;

/** Each finding with its number among those of its ledger. */
export function numbered({
  findings,
  earlierFindings = 0,
}: {
  readonly findings: readonly Finding[];
  readonly earlierFindings?: number;
}): (Finding & { readonly ordinal: number })[] {
  const counts = new Map<number, number>();
  return findings.map((finding) => {
    const ordinal = counts.get(finding.ledger) ?? earlierFindings;
    counts.set(finding.ledger, ordinal + 1);
    return { ...finding, ordinal };
  });
}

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
