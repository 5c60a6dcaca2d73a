import {
  assetOf,
  type ContractEvent,
  type EntryChange,
  type HandlerContext,
  instanceValue,
  shape,
} from '@starwake/core';
import type { xdr } from '@stellar/stellar-sdk';
import { assetInKey, balanceEntry, partiesOf, termsOf } from './entries.js';
import { describeAsset, describeInstance, type Token, undescribed, withDescription } from './metadata.js';
import type { tables } from './tables.js';

type Db = HandlerContext<typeof tables>['db'];

function newToken({ contractId, ledger }: EntryChange | ContractEvent): Token {
  const totals = { seen_total: null, stated_supply: null, stated_ledger: null };
  return { token: contractId, ...undescribed, described: false, ...totals, first_seen_ledger: ledger };
}

export async function recordChange(change: EntryChange, db: Db, passphrase: string): Promise<void> {
  const holder = balanceEntry.holderOf(change.key);
  if (holder) return recordBalance(change, holder, db);
  const parties = partiesOf(change.key);
  if (parties) return recordAllowance(change, parties, db);
  const { entry } = change;
  if (entry?.type === 'contractData' && entry.contractData.key.type === 'scvLedgerKeyContractInstance')
    return recordInstance(change, entry, db, passphrase);
}

async function recordBalance(change: EntryChange, holder: string, db: Db): Promise<void> {
  const { contractId: token, ledger, entry, type } = change;
  const known = await db.tokens.get({ token });
  const balance = entry ? balanceEntry.amountOf(entry) : 0n;
  // A removed entry has no value to tell a token's balance from, say, a count of NFTs.
  if (!known && type === 'contractData' && (!entry || balance === undefined)) return;

  const row = known ?? newToken(change);
  if (type !== 'contractData') {
    const asset = row.asset === null && assetInKey(change.key);
    if (asset || !known) db.tokens.upsert(asset ? withDescription(row, describeAsset(asset)) : row);
  } else if (row.asset === null) {
    const before = (await db.balances.get({ token, holder }))?.balance;
    if (balance !== undefined || before !== undefined)
      db.tokens.upsert({ ...row, seen_total: (row.seen_total ?? 0n) + (balance ?? 0n) - (before ?? 0n) });
  }
  if (balance === undefined) db.balances.delete({ token, holder });
  else db.balances.upsert({ token, holder, balance, ledger });
}

async function recordAllowance(
  change: EntryChange,
  parties: { owner: string; spender: string },
  db: Db,
): Promise<void> {
  const { contractId: token, ledger, entry } = change;
  const terms = entry && termsOf(entry);
  if (!terms) return db.allowances.delete({ token, ...parties });
  db.allowances.upsert({ token, ...parties, ...terms, ledger });
  if (!(await db.tokens.get({ token }))) db.tokens.upsert(newToken(change));
}

async function recordInstance(
  change: EntryChange,
  data: xdr.LedgerEntryDataContractData,
  db: Db,
  passphrase: string,
): Promise<void> {
  const { contractId: token, ledger, created } = change;
  const { val } = data.contractData;
  if (val.type !== 'scvContractInstance') return;
  // A classic asset can have holders long before anyone deploys its contract.
  if (created && val.instance.executable.type !== 'contractExecutableStellarAsset')
    db.deployments.upsert({ contract_id: token, ledger });

  const instance = { ledger, entry: { data, lastModifiedLedger: ledger, liveUntilLedger: null } };
  const description = describeInstance(token, instance, passphrase);
  const known = await db.tokens.get({ token });
  if (known?.asset || (!known && !description)) return;
  const stated_supply = shape.i128(instanceValue(instance, 'TotalSupply')) ?? null;
  const row = {
    ...(known ?? newToken(change)),
    stated_supply,
    stated_ledger: stated_supply === null ? null : ledger,
  };
  db.tokens.upsert(description ? withDescription(row, description) : row);
}

/** Names an asset whose trustlines have not changed, as when it moves only between contracts. */
export async function recordAsset(event: ContractEvent, db: Db, passphrase: string): Promise<void> {
  if (event.scTopics.at(-1)?.type !== 'scvString' || !event.contractId) return;
  const known = await db.tokens.get({ token: event.contractId });
  const asset = known?.asset ? null : assetOf(event, passphrase);
  if (asset) db.tokens.upsert(withDescription(known ?? newToken(event), describeAsset(asset)));
}
