/** The stages of handling a ledger, in order. */
const STAGES = ['preload', 'event', 'entry', 'ledgerEnd', 'beforeWrite', 'finding'] as const;

export type Stage = (typeof STAGES)[number];

/** Names one input of a plugin. Positions sort as text in the order of handling, whatever the batches. */
export function positionOf(ledger: number, stage: Stage, id = ''): string {
  return `${String(ledger).padStart(10, '0')}.${STAGES.indexOf(stage)}${id}`;
}

export function ledgerOf(position: string): number {
  return parseInt(position, 10);
}
