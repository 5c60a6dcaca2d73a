// Where the chain keeps balances and allowances, and how to read them.

import { ledgerKey, shape, toAddress, toVariant } from '@starwake/core';
import { Asset, nativeToScVal, StrKey, xdr } from '@stellar/stellar-sdk';

const AUTHORIZED = 1;
const CLAWBACK_ENABLED = 4;

/** In the form in which an asset's contract stores a contract's balance, so that all holders read alike. */
function classicValue(entry: xdr.AccountEntry | xdr.TrustLineEntry): xdr.ScVal {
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

const storageKey = shape.tuple(shape.symbol, shape.accountOrContract);

/**
 * A `G…` account's balance of a classic asset is in its account or trustline. Every other balance is in the
 * token's persistent storage, under `Balance(holder)`.
 */
export const balanceEntry = {
  /** `asset` is the classic asset whose contract the token is, if any. */
  key(token: string, asset: Asset | null, holder: string): xdr.LedgerKey {
    if (!asset || !holder.startsWith('G'))
      return ledgerKey.data(token, toVariant('Balance', toAddress(holder)));
    const accountId = xdr.PublicKey.publicKeyTypeEd25519(StrKey.decodeEd25519PublicKey(holder));
    if (asset.isNative()) return xdr.LedgerKey.account(new xdr.LedgerKeyAccount({ accountId }));
    return xdr.LedgerKey.trustline(
      new xdr.LedgerKeyTrustLine({ accountId, asset: asset.toTrustLineXdrObject() }),
    );
  },

  /** Undefined for a key that is no balance's. */
  holderOf(key: xdr.LedgerKey): string | undefined {
    if (key.type === 'account' || key.type === 'trustline')
      return shape.address(xdr.ScVal.scvAddress(xdr.ScAddress.scAddressTypeAccount(key.value.accountId)));
    if (key.type !== 'contractData' || key.contractData.durability.name !== 'persistent') return undefined;
    const [name, holder] = storageKey(key.contractData.key) ?? [];
    return name === 'Balance' ? holder : undefined;
  },

  /** What the entry holds. An account or a trustline reads as `{ amount, authorized, clawback }`. */
  storedValue(entry: xdr.LedgerEntryData): xdr.ScVal | undefined {
    if (entry.type === 'account' || entry.type === 'trustline') return classicValue(entry.value);
    return entry.type === 'contractData' ? entry.contractData.val : undefined;
  },

  /** Undefined unless it is an i128, bare or as a field `amount`. A u32, for one, is a count of NFTs. */
  amountOf(entry: xdr.LedgerEntryData): bigint | undefined {
    if (entry.type === 'account' || entry.type === 'trustline') return entry.value.balance;
    const value = balanceEntry.storedValue(entry);
    return shape.i128(shape.fields(value)?.amount ?? value);
  },
};

/** The asset of an account or a trustline. Null for other keys, and for a code that is no valid text. */
export function assetInKey(key: xdr.LedgerKey): Asset | null {
  if (key.type !== 'trustline') return key.type === 'account' ? Asset.native() : null;
  try {
    return Asset.fromOperation(xdr.Asset.fromXdr(key.trustLine.asset.toXdr()));
  } catch {
    return null;
  }
}

const allowanceKey = shape.tuple(shape.symbol, shape.fields);

/** Undefined for a key that is no allowance's. OpenZeppelin says `owner` where other tokens say `from`. */
export function partiesOf(key: xdr.LedgerKey): { owner: string; spender: string } | undefined {
  const [name, fields] = (key.type === 'contractData' && allowanceKey(key.contractData.key)) || [];
  if (name !== 'Allowance' || !fields) return undefined;
  const [owner, spender] = [fields.from ?? fields.owner, fields.spender].map(shape.accountOrContract);
  return owner && spender ? { owner, spender } : undefined;
}

/** The token SDK says `expiration_ledger` where other tokens say `live_until_ledger`. */
export function termsOf(
  entry: xdr.LedgerEntryData,
): { remaining: bigint; live_until_ledger: number } | undefined {
  const fields = entry.type === 'contractData' ? shape.fields(entry.contractData.val) : undefined;
  const remaining = shape.i128(fields?.amount);
  const live_until_ledger = shape.u32(fields?.live_until_ledger ?? fields?.expiration_ledger);
  return remaining === undefined || live_until_ledger === undefined
    ? undefined
    : { remaining, live_until_ledger };
}
