/** Where an event stands in the chain. */
export interface EventPosition {
  ledger: number;
  /** From 1. Fee charges have 0, and refunds 1048575. */
  transaction: number;
  /** From 0. */
  operation: number;
  index: number;
}

/** Ids have a fixed width, so their order as text is chain order. */
export function formatEventId({ ledger, transaction, operation, index }: EventPosition): string {
  const toid = (BigInt(ledger) << 32n) | BigInt(transaction * 4096 + operation);
  return `${toid.toString().padStart(19, '0')}-${index.toString().padStart(10, '0')}`;
}

export function parseEventId(id: string): EventPosition | null {
  if (!/^\d{19}-\d{10}$/.test(id)) return null;
  const toid = BigInt(id.slice(0, 19));
  return {
    ledger: Number(toid >> 32n),
    transaction: Number((toid >> 12n) & 0xfffffn),
    operation: Number(toid & 0xfffn),
    index: Number(id.slice(20)),
  };
}

/** The lowest id that an event of this ledger can have. */
export function firstEventId(ledger: number): string {
  return formatEventId({ ledger, transaction: 0, operation: 0, index: 0 });
}

/** How many characters of their ids all events of one operation share. */
export const OPERATION_LENGTH = 19;

export function operationOf(id: string): string {
  return id.slice(0, OPERATION_LENGTH);
}
