import type { ContractEvent } from '../stellar/events.js';
import type { Call } from '../stellar/transactions.js';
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

/** The values that tie a row to the call that caused it. */
export interface CallFields extends Omit<EventFields, 'event_id'> {
  call_id: string;
  source_account: string;
}

export type CallColumns = { readonly [Name in keyof CallFields]: Column<CallFields[Name], false> };

function between<First extends Columns, Own extends Columns>(
  first: First,
  own: Own,
): First & Omit<EventColumns, 'event_id'> & Own {
  const last = { tx_hash: column.text(), ledger: column.integer(), ledger_closed_at: column.timestamp() };
  // The time of writing comes after the time of the input.
  const data = Object.entries(own).filter(([, { spec }]) => !spec.stamp);
  return { ...first, contract_id: column.address(), ...Object.fromEntries(data), ...last, ...own };
}

/** A table's own columns, between those that tie a row to its event. One of the same name replaces these. */
export function eventColumns<const Own extends Columns>(own: Own): Omit<EventColumns, keyof Own> & Own {
  return between({ event_id: column.text() }, own);
}

/** As `eventColumns`, for a row that records a call. */
export function callColumns<const Own extends Columns>(own: Own): Omit<CallColumns, keyof Own> & Own {
  return between({ call_id: column.text(), source_account: column.address() }, own);
}

// These two are frozen for speed: on Node 20, `{ ...fields, more }` otherwise takes a hundred times as long.

/** The values of `eventColumns`, to spread into a row. */
export function eventFields(event: ContractEvent): EventFields {
  return Object.freeze({
    event_id: event.id,
    contract_id: event.contractId,
    tx_hash: event.txHash,
    ledger: event.ledger,
    ledger_closed_at: event.closedAt,
  });
}

/** The values of `callColumns`, to spread into a row. */
export function callFields(call: Omit<Call, 'result'>): CallFields {
  return Object.freeze({
    call_id: call.id,
    source_account: call.sourceAccount,
    contract_id: call.contractId,
    tx_hash: call.txHash,
    ledger: call.ledger,
    ledger_closed_at: call.closedAt,
  });
}
