import { type Database, inRounds, type Poll, tokenMetadata } from '@starwake/core';
import { Asset, StrKey } from '@stellar/stellar-sdk';
import { type Context, matchTokens, type tables } from './tables.js';

const TOKENS_PER_ROUND = 20;

export async function noteTokens(
  tokens: readonly (string | null | undefined)[],
  { db }: Context,
  passphrase: string,
): Promise<void> {
  for (const token of tokens) {
    if (!token || (await db.matchTokens.get({ token }))) continue;
    const isNative = token === Asset.native().contractId(passphrase);
    db.matchTokens.insert({ token, ...(isNative && { symbol: 'XLM', lookup: 'XLM' }) });
  }
}

export function symbolPoll(
  database: Database,
): Poll<{ token: string; symbol: string | null }, typeof tables> {
  const query = { where: { lookup: null }, limit: TOKENS_PER_ROUND };
  return {
    name: 'symbols',
    everySeconds: 15,
    read: inRounds(database, matchTokens, query, async (rows, { chain }) => {
      const findings = rows.map(async ({ token }) => {
        const symbol = (await tokenMetadata.fromCalls(chain, token, 'symbol'))?.symbol;
        return symbol === undefined ? [] : { token, symbol };
      });
      return (await Promise.all(findings)).flat();
    }),
    apply({ token, symbol }, { db }) {
      // Any contract can call itself XLM, so only the native asset matches that name.
      const lookup = symbol?.toUpperCase().replace(/^(XLM|NATIVE)$/, '') ?? '';
      db.matchTokens.upsert({ token, symbol, lookup });
    },
  };
}

/** The contracts that a `token` filter means: an address, `CODE:ISSUER`, or a symbol in any case. */
export async function tokensNamed(database: Database, name: string): Promise<string[]> {
  if (StrKey.isValidContract(name)) return [name];
  const [, code, issuer = ''] = /^([a-z\d]{1,12}):(\w+)$/i.exec(name) ?? [];
  if (code && StrKey.isValidEd25519PublicKey(issuer)) {
    const { network } = await database.status();
    return network ? [new Asset(code, issuer).contractId(network.passphrase)] : [];
  }
  const lookup = name.toUpperCase().replace(/^NATIVE$/, 'XLM');
  return database.table(matchTokens).query({ lookup }).pluck('token');
}

export async function symbolsOf(
  database: Database,
  tokens: readonly (string | null)[],
): Promise<Map<string | null, string | null>> {
  const wanted = [...new Set(tokens)].filter((token) => token !== null);
  if (wanted.length === 0) return new Map();
  const { data } = await database
    .table(matchTokens)
    .list({ where: { token: { in: wanted } }, limit: wanted.length });
  return new Map(data.map(({ token, symbol }) => [token, symbol]));
}
