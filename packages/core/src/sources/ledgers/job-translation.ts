// Workers do without the SDK, and so know keys and not strkeys.

import { StrKey } from '@stellar/stellar-sdk';
import { memoised, perObject } from '../../base/collections.js';
import { StarwakeError } from '../../base/errors.js';
import { baseAddressAt, keyOfAddress } from '../../stellar/addresses.js';
import { Selection } from '../../stellar/selectors.js';
import type { SourceRequest } from '../../stellar/source.js';
import type { Ledger, PackedSelection, Wanted } from './job.js';
import { packKeys } from './key-set.js';

/** Large, so that adding one address to a long list does not decode all of them again. */
const keyOf = memoised(1_000_000, keyOfAddress);
const packAddresses = perObject((addresses: ReadonlySet<string>) => packKeys([...addresses].map(keyOf)));

const pack = perObject(({ isAll, contracts, addresses }: Selection): PackedSelection => ({
  isAll,
  contracts: packKeys(contracts === 'all' ? [] : contracts.map(keyOf)),
  addresses: packAddresses(addresses),
}));

export function wantedBy(
  request: Omit<SourceRequest, 'from' | 'signal'>,
  passphrase: string | null | undefined,
): Wanted {
  const { contracts, entryTypes, transactions, wasm = [], selection = Selection.of({ contracts }) } = request;
  if (
    !passphrase &&
    (transactions || wasm.length > 0 || entryTypes.some((type) => type !== 'contractData'))
  ) {
    const message = 'The source does not say which network it is from. Name it with --network.';
    throw new StarwakeError('network_unknown', message);
  }
  return {
    selection: pack(selection),
    entryTypes,
    transactions: transactions && pack(transactions),
    wasm,
    passphrase: passphrase ?? '',
  };
}

const contractOf = memoised(10_000, (hex: string) => hex && StrKey.encodeContract(Buffer.from(hex, 'hex')));
const addressOf = memoised(20_000, (hex: string) => baseAddressAt(Buffer.from(hex, 'hex')));

/** Puts strkeys in the place of a worker's hex. */
export function spellAddresses({ events, changes, transactions, evidence }: Ledger): void {
  const instances = evidence.flatMap((found) => found.instances);
  for (const item of [...events, ...changes, ...instances] as { contractId: string }[])
    item.contractId = contractOf(item.contractId);
  for (const found of evidence) found.active = found.active.map(contractOf);
  for (const transaction of transactions) {
    const contracts = transaction.contracts.map(contractOf).sort();
    Object.assign(transaction, {
      contracts,
      addresses: [...new Set(transaction.addresses.map(addressOf))].sort(),
    });
  }
}
