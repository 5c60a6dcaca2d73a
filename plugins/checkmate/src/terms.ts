import {
  type Chain,
  type Database,
  type EntryRead,
  isRecord,
  ledgerKey,
  type Poll,
  toValue,
  type Value,
} from '@starwake/core';
import { StrKey, xdr } from '@stellar/stellar-sdk';
import { variantOf } from './decode.js';
import { replay, save } from './history.js';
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

const MATCHES_PER_ROUND = 200;
const CALLS_AT_ONCE = 10;

const u64 = (id: number): xdr.ScVal => xdr.ScVal.scvU64(BigInt(id));

export function recordKey(contract: string, name: string, id: number): xdr.LedgerKey {
  return ledgerKey.data(contract, xdr.ScVal.scvVec([xdr.ScVal.scvSymbol(name), u64(id)]));
}

export function storageKey(match: MatchKey): xdr.LedgerKey {
  return recordKey(match.contract_id, 'Match', match.match_id);
}

export function storedValue(read: EntryRead | null | undefined): Value {
  const data = read?.entry?.data;
  return data?.type === 'contractData' ? toValue(data.contractData.val) : null;
}

export function addressIn(value: Value | undefined): string | null {
  return typeof value === 'string' && /^[GC][A-Z2-7]{55}$/.test(value) ? value : null;
}

export function amountIn(value: Value | undefined): bigint | null {
  return typeof value === 'bigint' && value >= 0n ? value : null;
}

export function termsOf(record: Value): Terms | null {
  if (!isRecord(record)) return null;
  const token = (value: Value | undefined): string | null =>
    typeof value === 'string' && StrKey.isValidContract(value) ? value : null;
  const terms = {
    player1: addressIn(record.player1),
    player2: addressIn(record.player2),
    stake_amount: amountIn(record.stake_amount),
    token: token(record.token),
    game_id: typeof record.game_id === 'string' ? record.game_id : null,
    platform: variantOf(record.platform)?.toLowerCase() ?? null,
    referrer: addressIn(record.referrer),
    token_b: token(record.token_b),
    conversion_rate: amountIn(record.conversion_rate),
    created_ledger: typeof record.created_ledger === 'number' ? record.created_ledger : null,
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

type Finding = MatchKey & { terms: Terms };

/** Storage first, in one request, and the getter only for what that did not give. */
async function readTerms(chain: Chain, keys: readonly MatchKey[]): Promise<Finding[]> {
  const reads = await chain.entries(keys.map(storageKey));
  const found = keys.map((key, position) => ({ ...key, terms: termsOf(storedValue(reads[position])) }));
  const missing = found.filter(({ terms }) => !terms);
  for (let start = 0; start < missing.length; start += CALLS_AT_ONCE) {
    const answers = await Promise.all(
      missing.slice(start, start + CALLS_AT_ONCE).map(async (match) => {
        const call = { contract: match.contract_id, function: 'get_match', args: [u64(match.match_id)] };
        const result = await chain.call(call);
        if (result?.ok) match.terms = termsOf(result.value);
        return result;
      }),
    );
    if (!answers.some(Boolean)) break;
  }
  return found.filter((match): match is Finding => match.terms !== null);
}

/** Completes the matches whose record could not be read when they were first seen. */
export function termsPoll(database: Database, passphrase: () => string): Poll<Finding, typeof tables> {
  // Goes round, so that matches that never answer cannot starve the rest.
  let after: string | undefined;
  return {
    name: 'terms',
    everySeconds: 15,
    async read({ chain, again }) {
      const page = await database.table(matches).list({
        where: { unread_since: { gte: 0 } },
        order: ['unread_since'],
        limit: MATCHES_PER_ROUND,
        after,
      });
      after = page.next_cursor ?? undefined;
      const keys = page.data.map(({ match_id, contract_id }) => ({ match_id, contract_id }));
      const findings = await readTerms(chain, keys);
      if (after && findings.length > 0) again();
      return findings;
    },
    async apply({ terms, ...key }, context) {
      const match = await context.db.matches.get(key);
      if (match && match.unread_since !== null)
        save(await withTerms(match, terms, context, passphrase()), context);
    },
  };
}
