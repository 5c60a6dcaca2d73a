import { Address, StrKey, xdr } from '@stellar/stellar-sdk';
import { parseAsset } from './addresses.js';
import { mapEntries, type MapFields } from './sc.js';
import { wasmHash, wasmWithSpec } from './wasm.js';

export interface InstanceOptions {
  /** The Wasm or its hex hash, `asset` for an asset contract, or any other executable. Default: an empty module. */
  executable?: Uint8Array | string | xdr.ContractExecutable;
  storage?: MapFields;
}

const TRUSTLINE_AUTHORIZED = 1;

function executableOf(executable: NonNullable<InstanceOptions['executable']>): xdr.ContractExecutable {
  if (executable === 'asset') return xdr.ContractExecutable.contractExecutableStellarAsset();
  const hash = executable instanceof Uint8Array ? wasmHash(executable) : executable;
  return typeof hash === 'string' ? xdr.ContractExecutable.contractExecutableWasm(hash) : hash;
}

function accountId(address: string): xdr.PublicKey {
  return xdr.PublicKey.publicKeyTypeEd25519(StrKey.decodeEd25519PublicKey(address));
}

/** Builders of ledger entries. */
export const entry = {
  contractData(
    contract: string,
    key: xdr.ScVal,
    value: xdr.ScVal,
    durability: 'persistent' | 'temporary' = 'persistent',
  ): xdr.LedgerEntryData {
    return xdr.LedgerEntryData.contractData(
      new xdr.ContractDataEntry({
        ext: xdr.ExtensionPoint.v0(),
        contract: new Address(contract).toScAddress(),
        key,
        durability: xdr.ContractDataDurability[durability],
        val: value,
      }),
    );
  },

  /** A contract's instance. Its Wasm is an entry of its own: see `entry.code`. */
  instance(contract: string, { executable, storage }: InstanceOptions = {}): xdr.LedgerEntryData {
    const instance = new xdr.ScContractInstance({
      executable: executableOf(executable ?? wasmWithSpec([])),
      storage: storage ? mapEntries(storage) : null,
    });
    const key = xdr.ScVal.scvLedgerKeyContractInstance();
    return entry.contractData(contract, key, xdr.ScVal.scvContractInstance(instance));
  },

  code(wasm: Uint8Array): xdr.LedgerEntryData {
    return xdr.LedgerEntryData.contractCode(
      new xdr.ContractCodeEntry({ ext: xdr.ContractCodeEntryExt.v0(), hash: wasmHash(wasm), code: wasm }),
    );
  },

  /** An account with its XLM balance in stroops. */
  account(address: string, balance: bigint): xdr.LedgerEntryData {
    return xdr.LedgerEntryData.account(
      new xdr.AccountEntry({
        accountId: accountId(address),
        balance,
        seqNum: 0n,
        numSubEntries: 0,
        inflationDest: null,
        flags: 0,
        homeDomain: '',
        thresholds: Uint8Array.of(1, 0, 0, 0),
        signers: [],
        ext: xdr.AccountEntryExt.v0(),
      }),
    );
  },

  /** An account's balance of the asset `CODE:ISSUER`. */
  trustline(address: string, asset: string, balance: bigint): xdr.LedgerEntryData {
    return xdr.LedgerEntryData.trustline(
      new xdr.TrustLineEntry({
        accountId: accountId(address),
        asset: parseAsset(asset).toTrustLineXdrObject(),
        balance,
        limit: 2n ** 63n - 1n,
        flags: TRUSTLINE_AUTHORIZED,
        ext: xdr.TrustLineEntryExt.v0(),
      }),
    );
  },

  /** The key under which an entry is stored. */
  key(data: xdr.LedgerEntryData): xdr.LedgerKey {
    switch (data.type) {
      case 'contractData':
        return xdr.LedgerKey.contractData(new xdr.LedgerKeyContractData(data.contractData));
      case 'contractCode':
        return xdr.LedgerKey.contractCode(new xdr.LedgerKeyContractCode(data.contractCode));
      case 'account':
        return xdr.LedgerKey.account(new xdr.LedgerKeyAccount(data.account));
      case 'trustline':
        return xdr.LedgerKey.trustline(new xdr.LedgerKeyTrustLine(data.trustLine));
      default:
        throw new Error(`The simulated chain holds no ${data.type} entries.`);
    }
  },
};
