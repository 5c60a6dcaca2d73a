import {
  assetOf,
  type Database,
  type EntryRead,
  inRounds,
  ledgerKey,
  type Network,
  type Poll,
  type Row,
  tokenMetadata,
} from '@starwake/core';
import { type Asset, xdr } from '@stellar/stellar-sdk';
import { type tables, tokens } from './tables.js';

export type Token = Row<typeof tokens>;
export type Description = Pick<Token, 'name' | 'symbol' | 'decimals' | 'asset'>;

export const undescribed: Description = { name: null, symbol: null, decimals: null, asset: null };

const TOKENS_PER_ROUND = 100;

export function describeAsset(asset: Asset): Description {
  return { ...tokenMetadata.ofAsset(asset), asset: asset.toString() };
}

/** The classic asset of this name, if it hashes to the contract. */
export function assetNamed(name: string | null, contractId: string, passphrase: string): Asset | null {
  return name === null ? null : assetOf({ contractId, scTopics: [xdr.ScVal.scvString(name)] }, passphrase);
}

/** What an instance says of its token. An asset's contract has the asset as its name. */
export function describeInstance(
  token: string,
  instance: EntryRead | null | undefined,
  passphrase: string,
): Description | null {
  const stored = tokenMetadata.fromStorage(instance);
  const asset = stored && assetNamed(stored.name, token, passphrase);
  return asset ? describeAsset(asset) : stored && { ...stored, asset: null };
}

type Finding = Description & Pick<Token, 'token'>;

/** Reads the metadata that the log has not given. */
export function metadataPoll(database: Database, network: () => Network): Poll<Finding, typeof tables> {
  const query = { where: { described: false }, limit: TOKENS_PER_ROUND };
  return {
    name: 'metadata',
    everySeconds: 5,
    whileBehind: true,
    read: inRounds(database, tokens, query, async (rows, { chain }) => {
      const instances = await chain.entries(rows.map(({ token }) => ledgerKey.instance(token)));
      const findings: Finding[] = [];
      for (const [position, { token }] of rows.entries()) {
        if (!instances[position]?.entry) continue;
        const found =
          describeInstance(token, instances[position], network().passphrase) ??
          (await tokenMetadata.fromCalls(chain, token, 'name', 'symbol', 'decimals'));
        if (found) findings.push({ token, ...undescribed, ...found });
      }
      return findings;
    }),
    async apply(finding, { db }) {
      const known = await db.tokens.get({ token: finding.token });
      if (known && !known.described) db.tokens.upsert(withDescription(known, finding));
    },
  };
}

export function withDescription(token: Token, description: Description): Token {
  return {
    ...token,
    ...description,
    described: true,
    seen_total: description.asset ? null : token.seen_total,
  };
}
