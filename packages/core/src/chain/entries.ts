import { Address, xdr } from '@stellar/stellar-sdk';

/** Keys for `chain.entries`. */
export const ledgerKey = {
  /** A contract's executable and instance storage. */
  instance(contract: string): xdr.LedgerKey {
    return ledgerKey.data(contract, xdr.ScVal.scvLedgerKeyContractInstance());
  },

  data(
    contract: string,
    key: xdr.ScVal,
    durability: 'persistent' | 'temporary' = 'persistent',
  ): xdr.LedgerKey {
    return xdr.LedgerKey.contractData(
      new xdr.LedgerKeyContractData({
        contract: new Address(contract).toScAddress(),
        key,
        durability: xdr.ContractDataDurability[durability],
      }),
    );
  },

  /** A Wasm module, by its hash in hex. */
  code(hash: string): xdr.LedgerKey {
    return xdr.LedgerKey.contractCode(new xdr.LedgerKeyContractCode({ hash: Buffer.from(hash, 'hex') }));
  },
};

/** The instance storage in an entry. Empty for any entry that is not a contract's instance. */
export function instanceStorage(entry: xdr.LedgerEntryData | null | undefined): readonly xdr.ScMapEntry[] {
  if (entry?.type !== 'contractData' || entry.contractData.val.type !== 'scvContractInstance') return [];
  return entry.contractData.val.instance.storage ?? [];
}
