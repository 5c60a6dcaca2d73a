import type { LedgerMark } from '../source.js';

/** What a node holds, as most of its answers state. */
export interface NodeExtent {
  readonly oldest: number;
  readonly latest: number;
  readonly marks: readonly LedgerMark[];
}

export function isLedger(value: unknown): value is number {
  return Number.isSafeInteger(value) && (value as number) >= 0;
}

export function readNodeExtent(result: Record<string, unknown>): NodeExtent | null {
  const { oldestLedger: oldest, latestLedger: latest } = result;
  if (!isLedger(oldest) || !isLedger(latest)) return null;
  // Close times are strings or numbers by method, and older nodes leave them out.
  const marks = [
    { ledger: oldest, closeTime: Number(result.oldestLedgerCloseTime) },
    { ledger: latest, closeTime: Number(result.latestLedgerCloseTime) },
  ];
  return { oldest, latest, marks: marks.filter(({ closeTime }) => closeTime > 0) };
}
