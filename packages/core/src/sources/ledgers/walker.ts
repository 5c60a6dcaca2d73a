export const TAPS = [
  'LedgerHeaderHistoryEntry.hash',
  'LedgerHeader.previousLedgerHash',
  'LedgerHeader.ledgerSeq',
  'StellarValue.closeTime',
  'LedgerHeader.ledgerVersion',
  'TransactionV0.sourceAccountEd25519',
  'Transaction.sourceAccount',
  'Operation.sourceAccount',
  'FeeBumpTransaction.feeSource',
  'HostFunction',
  'LedgerFootprint.readOnly[]',
  'LedgerFootprint.readWrite[]',
  'TransactionV0Envelope.tx',
  'TransactionV1Envelope.tx',
  'FeeBumpTransactionEnvelope.tx',
  'TransactionEnvelope',
  'TransactionResultPair.transactionHash',
  'TransactionResultPair.result',
  'TransactionMetaV3.txChangesAfter[]',
  'SorobanTransactionMeta.returnValue',
  'SorobanTransactionMetaV2.returnValue',
  'DiagnosticEvent',
  'TransactionResult.result',
  'OperationMetaV2.events[]',
  'OperationMetaV2',
  'SorobanTransactionMeta.events[]',
  'TransactionEvent',
  'LedgerEntryChange',
  'TransactionResultMeta.feeProcessing',
  'TransactionResultMetaV1.feeProcessing',
  'TransactionMeta',
  'TransactionResultMetaV1.postTxApplyFeeProcessing',
  'UpgradeEntryMeta',
  'LedgerCloseMetaV1.evictedKeys[]',
  'LedgerCloseMetaV2.evictedKeys[]',
] as const;

export const ROOTS = ['LedgerCloseMeta', 'ScVal', 'TrustLineAsset', 'LedgerEntryData'] as const;

export type Taps = Record<(typeof TAPS)[number], (start: number, end: number) => void>;

/** Each root takes the position of a value, and gives the position after it. */
export type Walker = Record<(typeof ROOTS)[number], (start: number) => number> & {
  open(bytes: Uint8Array, taps: Taps): void;
};

/** XDR that a later protocol may have added. It has no length, so nothing after it can be read. */
export class UnknownVariant extends Error {
  constructor(type: string, value: number) {
    super(`it holds ${type} with the unknown tag ${value}`);
  }
}

const fail = {
  variant(type: string, value: number): never {
    throw new UnknownVariant(type, value);
  },
  length(length: number): never {
    throw new Error(`it states a length of ${length}, which is more than can follow`);
  },
  padding(): never {
    throw new Error('its padding is not zero');
  },
  depth(): never {
    throw new Error('it is nested too deeply');
  },
};

/** Runs what `compileWalker` wrote. */
export function loadWalker(code: string): Walker {
  return (new Function('fail', code) as (failures: typeof fail) => Walker)(fail);
}
