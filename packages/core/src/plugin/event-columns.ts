import type { ContractEvent } from '../stellar/events.js';
import { type Column, column } from '../tables/column.js';
import type { Columns } from '../tables/table.js';

/** The values that tie a row to the event that caused it. */
export interface EventFields {
  event_id: string;
  contract_id: string;
  tx_hash: string;
  ledger: number;
  ledger_closed_at: Date;
}

export type EventColumns = { readonly [Name in keyof EventFields]: Column<EventFields[Name], false> };

/** A table's own columns, between those that tie a row to its event. One of the same name replaces these. */
export function eventColumns<const Own extends Columns>(own: Own): Omit<EventColumns, keyof Own> & Own {
  const first = { event_id: column.text(), contract_id: column.address() };
  const last = { tx_hash: column.text(), ledger: column.integer(), ledger_closed_at: column.timestamp() };
  // The time of writing comes after the time of the event.
  const data = Object.entries(own).filter(([, { spec }]) => !spec.stamp);
  return { ...first, ...Object.fromEntries(data), ...last, ...own };
}

/** The values of `eventColumns`, to spread into a row. */
export function eventFields(event: ContractEvent): EventFields {
  return {
    event_id: event.id,
    contract_id: event.contractId,
    tx_hash: event.txHash,
    ledger: event.ledger,
    ledger_closed_at: event.closedAt,
  };
}
