import { type ContractEvent, type PreloadContext, storedValue, toJson } from '@starwake/core';
import { decode, type Details, typeOf } from './decode.js';
import { applyEvent, initialState, replay, save, tags } from './match.js';
import { storageKey, termsOf, unknownTerms, withTerms } from './storage.js';
import type { Context, DecodedEvent, Match, MatchKey, Origin, tables } from './tables.js';
import { noteTokens } from './tokens.js';
import { matchView } from './views.js';

const decoded = new WeakMap<ContractEvent, Details | null>();

function detailsOf(event: ContractEvent): Details | null {
  if (!decoded.has(event)) decoded.set(event, decode(event));
  return decoded.get(event) ?? null;
}

/** Loads a batch's matches in one query, and the records of the new ones in few requests. */
export async function preload(
  events: readonly ContractEvent[],
  { db, prefetch }: PreloadContext<typeof tables>,
): Promise<void> {
  const named = new Map<string, MatchKey>();
  for (const event of events) {
    const match_id = detailsOf(event)?.match_id;
    if (match_id !== undefined)
      named.set(event.contractId + match_id, { match_id, contract_id: event.contractId });
  }
  const keys = [...named.values()];
  const known = await db.matches.getMany(keys);
  await prefetch(keys.filter((_, position) => !known[position]).map(storageKey));
}

export async function handle(event: ContractEvent, context: Context, passphrase: string): Promise<void> {
  const { db } = context;
  const contract_id = event.contractId;
  const origin: Origin = {
    event_id: event.id,
    event_type: typeOf(event),
    ledger_sequence: event.ledger,
    timestamp: event.closedAt,
    txn_hash: event.txHash,
  };
  const details = detailsOf(event);
  const match_id = details ? await matchIdOf(details, contract_id, context) : undefined;
  if (!details || match_id === undefined) {
    db.escrowEvents.insert({ contract_id, ...origin, data: toJson(event.value) ?? [] });
    context.invalidate(tags.lists);
    return;
  }

  const key = { match_id, contract_id };
  let before = (await db.matches.get(key)) ?? (await discover(key, origin, context, passphrase));
  const decodedEvent = { ...key, ...origin, position: before.event_count, details };
  const isCreation = origin.event_type === 'match:created' && before.state === null;
  if (isCreation) before = await withCreation(before, decodedEvent, context);
  if (details.token) await noteTokens([details.token], context, passphrase);
  const match = await applyEvent(before, decodedEvent, context, 'insert');
  save({ ...match, first_event_at: match.first_event_at ?? origin.timestamp }, context);

  const totals = await db.escrowTotals.get({ contract_id });
  db.escrowTotals.upsert({ contract_id, match_events: (totals?.match_events ?? 0) + 1 });

  const change = isCreation ? 'created' : notificationOf(before, match, decodedEvent);
  if (change) context.notify(`match.${change}`, { ...matchView(match), ...origin, details }, contract_id);
}

async function matchIdOf(
  { match_id, dispute_id }: Details,
  contract_id: string,
  { db }: Context,
): Promise<number | undefined> {
  if (dispute_id === undefined) return match_id;
  if (match_id === undefined) return (await db.matchDisputes.get({ dispute_id, contract_id }))?.match_id;
  db.matchDisputes.upsert({ dispute_id, contract_id, match_id });
  return match_id;
}

/** Any event may be the first of its match: even a creation follows a snapshot. */
async function discover(key: MatchKey, origin: Origin, context: Context, passphrase: string): Promise<Match> {
  const seen = {
    first_event_at: origin.timestamp,
    unread_since: origin.ledger_sequence,
    seeded_ledger: null,
  };
  const match = { ...key, ...unknownTerms, ...initialState, ...seen };
  const [read] = await context.chain.entries([storageKey(key)], { at: 'latest' });
  const terms = termsOf(storedValue(read));
  return terms ? withTerms(match, terms, context, passphrase) : match;
}

async function withCreation(match: Match, creation: DecodedEvent, context: Context): Promise<Match> {
  const { player1, player2, amount, referrer } = creation.details;
  const stated = {
    player1: player1 ?? null,
    player2: player2 ?? null,
    stake_amount: BigInt(amount ?? 0),
    referrer: referrer ?? match.referrer,
    created_ledger: creation.ledger_sequence,
  };
  const hasChanged = Object.entries(stated).some(([name, value]) => match[name as keyof Match] !== value);
  return hasChanged ? replay({ ...match, ...stated }, context) : match;
}

function notificationOf(before: Match, after: Match, { event_type }: DecodedEvent): string | undefined {
  if (event_type === 'match:claim') return 'claimed';
  if (event_type === 'dispute:created') return 'disputed';
  if (after.status === before.status) return undefined;
  if (after.status !== 'active') return after.status;
  return event_type === 'match:deposit' ? 'activated' : undefined;
}
