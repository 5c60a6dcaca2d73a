import { messageOf } from '../../base/errors.js';
import { ChangeCollector, Phase } from './change-collector.js';
import { ContractFilter } from './contract-filter.js';
import { EventCollector } from './event-collector.js';
import type { Ledger, Outcome, Wanted } from './job.js';
import { type Taps, UnknownVariant, type Walker } from './walker.js';

/** A batch starts with its first and last ledger, and their count. */
const BATCH_HEAD_BYTES = 12;
const LAST_CLOSE_TIME = Date.UTC(9999, 11, 31) / 1000;

function tapsFor(bytes: Buffer, ledger: Ledger, events: EventCollector, changes: ChangeCollector): Taps {
  return {
    'LedgerHeaderHistoryEntry.hash': (start, end) => (ledger.hash = bytes.toString('hex', start, end)),
    'LedgerHeader.previousLedgerHash': (start, end) =>
      (ledger.previousHash = bytes.toString('hex', start, end)),
    'LedgerHeader.ledgerSeq': (start) => (ledger.sequence = events.ledger = bytes.readUInt32BE(start)),
    'StellarValue.closeTime'(start) {
      ledger.closeTime = Number(bytes.readBigUInt64BE(start));
      if (ledger.closeTime > LAST_CLOSE_TIME) throw new Error('its close time is not a date');
      events.closedAt = new Date(ledger.closeTime * 1000).toISOString().replace('.000Z', 'Z');
    },
    'TransactionResultPair.transactionHash': (start) => events.beginTransaction(start),
    'TransactionResult.result': (start) => events.readResult(start),
    'OperationMetaV2.events[]': (start, end) => events.readOperationEvent(start, end),
    OperationMetaV2: () => events.endOperation(),
    'SorobanTransactionMeta.events[]': (start, end) => events.readOperationEvent(start, end),
    TransactionEvent: (start, end) => events.readTransactionEvent(start, end),
    LedgerEntryChange: (start) => changes.readChange(start),
    'TransactionResultMeta.feeProcessing': () => changes.assignTo(Phase.fees),
    'TransactionResultMetaV1.feeProcessing': () => changes.assignTo(Phase.fees),
    TransactionMeta: () => changes.assignTo(Phase.transactions),
    'TransactionResultMetaV1.postTxApplyFeeProcessing': () => changes.assignTo(Phase.refunds),
    UpgradeEntryMeta: () => changes.assignTo(Phase.upgrades),
    'LedgerCloseMetaV1.evictedKeys[]': (start, end) => changes.readEviction(start, end),
    'LedgerCloseMetaV2.evictedKeys[]': (start, end) => changes.readEviction(start, end),
  };
}

/** Reads a `LedgerCloseMetaBatch`, or one `LedgerCloseMeta`. It never throws. */
export function extract(walker: Walker, bytes: Buffer, form: 'batch' | 'ledger', wanted: Wanted): Outcome {
  const filter = new ContractFilter(wanted);
  const ledgers: Ledger[] = [];
  let ledger: Ledger | undefined;
  try {
    const count = form === 'batch' ? bytes.readUInt32BE(BATCH_HEAD_BYTES - 4) : 1;
    let position = form === 'batch' ? BATCH_HEAD_BYTES : 0;
    while (ledgers.length < count) {
      ledger = { sequence: 0, closeTime: 0, hash: '', previousHash: '', events: [], changes: [] };
      const events = new EventCollector(bytes, walker, filter);
      const changes = new ChangeCollector(bytes, walker, filter, wanted.entryTypes);
      walker.open(bytes, tapsFor(bytes, ledger, events, changes));
      position = walker.LedgerCloseMeta(position);
      if (position > bytes.length) throw new RangeError();
      if (ledgers.length === count - 1 && position < bytes.length) throw new Error('bytes follow its end');
      ledger.events = events.finish();
      ledger.changes = changes.finish(ledger.sequence, events.closedAt);
      ledgers.push(ledger);
    }
    return { ledgers };
  } catch (error) {
    const reason = error instanceof RangeError ? 'it is cut short' : messageOf(error);
    const needsUpgrade = error instanceof UnknownVariant;
    return { ledgers, failure: { ledger: ledger?.sequence || undefined, reason, needsUpgrade } };
  }
}
