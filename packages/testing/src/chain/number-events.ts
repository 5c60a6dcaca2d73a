import { formatEventId, type RawEvent } from '@starwake/core';
import { sc } from '../values/sc.js';
import { encode, event, type ScriptedEvent, type ScriptedTransaction } from './script.js';

/** The transaction indexes that stand for the stages before and after all of a ledger's transactions. */
export const BEFORE_ALL = 0;
export const AFTER_ALL = 0xfffff;
export const LAST_OPERATION = 0xfff;

export type HashedTransaction = ScriptedTransaction & { hash: string };

/** A ledger's events with the ids that an RPC gives them, in id order. */
export function numberEvents(
  transactions: readonly HashedTransaction[],
  { ledger, closedAt, nativeContract }: { ledger: number; closedAt: string; nativeContract: string },
): RawEvent[] {
  const charges: RawEvent[] = [];
  const applied: RawEvent[] = [];
  const refunds: RawEvent[] = [];

  transactions.forEach(({ hash, fee, failed, operations, events }, position) => {
    const raw = (
      scripted: ScriptedEvent,
      transaction: number,
      operation: number,
      index: number,
    ): RawEvent => ({
      id: formatEventId({ ledger, transaction, operation, index }),
      contractId: scripted.contract,
      type: scripted.type ?? 'contract',
      ledger,
      closedAt,
      txHash: hash,
      inSuccessfulCall: !failed,
      topics: scripted.topics.map((topic) => encode(topic)),
      value: encode(scripted.data),
    });

    if (events && operations) throw new Error('Give a transaction `events` or `operations`, not both.');
    if (fee) {
      const paid = (amount: bigint): ScriptedEvent =>
        event(nativeContract, ['fee', fee.payer], sc.i128(amount));
      if (fee.amount) charges.push(raw(paid(fee.amount), BEFORE_ALL, 0, charges.length));
      if (fee.refund) refunds.push(raw(paid(-fee.refund), AFTER_ALL, 0, refunds.length));
    }
    if (failed) return;
    (operations ?? [events ?? []]).forEach((emitted, operation) =>
      emitted.forEach((scripted, index) => applied.push(raw(scripted, position + 1, operation, index))),
    );
  });
  return charges.concat(applied, refunds);
}
