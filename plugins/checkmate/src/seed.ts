import {
  type Chain,
  type Database,
  type EntryRead,
  instanceStorage,
  isRecord,
  ledgerKey,
  type Poll,
  type PollContext,
  readMissing,
  toValue,
  type Value,
} from '@starwake/core';
import { variantOf, winners } from './decode.js';
import { save } from './history.js';
import { unplayed } from './lifecycle.js';
import { type Match, matches, type tables } from './tables.js';
import { addressIn, amountIn, recordKey, storedValue, termsOf } from './terms.js';
import { noteTokens } from './tokens.js';

/** At two keys each, what one `getLedgerEntries` request takes. */
const MATCHES_PER_ROUND = 100;

interface Finding {
  readonly match: Match;
  readonly dispute_id: number | null;
}

/** Storage has no word for an expiry, which it shows as a cancellation. */
const statusOf = {
  Pending: 'pending',
  Active: 'active',
  Paused: 'active',
  PendingResult: 'active',
  Completed: 'completed',
  Cancelled: 'cancelled',
} as const;

function idIn(value: Value | undefined): number | undefined {
  const id = Number(amountIn(value) ?? NaN);
  return Number.isSafeInteger(id) ? id : undefined;
}

async function lastMatchId(chain: Chain, contract: string): Promise<number | undefined> {
  const [instance] = await chain.entries([ledgerKey.instance(contract)]);
  if (!instance) return undefined;
  const stored = instanceStorage(instance.entry?.data).find(
    ({ key }) => variantOf(toValue(key)) === 'MatchCount',
  );
  return (idIn(stored && toValue(stored.val)) ?? 0) - 1;
}

/** Null for a record that is not a match's. `dispute` is the record of its dispute, if it has had one. */
function matchOf(
  record: Value,
  dispute: Value,
): Omit<Match, 'match_id' | 'contract_id' | 'seeded_ledger'> | null {
  const terms = termsOf(record);
  if (!terms || !isRecord(record)) return null;
  const state = (Object.keys(statusOf) as (keyof typeof statusOf)[]).find(
    (name) => name === variantOf(record.state),
  );
  if (!state) return null;
  const {
    state: verdict,
    disputer,
    dispute_bond,
  } = isRecord(dispute) ? dispute : ({} as Record<string, Value>);
  // The record has a winner while the result is still open, and keeps it when a dispute overturns it.
  const winner =
    variantOf(verdict) === 'ResolvedOverturned' ? 'draw' : winners.get(variantOf(record.winner) ?? '');
  const hasEnded = state === 'Completed' || state === 'Cancelled';
  return {
    ...terms,
    ...unplayed,
    state,
    status: statusOf[state],
    winner: state === 'Completed' ? (winner ?? null) : null,
    depositors: (['player1', 'player2'] as const).flatMap((side) =>
      record[`${side}_deposited`] === true ? (terms[side] ?? []) : [],
    ),
    disputer: addressIn(disputer),
    dispute_bond: amountIn(dispute_bond),
    completed_ledger:
      hasEnded && typeof record.completed_ledger === 'number' ? record.completed_ledger : null,
    first_event_at: null,
    unread_since: null,
  };
}

async function readMatches(
  { chain, ledger }: PollContext,
  contract_id: string,
  ids: readonly number[],
): Promise<Finding[]> {
  // A record that has changed since the cursor has an event on its way, which must find it as it was before.
  const isCurrent = (read: EntryRead | null | undefined): boolean =>
    !!read && (read.entry?.lastModifiedLedger ?? 0) <= ledger;
  const reads = await chain.entries(
    ids.flatMap((id) => [recordKey(contract_id, 'Match', id), recordKey(contract_id, 'MatchDispute', id)]),
  );
  const stored = ids.flatMap((match_id, position) => {
    const [record, link] = reads.slice(2 * position, 2 * position + 2);
    if (!isCurrent(record) || !isCurrent(link)) return [];
    return { match_id, record: storedValue(record), dispute_id: idIn(storedValue(link)) ?? null };
  });
  const disputeIds = stored.flatMap(({ dispute_id }) => dispute_id ?? []);
  const disputes = await chain.entries(disputeIds.map((id) => recordKey(contract_id, 'Dispute', id)));
  return stored.flatMap(({ match_id, record, dispute_id }) => {
    const dispute = dispute_id === null ? null : storedValue(disputes[disputeIds.indexOf(dispute_id)]);
    const match = dispute_id !== null && dispute === null ? null : matchOf(record, dispute);
    return match ? { match: { ...match, match_id, contract_id, seeded_ledger: ledger }, dispute_id } : [];
  });
}

/** Adds the matches that have no event in the log. They are old news, so nothing is announced. */
export function seedPoll(
  database: Database,
  contracts: readonly string[],
  passphrase: () => string,
): Poll<Finding, typeof tables> {
  return {
    name: 'seed',
    everySeconds: 60,
    read: readMissing({
      contracts,
      firstId: 0,
      batchSize: MATCHES_PER_ROUND,
      idColumn: 'match_id',
      rows: (contract_id) => database.table(matches).query({ contract_id }),
      lastId: lastMatchId,
      read: readMatches,
    }),
    async apply({ match, dispute_id }, context) {
      const { match_id, contract_id } = match;
      if (await context.db.matches.get({ match_id, contract_id })) return;
      await noteTokens([match.token, match.token_b], context, passphrase());
      if (dispute_id !== null) context.db.matchDisputes.upsert({ dispute_id, contract_id, match_id });
      save(match, context);
    },
  };
}
