import type { RawEvent } from '@starwake/core';
import { xdr } from '@stellar/stellar-sdk';
import type { AppliedTransaction } from '../chain/history.js';
import { historyOf, type SimulatedChain } from '../chain/simulated-chain.js';
import { inLedgers } from '../chain/sorted.js';
import { ledgerHeader } from './headers.js';
import { transactionMeta } from './transaction-meta.js';

/**
 * The transactions behind recorded events, in the order in which they first appear. That is their true
 * order when the recording has every fee charge; otherwise the ids in the meta differ from the recorded.
 */
function transactionsOf(eventsByHash: Map<string, RawEvent[]>): AppliedTransaction[] {
  return [...eventsByHash].map(([hash, events]) => ({
    hash,
    failed: events.some((event) => !event.inSuccessfulCall),
    writes: [],
    diagnostics: [],
  }));
}

/**
 * The XDR of a ledger's `LedgerCloseMeta`: the recorded one, or else v2 with transaction meta v4.
 * A generated one has no envelopes or operation results, which events and entry changes do not need.
 */
export function ledgerMeta(chain: SimulatedChain, ledger: number): Uint8Array {
  const history = historyOf(chain);
  if (ledger < history.first || ledger > history.latest) {
    throw new Error(`The chain has ledgers ${history.first} to ${history.latest}, not ${ledger}.`);
  }
  const recorded = history.recordedMetas.get(ledger);
  if (recorded) return recorded;

  const eventsByHash = new Map<string, RawEvent[]>();
  for (const event of chain.events(ledger, ledger)) {
    if (!eventsByHash.get(event.txHash)?.push(event)) eventsByHash.set(event.txHash, [event]);
  }
  const transactions =
    inLedgers(history.ledgers, ledger, ledger)[0]?.transactions ?? transactionsOf(eventsByHash);
  const header = ledgerHeader(chain, ledger);
  const { previousLedgerHash } = header.header;

  const meta = new xdr.LedgerCloseMetaV2({
    ext: xdr.LedgerCloseMetaExt.v0(),
    ledgerHeader: header,
    txSet: xdr.GeneralizedTransactionSet.v1TxSet(
      new xdr.TransactionSetV1({ previousLedgerHash, phases: [] }),
    ),
    txProcessing: transactions.map((applied) =>
      transactionMeta(applied, eventsByHash.get(applied.hash) ?? []),
    ),
    upgradesProcessing: [],
    scpInfo: [],
    totalByteSizeOfLiveSorobanState: 0n,
    evictedKeys: [],
  });
  return xdr.LedgerCloseMeta.v2(meta).toXdr();
}
