// Addresses that the operator adds to the config's, while the indexer runs or not.

import { chunksOf } from '../base/collections.js';
import { OPERATOR, watchedContracts } from '../db/core-tables.js';
import type { Store, Transaction } from '../db/store.js';
import { baseAddressOf } from '../stellar/addresses.js';
import { ADDRESS_MARK } from '../stellar/selectors.js';
import { ADOPTED, PENDING, type Watched, watchedIn } from './needs.js';
import { reviseSelectors } from './stored-selections.js';

export interface AddedAddress {
  readonly address: string;
  /** Null until the ingester takes its next ledger, from which the address is then followed. */
  readonly fromLedger: number | null;
}

const KEYS_PER_STATEMENT = 5000;
const pending = { plugin: OPERATOR, generation: PENDING };

/** Gives how many were new. */
export function addAddresses(store: Store, addresses: readonly string[]): Promise<number> {
  const keys = new Set(addresses.map((address) => ADDRESS_MARK + baseAddressOf(address)));
  return store.writeLog(async (transaction) => {
    for (const some of chunksOf([...keys], KEYS_PER_STATEMENT)) {
      const where = { plugin: OPERATOR, generation: { in: [PENDING, ADOPTED] }, contract_id: { in: some } };
      for (const known of await store.rows(watchedContracts, where, transaction))
        keys.delete(known.contract_id);
    }
    await store.insert(
      transaction,
      watchedContracts,
      [...keys].map((contract_id) => ({ ...pending, contract_id, from_ledger: 0 })),
    );
    return keys.size;
  });
}

export async function listAddedAddresses(store: Store): Promise<AddedAddress[]> {
  return (await store.rows(watchedContracts, { plugin: OPERATOR })).map((row) => ({
    address: row.contract_id.slice(1),
    fromLedger: row.generation === ADOPTED ? row.from_ledger : null,
  }));
}

export async function hasPendingAddresses(store: Store): Promise<boolean> {
  return (await store.table(watchedContracts).query(pending).first('plugin')) !== undefined;
}

/** Follows the pending addresses from a ledger that no plugin has handled yet, and gives them. */
export async function adoptAddresses(
  store: Store,
  transaction: Transaction,
  from_ledger: number,
): Promise<Watched> {
  const rows = await store.rows(watchedContracts, pending, transaction);
  await store.update(transaction, watchedContracts, pending, { generation: ADOPTED, from_ledger });
  await reviseSelectors(transaction);
  return watchedIn(rows.map((row) => ({ ...row, from_ledger })));
}

export async function readAdopted(store: Store, transaction?: Transaction): Promise<Watched> {
  return watchedIn(
    await store.rows(watchedContracts, { plugin: OPERATOR, generation: ADOPTED }, transaction),
  );
}
