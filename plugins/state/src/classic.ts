import type { ContractEvent } from '@starwake/core';
import { Asset, nativeToScVal, StrKey, xdr } from '@stellar/stellar-sdk';
import { LRUCache } from 'lru-cache';

// A G account's balance of a classic asset is in no contract's storage, but in its account or trustline.

const AUTHORIZED = 1;
const CLAWBACK_ENABLED = 4;

const proven = new LRUCache<string, Asset>({ max: 10_000 });

/** The classic asset whose contract emitted an event. The event names it last, save for XLM's fees. */
export function assetOf({ contractId, scTopics }: ContractEvent, passphrase: string): Asset | null {
  const last = scTopics.at(-1);
  const claim = last?.type === 'scvString' ? last.str.toString() : 'native';
  const memoKey = `${passphrase} ${contractId} ${claim}`;
  const known = proven.get(memoKey);
  if (known) return known;
  try {
    const [code = '', issuer] = claim.split(':');
    const asset = issuer ? new Asset(code, issuer) : Asset.native();
    // Anyone can claim to be an asset, but only its own contract has the id that it hashes to.
    if (asset.contractId(passphrase) !== contractId) return null;
    proven.set(memoKey, asset);
    return asset;
  } catch {
    return null;
  }
}

export function classicKey(asset: Asset, account: string): xdr.LedgerKey {
  const accountId = xdr.PublicKey.publicKeyTypeEd25519(StrKey.decodeEd25519PublicKey(account));
  if (asset.isNative()) return xdr.LedgerKey.account(new xdr.LedgerKeyAccount({ accountId }));
  return xdr.LedgerKey.trustline(
    new xdr.LedgerKeyTrustLine({ accountId, asset: asset.toTrustLineXdrObject() }),
  );
}

/** The holder of an account or a trustline, as an Address. */
export function classicHolder(key: xdr.LedgerKey): xdr.ScVal | null {
  if (key.type !== 'account' && key.type !== 'trustline') return null;
  return xdr.ScVal.scvAddress(xdr.ScAddress.scAddressTypeAccount(key.value.accountId));
}

/** In the form in which an asset's contract stores a contract's balance, so that all holders read alike. */
export function classicBalance(entry: xdr.AccountEntry | xdr.TrustLineEntry): xdr.ScVal {
  const flags = 'asset' in entry ? entry.flags : AUTHORIZED;
  const fields = {
    amount: nativeToScVal(entry.balance, { type: 'i128' }),
    authorized: xdr.ScVal.scvBool((flags & AUTHORIZED) !== 0),
    clawback: xdr.ScVal.scvBool((flags & CLAWBACK_ENABLED) !== 0),
  };
  return xdr.ScVal.scvMap(
    Object.entries(fields).map(([name, val]) => new xdr.ScMapEntry({ key: xdr.ScVal.scvSymbol(name), val })),
  );
}
