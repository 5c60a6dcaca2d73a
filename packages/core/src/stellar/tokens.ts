import { Asset, type xdr } from '@stellar/stellar-sdk';
import { LRUCache } from 'lru-cache';
import { type Chain, type EntryRead, instanceValue } from './chain.js';
import { shape } from './shapes.js';

/** What a token says of itself. Null stands for a value of the wrong type, or text that is too long. */
export interface TokenMetadata {
  readonly name: string | null;
  readonly symbol: string | null;
  readonly decimals: number | null;
}

const CLASSIC_DECIMALS = 7;
const MAX_TEXT_LENGTH = 256;

const verifiedAssets = new LRUCache<string, Asset>({ max: 10_000 });

/**
 * The classic asset whose contract emitted an event, which names it in its last topic, except for XLM's fees.
 * Anyone can name any asset, so it counts only if it hashes to the contract's id.
 */
export function assetOf(
  { contractId, scTopics }: { readonly contractId: string; readonly scTopics: readonly xdr.ScVal[] },
  passphrase: string,
): Asset | null {
  const name = shape.string(scTopics.at(-1)) ?? 'native';
  const key = `${passphrase} ${contractId} ${name}`;
  const known = verifiedAssets.get(key);
  if (known) return known;
  try {
    const [code = '', issuer] = name.split(':');
    const asset = issuer ? new Asset(code, issuer) : Asset.native();
    if (asset.contractId(passphrase) !== contractId) return null;
    verifiedAssets.set(key, asset);
    return asset;
  } catch {
    return null;
  }
}

const anyText = shape.oneOf(shape.text, shape.bytes);

function textOf(value: xdr.ScVal | undefined): string | null {
  const text = anyText(value);
  return text !== undefined && text.length <= MAX_TEXT_LENGTH ? text : null;
}

function decimalsOf(value: xdr.ScVal | undefined): number | null {
  return shape.u32(value) ?? null;
}

/** The three places that a token's name, symbol and decimals come from, the cheapest first. */
export const tokenMetadata = {
  /** What a classic asset's contract would answer. */
  ofAsset(asset: Asset): TokenMetadata {
    const name = asset.toString();
    return { name, symbol: asset.isNative() ? name : asset.code, decimals: CLASSIC_DECIMALS };
  },

  /** From a read of its instance. The token SDK uses the key `METADATA`, and OpenZeppelin that or `Meta`. */
  fromStorage(instance: EntryRead | null | undefined): TokenMetadata | null {
    for (const key of ['METADATA', 'Meta']) {
      const { name, symbol, ...rest } = shape.fields(instanceValue(instance, key)) ?? {};
      const decimals = decimalsOf(rest.decimal ?? rest.decimals);
      if (decimals !== null) return { name: textOf(name), symbol: textOf(symbol), decimals };
    }
    return null;
  },

  /** By SEP-41's functions. One that fails is left out. Null if the RPC does not answer. */
  async fromCalls(
    chain: Chain,
    contract: string,
    ...names: (keyof TokenMetadata)[]
  ): Promise<Partial<TokenMetadata> | null> {
    const results = await Promise.all(names.map((name) => chain.call({ contract, function: name })));
    if (results.includes(null)) return null;
    return Object.fromEntries(
      names.flatMap((name, position) => {
        const result = results[position];
        return result?.ok ? [[name, (name === 'decimals' ? decimalsOf : textOf)(result.scValue)]] : [];
      }),
    );
  },
};
