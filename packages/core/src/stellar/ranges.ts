export interface LedgerRange {
  readonly from: number;
  /** Inclusive. */
  readonly to: number;
}

/** The same ledgers as sorted ranges, none of which touch. */
export function mergeRanges(ranges: readonly LedgerRange[]): LedgerRange[] {
  const merged: { from: number; to: number }[] = [];
  for (const { from, to } of ranges.filter(isNotEmpty).sort((a, b) => a.from - b.from)) {
    const last = merged.at(-1);
    if (last && from <= last.to + 1) last.to = Math.max(last.to, to);
    else merged.push({ from, to });
  }
  return merged;
}

/** The parts of `range` that lie outside all of `others`. */
export function subtractRanges(range: LedgerRange, others: readonly LedgerRange[]): LedgerRange[] {
  const rest: LedgerRange[] = [];
  let from = range.from;
  for (const other of mergeRanges(others)) {
    rest.push({ from, to: Math.min(range.to, other.from - 1) });
    from = Math.max(from, other.to + 1);
  }
  return [...rest, { from, to: range.to }].filter(isNotEmpty);
}

/** The parts of `range` that lie within any of `others`. */
export function intersectRanges(range: LedgerRange, others: readonly LedgerRange[]): LedgerRange[] {
  return mergeRanges(
    others.map(({ from, to }) => ({ from: Math.max(from, range.from), to: Math.min(to, range.to) })),
  );
}

export function describeRange({ from, to }: LedgerRange): string {
  return from === to ? `ledger ${from}` : `ledgers ${from} to ${to}`;
}

function isNotEmpty({ from, to }: LedgerRange): boolean {
  return from <= to;
}
