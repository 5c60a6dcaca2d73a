import { type HttpError, parseEventId } from '@starwake/core';
import type { Match, MatchEvent, Transaction } from './tables.js';

/** Ledgers close on whole seconds, and the API writes no fraction. */
function timeOf(date: Date): string {
  return `${date.toISOString().slice(0, 19)}Z`;
}

function shown(row: Match | MatchEvent): object {
  const { player1, player2, status, winner, stake_amount, token, game_id, platform } = row;
  const stake = stake_amount?.toString() ?? null;
  return { player1, player2, status, winner, stake_amount: stake, token, game_id, platform };
}

export function eventView(event: MatchEvent): object {
  return {
    id: event.event_id,
    ledger_sequence: event.ledger_sequence,
    match_id: event.match_id,
    event_type: event.event_type,
    ...shown(event),
    timestamp: timeOf(event.timestamp),
    txn_hash: event.txn_hash,
    event_index_in_txn: parseEventId(event.event_id)?.index,
    reorg_invalidated_at: null,
    contract_id: event.contract_id,
    details: event.details,
  };
}

export function matchView(match: Match): object {
  const { match_id, created_ledger, completed_ledger, state, contract_id } = match;
  return { match_id, ...shown(match), created_ledger, completed_ledger, state, contract_id };
}

/** Lists leave the events out. */
export function listedMatchView(match: Match): object {
  return { ...matchView(match), events: [] };
}

export function transactionView(row: Transaction, symbol: string | null): object {
  return {
    match_id: row.match_id,
    timestamp: timeOf(row.timestamp),
    type: row.type,
    amount: row.amount?.toString() ?? null,
    token: row.token,
    event_id: row.event_id,
    event_type: row.event_type,
    ledger_sequence: row.ledger_sequence,
    token_symbol: symbol,
    purpose: row.purpose,
    refund: row.refund,
    settled: row.settled,
    second_payment: row.second_payment,
    claim_event_id: row.claim_event_id,
    contract_id: row.contract_id,
  };
}

export function success(data: unknown): object {
  return { success: true, data, error: null };
}

export function failure({ message }: HttpError): object {
  return { success: false, data: null, error: message };
}
