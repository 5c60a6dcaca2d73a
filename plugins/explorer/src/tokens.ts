// The symbol and decimals of any token that a page names, whichever plugins are enabled.

import {
  assetOf,
  type Chain,
  type Database,
  ledgerKey,
  type Routes,
  schemas,
  type TokenMetadata,
  tokenMetadata,
} from '@starwake/core';
import { xdr } from '@stellar/stellar-sdk';
import { isMatching, type PlacedView } from './views.js';

export interface Token extends TokenMetadata {
  readonly contract: string;
  /** `native` or `CODE:ISSUER`, proven by the contract's address. All else is the contract's own claim. */
  readonly asset: string | null;
}

/** A token that stores its metadata in no known place costs three calls. */
const MAX_TOKENS_CALLED = 10;

const options = { query: { id: { ...schemas.contracts, maxItems: 100 } }, hidden: true } as const;

export function addTokenRoutes(
  routes: Routes,
  database: Database,
  chain: Chain,
  views: readonly PlacedView[],
): void {
  const directories = views.filter(({ on }) => on === 'tokens').filter(isMatching);
  let passphrase: string | undefined;

  async function classic(contract: string, claimed: unknown): Promise<Token | undefined> {
    passphrase ??= (await database.status()).network?.passphrase;
    const scTopics = typeof claimed === 'string' ? [xdr.ScVal.scvString(claimed)] : [];
    const asset = passphrase === undefined ? null : assetOf({ contractId: contract, scTopics }, passphrase);
    return asset ? { contract, ...tokenMetadata.ofAsset(asset), asset: asset.toString() } : undefined;
  }

  async function tokenOf(
    contract: string,
    { name, symbol, decimals }: Partial<Record<keyof TokenMetadata, unknown>>,
  ): Promise<Token> {
    return (
      (await classic(contract, name)) ?? {
        contract,
        name: typeof name === 'string' ? name : null,
        symbol: typeof symbol === 'string' ? symbol : null,
        decimals: typeof decimals === 'number' ? decimals : null,
        asset: null,
      }
    );
  }

  /** A classic asset's contract names the asset in the last topic of its events. */
  async function fromLog(contract: string): Promise<Token | undefined> {
    const { found } = await database.findEvents({ contracts: [contract], limit: 1 });
    return classic(contract, found[0]?.decoded_topics.at(-1));
  }

  routes.get(
    '/explorer/tokens',
    { ...options, summary: 'What the database knows of these tokens' },
    async ({ query: { id = [] } }): Promise<Token[]> => {
      const found = new Map<string, Token>();
      const unknown = (): string[] =>
        id.filter((contract) => (found.get(contract)?.decimals ?? null) === null);
      for (const {
        table,
        match: [column = ''],
      } of directories) {
        const { data } = await database
          .table(table)
          .list({ where: { [column]: { in: unknown() } }, limit: 100 });
        for (const row of data) found.set(String(row[column]), await tokenOf(String(row[column]), row));
      }
      for (const contract of unknown()) {
        const token = await fromLog(contract);
        if (token) found.set(contract, token);
      }
      return [...found.values()];
    },
  );

  routes.get(
    '/explorer/tokens/read',
    { ...options, summary: 'What the chain says of these tokens', cost: 'rpc', cache: { ttlSeconds: 60 } },
    async ({ query: { id = [] } }): Promise<Token[]> => {
      const instances = await chain.entries(id.map(ledgerKey.instance));
      let called = 0;
      const found = id.map(async (contract, position) => {
        const instance = instances[position];
        const stored = tokenMetadata.fromStorage(instance);
        const mayCall = !stored && instance?.entry && called++ < MAX_TOKENS_CALLED;
        const metadata = mayCall
          ? await tokenMetadata.fromCalls(chain, contract, 'name', 'symbol', 'decimals')
          : stored;
        return typeof metadata?.decimals === 'number' ? [await tokenOf(contract, metadata)] : [];
      });
      return (await Promise.all(found)).flat();
    },
  );
}
