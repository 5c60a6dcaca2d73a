import {
  type Chain,
  type Database,
  type EntryRead,
  inRounds,
  instanceValue,
  ledgerKey,
  type Poll,
  type PollContext,
  readMissing,
  type ScFields,
  shape,
  storedValue,
  toVariant,
} from '@starwake/core';
import { xdr } from '@stellar/stellar-sdk';
import { winners } from './decode.js';
import { initialState, replay, save } from './match.js';
import { type Context, type Match, matches, type MatchKey, type tables } from './tables.js';
import { noteTokens } from './tokens.js';

/** What never changes about a match, so that a read at any time is right. */
export const unknownTerms = {
  player1: null,
  player2: null,
  stake_amount: null,
  token: null,
  game_id: null,
  platform: null,
  referrer: null,
  token_b: null,
  conversion_rate: null,
  created_ledger: null,
} as const;

export type Terms = Pick<Match, keyof typeof unknownTerms>;

const TERMS_PER_ROUND = 200;
const CALLS_AT_ONCE = 10;

const u64 = (id: number): xdr.ScVal => xdr.ScVal.scvU64(BigInt(id));

function recordKey(contract: string, name: string, id: number): xdr.LedgerKey {
  return ledgerKey.data(contract, toVariant(name, u64(id)));
}

export function storageKey(match: MatchKey): xdr.LedgerKey {
  return recordKey(match.contract_id, 'Match', match.match_id);
}

export function termsOf(value: xdr.ScVal | undefined): Terms | null {
  const record = shape.fields(value) ?? {};
  const terms = {
    player1: shape.accountOrContract(record.player1) ?? null,
    player2: shape.accountOrContract(record.player2) ?? null,
    stake_amount: shape.quantity(record.stake_amount) ?? null,
    token: shape.contract(record.token) ?? null,
    game_id: shape.text(record.game_id) ?? shape.bytes(record.game_id) ?? null,
    platform: shape.variant(record.platform)?.toLowerCase() ?? null,
    referrer: shape.accountOrContract(record.referrer) ?? null,
    token_b: shape.contract(record.token_b) ?? null,
    conversion_rate: shape.quantity(record.conversion_rate) ?? null,
    created_ledger: shape.u32(record.created_ledger) ?? null,
  };
  return terms.token ? terms : null;
}

/** The match with what it lacked filled in. What its creation event said stands. */
export async function withTerms(
  match: Match,
  terms: Terms,
  context: Context,
  passphrase: string,
): Promise<Match> {
  await noteTokens([terms.token, terms.token_b], context, passphrase);
  const lacking = Object.entries(terms).filter(([name]) => match[name as keyof Terms] === null);
  return replay({ ...match, ...Object.fromEntries(lacking), unread_since: null }, context);
}

type MatchTerms = MatchKey & { terms: Terms };

/** Storage first, in one request, and the getter only for what that did not give. */
async function readTerms(rows: readonly Match[], { chain }: PollContext): Promise<MatchTerms[]> {
  const keys = rows.map(({ match_id, contract_id }) => ({ match_id, contract_id }));
  const reads = await chain.entries(keys.map(storageKey));
  const found = keys.map((key, position) => ({ ...key, terms: termsOf(storedValue(reads[position])) }));
  const missing = found.filter(({ terms }) => !terms);
  for (let start = 0; start < missing.length; start += CALLS_AT_ONCE) {
    const answers = await Promise.all(
      missing.slice(start, start + CALLS_AT_ONCE).map(async (match) => {
        const call = { contract: match.contract_id, function: 'get_match', args: [u64(match.match_id)] };
        const result = await chain.call(call);
        if (result?.ok) match.terms = termsOf(result.scValue);
        return result;
      }),
    );
    if (!answers.some(Boolean)) break;
  }
  return found.filter((match): match is MatchTerms => match.terms !== null);
}

/** Completes the matches whose record could not be read when they were first seen. */
export function termsPoll(database: Database, passphrase: () => string): Poll<MatchTerms, typeof tables> {
  const query = {
    where: { unread_since: { gte: 0 } },
    order: ['unread_since'],
    limit: TERMS_PER_ROUND,
  } as const;
  return {
    name: 'terms',
    everySeconds: 15,
    read: inRounds(database, matches, query, readTerms),
    async apply({ terms, ...key }, context) {
      const match = await context.db.matches.get(key);
      if (match && match.unread_since !== null)
        save(await withTerms(match, terms, context, passphrase()), context);
    },
  };
}

/** At two keys each, what one `getLedgerEntries` request takes. */
const MATCHES_PER_ROUND = 100;

interface StoredMatch {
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

async function lastMatchId(chain: Chain, contract: string): Promise<number | undefined> {
  const [instance] = await chain.entries([ledgerKey.instance(contract)]);
  return instance ? (shape.id(instanceValue(instance, 'MatchCount')) ?? 0) - 1 : undefined;
}

/** Null for a record that is not a match's. `dispute` is the record of its dispute, if it has had one. */
function matchOf(
  stored: xdr.ScVal | undefined,
  dispute: ScFields,
): Omit<Match, 'match_id' | 'contract_id' | 'seeded_ledger'> | null {
  const [terms, record = {}] = [termsOf(stored), shape.fields(stored)];
  const states = Object.keys(statusOf) as (keyof typeof statusOf)[];
  const state = states.find((name) => name === shape.variant(record.state));
  if (!terms || !state) return null;
  // The record has a winner while the result is still open, and keeps it when a dispute overturns it.
  const winner =
    shape.variant(dispute.state) === 'ResolvedOverturned'
      ? 'draw'
      : winners.get(shape.variant(record.winner) ?? '');
  const hasEnded = state === 'Completed' || state === 'Cancelled';
  return {
    ...terms,
    ...initialState,
    state,
    status: statusOf[state],
    winner: state === 'Completed' ? (winner ?? null) : null,
    depositors: (['player1', 'player2'] as const).flatMap((side) =>
      shape.bool(record[`${side}_deposited`]) ? (terms[side] ?? []) : [],
    ),
    disputer: shape.accountOrContract(dispute.disputer) ?? null,
    dispute_bond: shape.quantity(dispute.dispute_bond) ?? null,
    completed_ledger: hasEnded ? (shape.u32(record.completed_ledger) ?? null) : null,
    first_event_at: null,
    unread_since: null,
  };
}

async function readMatches(
  { chain, ledger }: PollContext,
  contract_id: string,
  ids: readonly number[],
): Promise<StoredMatch[]> {
  // A record that has changed since the cursor has an event on its way, which must find it as it was before.
  const isCurrent = (read: EntryRead | null | undefined): boolean =>
    !!read && (read.entry?.lastModifiedLedger ?? 0) <= ledger;
  const reads = await chain.entries(
    ids.flatMap((id) => [recordKey(contract_id, 'Match', id), recordKey(contract_id, 'MatchDispute', id)]),
  );
  const stored = ids.flatMap((match_id, position) => {
    const [record, link] = reads.slice(2 * position, 2 * position + 2);
    if (!isCurrent(record) || !isCurrent(link)) return [];
    return { match_id, record: storedValue(record), dispute_id: shape.id(storedValue(link)) ?? null };
  });
  const disputeIds = stored.flatMap(({ dispute_id }) => dispute_id ?? []);
  const disputes = await chain.entries(disputeIds.map((id) => recordKey(contract_id, 'Dispute', id)));
  return stored.flatMap(({ match_id, record, dispute_id }) => {
    const dispute =
      dispute_id === null ? {} : shape.fields(storedValue(disputes[disputeIds.indexOf(dispute_id)]));
    const match = dispute && matchOf(record, dispute);
    return match ? { match: { ...match, match_id, contract_id, seeded_ledger: ledger }, dispute_id } : [];
  });
}

/** Adds the matches that have no event in the log. They predate it, so no notification is sent. */
export function seedPoll(
  database: Database,
  contracts: readonly string[],
  passphrase: () => string,
): Poll<StoredMatch, typeof tables> {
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
