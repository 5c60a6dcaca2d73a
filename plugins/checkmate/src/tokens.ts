import type { Database, Poll } from '@starwake/core';
import { Asset, StrKey } from '@stellar/stellar-sdk';
import { type Context, matchTokens, type tables } from './tables.js';

const TOKENS_PER_ROUND = 20;
const MAX_SYMBOL_LENGTH = 64;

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
  let after: string | undefined;
  return {
    name: 'symbols',
    everySeconds: 15,
    async read({ chain }) {
      const page = await database
        .table(matchTokens)
        .list({ where: { lookup: null }, limit: TOKENS_PER_ROUND, after });
      after = page.next_cursor ?? undefined;
      const findings = await Promise.all(
        page.data.map(async ({ token }) => {
          const result = await chain.call({ contract: token, function: 'symbol' });
          if (!result?.ok) return [];
          const { value } = result;
          const isSymbol = typeof value === 'string' && value.length <= MAX_SYMBOL_LENGTH;
          return { token, symbol: isSymbol ? value : null };
        }),
      );
      return findings.flat();
    },
    apply({ token, symbol }, { db }) {
      // Any contract can call itself XLM, and none but the real one may answer to that name.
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
