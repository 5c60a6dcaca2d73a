import { formatEventId, type RawEntryChange, type RawEvent } from '@starwake/core';
import { Address, hash, StrKey, xdr } from '@stellar/stellar-sdk';

const base64 = (value: { toXdr(): Uint8Array }) => Buffer.from(value.toXdr()).toString('base64');

function eventsOf(meta: xdr.LedgerCloseMeta, ledger: number, closedAt: string): RawEvent[] {
  const events: RawEvent[] = [];
  let [before, after] = [0, 0];
  for (const [position, { result, txApplyProcessing: applied }] of meta.value.txProcessing.entries()) {
    const inSuccessfulCall = ['txSuccess', 'txFeeBumpInnerSuccess'].includes(result.result.result.type);
    const add = (event: xdr.ContractEvent, transaction: number, operation: number, index: number) => {
      if (event.type.name === 'diagnostic') return;
      events.push({
        id: formatEventId({ ledger, transaction, operation, index }),
        contractId: event.contractId ? StrKey.encodeContract(event.contractId.toXdr()) : '',
        type: event.type.name as RawEvent['type'],
        ledger,
        closedAt,
        txHash: result.transactionHash.toString(),
        inSuccessfulCall,
        topics: event.body.value.topics.map(base64),
        value: base64(event.body.value.data),
      });
    };
    const operations =
      applied.type === 'v4'
        ? applied.value.operations
        : applied.type === 'v3'
          ? [applied.value.sorobanMeta]
          : [];
    for (const [operation, item] of inSuccessfulCall ? operations.entries() : [])
      item?.events.forEach((event, index) => add(event, position + 1, operation, index));
    let own = 0;
    for (const { stage, event } of applied.type === 'v4' ? applied.value.events : []) {
      if (stage.name === 'transactionEventStageBeforeAllTxs') add(event, 0, 0, before++);
      else if (stage.name === 'transactionEventStageAfterTx') add(event, position + 1, 4095, own++);
      else add(event, 1_048_575, 0, after++);
    }
  }
  return events.sort((a, b) => (a.id < b.id ? -1 : 1));
}

function appliedChanges(meta: xdr.TransactionMeta): xdr.LedgerEntryChange[] {
  const of = (operations: { changes: xdr.LedgerEntryChange[] }[]) =>
    operations.flatMap(({ changes }) => changes);
  if (meta.type === 'operations') return of(meta.value);
  if (meta.type === 'v1') return [...meta.value.txChanges, ...of(meta.value.operations)];
  return [...meta.value.txChangesBefore, ...of(meta.value.operations), ...meta.value.txChangesAfter];
}

function assetContract(asset: xdr.Asset, passphrase: string): string {
  const preimage = new xdr.HashIdPreimageContractId({
    networkId: hash(Buffer.from(passphrase)),
    contractIdPreimage: xdr.ContractIdPreimage.contractIdPreimageFromAsset(asset),
  });
  return StrKey.encodeContract(hash(xdr.HashIdPreimage.envelopeTypeContractId(preimage).toXdr()));
}

function ownerOf(item: xdr.LedgerEntryData | xdr.LedgerKey, passphrase: string) {
  if (item.type === 'account') {
    const key = xdr.LedgerKey.account(new xdr.LedgerKeyAccount(item.value));
    return { type: item.type, key, contractId: assetContract(xdr.Asset.assetTypeNative(), passphrase) };
  }
  if (item.type === 'trustline' && item.value.asset.type !== 'assetTypePoolShare') {
    const key = xdr.LedgerKey.trustline(new xdr.LedgerKeyTrustLine(item.value));
    return {
      type: item.type,
      key,
      contractId: assetContract(xdr.Asset.fromXdr(item.value.asset.toXdr()), passphrase),
    };
  }
  if (item.type === 'contractData' && item.value.contract.type === 'scAddressTypeContract') {
    const key = xdr.LedgerKey.contractData(new xdr.LedgerKeyContractData(item.value));
    return { type: item.type, key, contractId: Address.fromScAddress(item.value.contract).toString() };
  }
}

function changesOf({ value: meta }: xdr.LedgerCloseMeta, passphrase: string) {
  const last = new Map<string, Omit<RawEntryChange, 'ledger' | 'closedAt'>>();
  const write = (item: xdr.LedgerEntryData | xdr.LedgerKey, entry: string | null, isNew = false) => {
    const owner = ownerOf(item, passphrase);
    if (!owner) return;
    const key = base64(owner.key);
    const created = last.has(key) ? last.get(key)!.created : isNew;
    last.set(key, { ...owner, key, entry, ...(created && { created }) });
  };
  const changes = [
    ...meta.txProcessing.flatMap((item) => item.feeProcessing),
    ...meta.txProcessing.flatMap((item) => appliedChanges(item.txApplyProcessing)),
    ...meta.txProcessing.flatMap((item) =>
      'postTxApplyFeeProcessing' in item ? item.postTxApplyFeeProcessing : [],
    ),
    ...meta.upgradesProcessing.flatMap((item) => item.changes),
  ];
  const isRestored = (change: xdr.LedgerEntryChange) => Number(change.type === 'ledgerEntryRestored');
  for (const change of changes.sort((a, b) => isRestored(b) - isRestored(a))) {
    if (change.type === 'ledgerEntryRemoved') write(change.value, null);
    else if (change.type !== 'ledgerEntryState')
      write(change.value.data, base64(change.value.data), change.type === 'ledgerEntryCreated');
  }
  for (const key of 'evictedKeys' in meta ? meta.evictedKeys : [])
    if (key.type === 'contractData' && key.value.durability.name === 'temporary') write(key, null);
  return [...last.values()].sort((a, b) => (a.key < b.key ? -1 : 1));
}

/** A ledger's events and entry changes, worked out the slow way from the SDK's full parse. */
export function readWithSdk(meta: xdr.LedgerCloseMeta, passphrase: string) {
  const { hash, header } = meta.value.ledgerHeader;
  const [ledger, closeTime] = [header.ledgerSeq, Number(header.scpValue.closeTime)];
  const closedAt = new Date(closeTime * 1000).toISOString().replace('.000', '');
  return {
    sequence: ledger,
    closeTime,
    hash: hash.toString(),
    previousHash: header.previousLedgerHash.toString(),
    events: eventsOf(meta, ledger, closedAt),
    changes: changesOf(meta, passphrase).map((change) => ({ ledger, closedAt, ...change })),
    transactions: [],
    evidence: [],
  };
}
