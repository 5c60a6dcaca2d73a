// One holder's balances: the log's, completed from the RPC.

import { type Chain, type Database, ledgerKey, type Network, shape, toAddress } from '@starwake/core';
import { Asset } from '@stellar/stellar-sdk';
import type { Coverage } from './coverage.js';
import { balanceEntry } from './entries.js';
import {
  assetNamed,
  describeAsset,
  describeInstance,
  type Description,
  type Token,
  undescribed,
} from './metadata.js';
import { balances, tokens } from './tables.js';

/** An RPC cannot list what an address holds, so it is asked about each token, 200 to a request. */
const MAX_TOKENS_READ = 400;
/** Each call is a request of its own. */
const MAX_CALLS = 10;
/** How a call fails when the contract has no such function. */
const NO_SUCH_FUNCTION = 'Error(WasmVm, MissingValue)';

export interface Services {
  readonly database: Database;
  readonly chain: Chain;
  network(): Network;
}

interface Reading {
  readonly balance: bigint;
  /** The ledger that wrote it. Null if that is unknown, or there is no entry. */
  readonly ledger: number | null;
  readonly as_of_ledger: number;
  readonly source: 'log' | 'rpc';
}

/** What is known of a token. It has a `seen_total` if its storage has been seen to hold balances. */
type Facts = Description & Pick<Token, 'described' | 'seen_total'>;

export interface Holdings {
  readonly data: (Reading & Description & { readonly token: string })[];
  readonly next_cursor: string | null;
  readonly complete: boolean;
  readonly unknown: string[];
  readonly since_ledger: number | null;
  readonly as_of_ledger: number;
}

export interface HoldingsQuery {
  readonly holder: string;
  /** The tokens to answer for. */
  readonly scope: readonly string[] | 'all';
  /** Also lists a balance that the RPC shows not to exist, as 0. */
  readonly withAbsent: boolean;
  readonly limit: number;
  /** The last token of the page before. */
  readonly after?: string;
}

export async function tokensAmong(database: Database, ids: readonly string[]): Promise<Map<string, Token>> {
  const { data } = await database.table(tokens).list({ where: { token: { in: ids } }, limit: ids.length });
  return new Map(data.map((row) => [row.token, row]));
}

export function descriptionOf({ name, symbol, decimals, asset }: Description = undescribed): Description {
  return { name, symbol, decimals, asset };
}

/** Of a whole network, XLM and the tokens that were seen first, which tend to be the busiest. */
async function likelyTokens({ database }: Services, native: string): Promise<string[]> {
  const { data } = await database
    .table(tokens)
    .list({ order: ['first_seen_ledger'], limit: MAX_TOKENS_READ - 1 });
  return [native, ...data.map(({ token }) => token)];
}

/** Reads the instances of tokens that are not described yet, and adds what they say to `facts`. */
async function describeUnseen(
  { chain, network }: Services,
  ids: readonly string[],
  facts: Map<string, Facts>,
): Promise<void> {
  const unseen = ids.filter((token) => !facts.get(token)?.described);
  const instances = await chain.entries(unseen.map(ledgerKey.instance));
  for (const [position, token] of unseen.entries()) {
    const instance = instances[position];
    if (!instance?.entry) continue;
    const description = describeInstance(token, instance, network().passphrase) ?? undescribed;
    facts.set(token, { ...description, described: true, seen_total: facts.get(token)?.seen_total ?? null });
  }
}

/** The present balances in these tokens. Null for a contract that is no token, and nothing where unknown. */
async function readFromRpc(
  { chain, network }: Services,
  holder: string,
  ids: readonly string[],
  facts: ReadonlyMap<string, Facts>,
): Promise<Map<string, Reading | null>> {
  const known = ids.flatMap((token) => {
    const found = facts.get(token);
    // Until a token is described it may be a classic asset, whose balances are under other keys.
    return found?.described ? { token, ...found } : [];
  });
  const entries = await chain.entries(
    known.map(({ token, asset }) =>
      balanceEntry.key(token, assetNamed(asset, token, network().passphrase), holder),
    ),
  );
  const readings = new Map<string, Reading | null>();
  const unsure: string[] = [];
  for (const [position, { token, asset, seen_total }] of known.entries()) {
    const read = entries[position];
    if (!read) continue;
    // No entry means no balance only for a token that is known to keep its balances there.
    const absent = asset !== null || seen_total !== null ? 0n : undefined;
    const balance = read.entry ? balanceEntry.amountOf(read.entry.data) : absent;
    const ledger = read.entry?.lastModifiedLedger ?? null;
    if (balance === undefined) unsure.push(token);
    else readings.set(token, { balance, ledger, as_of_ledger: read.ledger, source: 'rpc' });
  }
  const calls = unsure.slice(0, MAX_CALLS).map(async (contract) => {
    const result = await chain.call({ contract, function: 'balance', args: [toAddress(holder)] });
    if (!result) return;
    const balance = result.ok ? shape.i128(result.scValue) : undefined;
    if (balance !== undefined)
      readings.set(contract, { balance, ledger: null, as_of_ledger: result.ledger, source: 'rpc' });
    else if (result.ok || result.error.includes(NO_SUCH_FUNCTION)) readings.set(contract, null);
  });
  await Promise.all(calls);
  return readings;
}

/** A page of a holder's balances, in the order of their tokens. */
export async function holdingsOf(
  services: Services,
  coverage: Coverage,
  { holder, scope, withAbsent, limit, after }: HoldingsQuery,
): Promise<Holdings> {
  const { database } = services;
  const page = await database.table(balances).list({
    where: { holder, token: { gt: after, in: withAbsent && scope !== 'all' ? scope : undefined } },
    limit,
  });
  const readings = new Map<string, Reading | null>();
  for (const row of page.data)
    readings.set(row.token, {
      balance: row.balance,
      ledger: row.ledger,
      as_of_ledger: coverage.asOf(row),
      source: 'log',
    });

  const native = Asset.native().contractId(services.network().passphrase);
  const lastInLog = page.next_cursor === null ? undefined : page.data.at(-1)?.token;
  const isCurrent = (token: string): boolean => (readings.get(token)?.as_of_ledger ?? -1) >= coverage.ledger;
  const wanted = [
    ...new Set([...readings.keys(), ...(scope === 'all' ? await likelyTokens(services, native) : scope)]),
  ]
    .filter((token) => token > (after ?? '') && token <= (lastInLog ?? token) && !isCurrent(token))
    .sort();
  const asked = wanted.slice(0, MAX_TOKENS_READ);

  const facts = new Map<string, Facts>(await tokensAmong(database, [...readings.keys(), ...asked]));
  facts.set(native, { ...describeAsset(Asset.native()), described: true, seen_total: null });
  await describeUnseen(services, asked, facts);
  const answered = new Set<string>();
  for (const [token, reading] of await readFromRpc(services, holder, asked, facts)) {
    const logged = readings.get(token);
    // An RPC that lags may know less than the log.
    if (logged && (!reading || reading.as_of_ledger < logged.as_of_ledger)) continue;
    answered.add(token);
    if (logged || withAbsent || reading?.ledger || reading?.balance) readings.set(token, reading);
  }

  const all = [...readings]
    .flatMap(([token, reading]) => (reading ? { token, ...descriptionOf(facts.get(token)), ...reading } : []))
    .sort((a, b) => (a.token < b.token ? -1 : 1));
  const data = all.slice(0, limit);
  const next_cursor = (all.length > limit ? data.at(-1)?.token : lastInLog) ?? null;
  const unknown = wanted.filter((token) => !answered.has(token) && token <= (next_cursor ?? token));
  const starts = (scope === 'all' ? [native] : scope).map((token) => coverage.since(token) ?? Infinity);
  const since = starts.reduce((a, b) => Math.max(a, b), 0);
  return {
    data,
    next_cursor,
    complete: scope !== 'all' && unknown.length === 0,
    // Of a whole network, there is no end to the tokens that are unknown.
    unknown: scope === 'all' ? unknown.filter((token) => readings.has(token)) : unknown,
    since_ledger: since === Infinity ? null : since,
    as_of_ledger: coverage.ledger,
  };
}
