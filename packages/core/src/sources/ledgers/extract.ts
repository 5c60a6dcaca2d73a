import { createHash } from 'node:crypto';
import { messageOf } from '../../base/errors.js';
import { ChangeCollector, Phase } from './change-collector.js';
import { Envelopes, HashTag } from './envelopes.js';
import { EventCollector } from './event-collector.js';
import { assetContracts, InputFilter } from './input-filter.js';
import type { Ledger, Outcome, Wanted } from './job.js';
import { TransactionCollector } from './transaction-collector.js';
import { type Taps, UnknownVariant, type Walker } from './walker.js';

/** A batch starts with its first and last ledger, and their count. */
const BATCH_HEAD_BYTES = 12;
const LAST_CLOSE_TIME = Date.UTC(9999, 11, 31) / 1000;

interface Collectors {
  readonly events: EventCollector;
  readonly changes: ChangeCollector;
  /** Absent unless transactions or code are asked for. */
  readonly transactions?: TransactionCollector;
}

function tapsFor(bytes: Buffer, ledger: Ledger, { events, changes, transactions }: Collectors): Taps {
  const envelopes = transactions?.envelopes;
  const account = (start: number, end: number): void => envelopes?.readAccount(start, end);
  const footprintKey = (start: number): void => envelopes?.readFootprintKey(start);
  const operationEvent = (start: number, end: number): void => {
    events.readOperationEvent(start, end);
    transactions?.readEvent(start, true);
  };
  return {
    'LedgerHeaderHistoryEntry.hash': (start, end) => (ledger.hash = bytes.toString('hex', start, end)),
    'LedgerHeader.ledgerVersion': (start) =>
      transactions && (transactions.protocol = bytes.readUInt32BE(start)),
    'LedgerHeader.previousLedgerHash': (start, end) =>
      (ledger.previousHash = bytes.toString('hex', start, end)),
    'LedgerHeader.ledgerSeq': (start) => (ledger.sequence = events.ledger = bytes.readUInt32BE(start)),
    'StellarValue.closeTime'(start) {
      ledger.closeTime = Number(bytes.readBigUInt64BE(start));
      if (ledger.closeTime > LAST_CLOSE_TIME) throw new Error('its close time is not a date');
      events.closedAt = new Date(ledger.closeTime * 1000).toISOString().replace('.000Z', 'Z');
    },

    'TransactionV0.sourceAccountEd25519': account,
    'Transaction.sourceAccount': account,
    'Operation.sourceAccount': account,
    'FeeBumpTransaction.feeSource': account,
    HostFunction: (start) => envelopes?.readHostFunction(start),
    'LedgerFootprint.readOnly[]': footprintKey,
    'LedgerFootprint.readWrite[]': footprintKey,
    'TransactionV0Envelope.tx': (start, end) => envelopes?.readSigned(HashTag.v0, start, end),
    'TransactionV1Envelope.tx': (start, end) => envelopes?.readSigned(HashTag.v1, start, end),
    'FeeBumpTransactionEnvelope.tx': (start, end) => envelopes?.readSigned(HashTag.feeBump, start, end),
    TransactionEnvelope: (start, end) => envelopes?.endEnvelope(start, end),

    'TransactionResultPair.transactionHash'(start) {
      events.beginTransaction(start);
      transactions?.begin(start);
    },
    'TransactionResult.result': (start) => events.readResult(start),
    'TransactionResultPair.result': (start, end) => transactions?.readResult(start, end),
    'OperationMetaV2.events[]': operationEvent,
    OperationMetaV2: () => events.endOperation(),
    'SorobanTransactionMeta.events[]': operationEvent,
    TransactionEvent(start, end) {
      events.readTransactionEvent(start, end);
      transactions?.readEvent(start + 4, false);
    },
    'SorobanTransactionMeta.returnValue': (start, end) => transactions?.readReturnValue(start, end),
    // This one is optional, and so begins with a flag.
    'SorobanTransactionMetaV2.returnValue': (start, end) => transactions?.readReturnValue(start + 4, end),
    DiagnosticEvent: (start, end) => transactions?.readDiagnostic(start, end),
    LedgerEntryChange(start) {
      changes.readChange(start);
      transactions?.readChange(start);
    },
    'TransactionMetaV3.txChangesAfter[]': (start) => transactions?.readChangeAfter(start),
    'TransactionResultMeta.feeProcessing': () => changes.assignTo(Phase.fees),
    'TransactionResultMetaV1.feeProcessing': () => changes.assignTo(Phase.fees),
    TransactionMeta() {
      changes.assignTo(Phase.transactions);
      transactions?.end(ledger.sequence, events.closedAt);
    },
    'TransactionResultMetaV1.postTxApplyFeeProcessing': () => changes.assignTo(Phase.refunds),
    UpgradeEntryMeta: () => changes.assignTo(Phase.upgrades),
    'LedgerCloseMetaV1.evictedKeys[]': (start, end) => changes.readEviction(start, end),
    'LedgerCloseMetaV2.evictedKeys[]': (start, end) => changes.readEviction(start, end),
  };
}

/** Gives fresh collectors for each ledger of one job. */
function collectorsFor(walker: Walker, bytes: Buffer, wanted: Wanted): () => Collectors {
  const networkId = createHash('sha256').update(wanted.passphrase).digest();
  const contractOf = assetContracts(networkId);
  const ofTransactions = wanted.transactions && new InputFilter(wanted.transactions);
  return () => {
    const filter = new InputFilter(wanted.selection);
    return {
      events: new EventCollector(bytes, walker, filter),
      changes: new ChangeCollector(bytes, walker, filter, contractOf, wanted.entryTypes),
      ...((ofTransactions || wanted.wasm.length > 0) && {
        transactions: new TransactionCollector(
          bytes,
          walker,
          new Envelopes(bytes, networkId),
          ofTransactions,
          wanted.wasm,
          filter,
        ),
      }),
    };
  };
}

/** Reads a `LedgerCloseMetaBatch`, or one `LedgerCloseMeta`. It never throws. */
export function extract(walker: Walker, bytes: Buffer, form: 'batch' | 'ledger', wanted: Wanted): Outcome {
  const freshCollectors = collectorsFor(walker, bytes, wanted);
  const ledgers: Ledger[] = [];
  let ledger: Ledger | undefined;
  try {
    const count = form === 'batch' ? bytes.readUInt32BE(BATCH_HEAD_BYTES - 4) : 1;
    let position = form === 'batch' ? BATCH_HEAD_BYTES : 0;
    while (ledgers.length < count) {
      const collectors = freshCollectors();
      const { transactions = [], evidence = [] } = collectors.transactions ?? {};
      ledger = {
        sequence: 0,
        closeTime: 0,
        hash: '',
        previousHash: '',
        events: [],
        changes: [],
        transactions,
        evidence,
      };
      walker.open(bytes, tapsFor(bytes, ledger, collectors));
      position = walker.LedgerCloseMeta(position);
      if (position > bytes.length) throw new RangeError();
      if (ledgers.length === count - 1 && position < bytes.length) throw new Error('bytes follow its end');
      ledger.events = collectors.events.finish();
      ledger.changes = collectors.changes.finish(ledger.sequence, collectors.events.closedAt);
      ledgers.push(ledger);
    }
    return { ledgers };
  } catch (error) {
    const reason = error instanceof RangeError ? 'it is cut short' : messageOf(error);
    const needsUpgrade = error instanceof UnknownVariant;
    return { ledgers, failure: { ledger: ledger?.sequence || undefined, reason, needsUpgrade } };
  }
}
