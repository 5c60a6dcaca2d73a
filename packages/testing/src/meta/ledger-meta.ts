import type { RawEvent } from '@starwake/core';
import { xdr } from '@stellar/stellar-sdk';
import { type AppliedTransaction, type History, inLedgers } from '../chain/history.js';
import { historyOf, type SimulatedChain } from '../chain/simulated-chain.js';
import { sha256 } from '../values/addresses.js';
import { transactionMeta } from './transaction-meta.js';

const FIRST_MILLISECOND_PROTOCOL = 30;
const [SIGNED_MS, EMPTY_TX_SET_MS] = [3, 4];
/** A node's key and a signature of no bytes. */
const NO_SIGNATURE = new Uint8Array(40);
const NO_HASH = new Uint8Array(32);

// Offsets into a header's XDR, which are fixed while it lists no upgrades and its value has no extension.
const PREVIOUS_HASH_AT = 4;
const CLOSE_TIME_AT = 68;
const VALUE_EXTENSION_AT = 80;
const SEQUENCE_AT = 148;

const blankHeader = new xdr.LedgerHeader({
  ledgerVersion: 0,
  previousLedgerHash: NO_HASH,
  scpValue: new xdr.StellarValue({
    txSetHash: NO_HASH,
    closeTime: 0n,
    upgrades: [],
    ext: xdr.StellarValueExt.stellarValueBasic(),
  }),
  txSetResultHash: NO_HASH,
  bucketListHash: NO_HASH,
  ledgerSeq: 0,
  totalCoins: 10n ** 18n,
  feePool: 0n,
  inflationSeq: 0,
  idPool: 0n,
  baseFee: 100,
  baseReserve: 5_000_000,
  maxTxSetSize: 1000,
  skipList: [NO_HASH, NO_HASH, NO_HASH, NO_HASH],
  ext: xdr.LedgerHeaderExt.v0(),
}).toXdr();

const recordedHeaders = new WeakMap<Uint8Array, xdr.LedgerHeaderHistoryEntry>();

/** The `StellarValueExt` of CAP-88. A ledger with no transactions gets the arm for an empty set. */
function millisecondExtension(chain: SimulatedChain, ledger: number, previousHash: string): Buffer {
  const { ledgers, events } = historyOf(chain);
  const isEmpty = inLedgers(ledgers, ledger, ledger).length + inLedgers(events, ledger, ledger).length === 0;
  const head = Buffer.alloc(12);
  head.writeUInt32BE(isEmpty ? EMPTY_TX_SET_MS : SIGNED_MS);
  head.writeBigUInt64BE(BigInt(chain.closeTime(ledger) * 1000 + (ledger % 1000)), 4);
  const proposal = [NO_HASH, Buffer.from(previousHash, 'hex'), Buffer.of(0, 0, 0, chain.protocol)];
  return Buffer.concat([head, ...(isEmpty ? proposal : []), NO_SIGNATURE]);
}

function headerBytes(chain: SimulatedChain, ledger: number, previousHash: string): Buffer {
  const header = Buffer.from(blankHeader);
  header.writeUInt32BE(chain.protocol);
  header.write(previousHash, PREVIOUS_HASH_AT, 'hex');
  header.writeBigUInt64BE(BigInt(chain.closeTime(ledger)), CLOSE_TIME_AT);
  header.writeUInt32BE(ledger, SEQUENCE_AT);
  if (chain.protocol < FIRST_MILLISECOND_PROTOCOL) return header;
  return Buffer.concat([
    header.subarray(0, VALUE_EXTENSION_AT),
    millisecondExtension(chain, ledger, previousHash),
    header.subarray(VALUE_EXTENSION_AT + 4),
  ]);
}

/**
 * Made from the number and close time alone, unlike a real one. It therefore does not depend on where a chain
 * began, and the demo network links up with what an earlier run served.
 */
function hashOf(history: History, ledger: number): string {
  const recorded = history.recordedMetas.get(ledger);
  if (recorded) return recordedHeader(recorded).hash.toString();
  return sha256(`ledger ${ledger} at ${history.closeTimes.of(ledger)}`).toString('hex');
}

function recordedHeader(meta: Uint8Array): xdr.LedgerHeaderHistoryEntry {
  let header = recordedHeaders.get(meta);
  if (!header) recordedHeaders.set(meta, (header = xdr.LedgerCloseMeta.fromXdr(meta).value.ledgerHeader));
  return header;
}

/** A ledger's header with its hash, which the next ledger names. */
export function ledgerHeader(chain: SimulatedChain, ledger: number): xdr.LedgerHeaderHistoryEntry {
  const history = historyOf(chain);
  const recorded = history.recordedMetas.get(ledger);
  if (recorded) return recordedHeader(recorded);
  const header = headerBytes(chain, ledger, hashOf(history, ledger - 1));
  return new xdr.LedgerHeaderHistoryEntry({
    hash: Buffer.from(hashOf(history, ledger), 'hex'),
    header: xdr.LedgerHeader.fromXdr(header),
    ext: xdr.LedgerHeaderHistoryEntryExt.v0(),
  });
}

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

/** As on a real network, the envelopes are not in the order of applying. */
function phaseOf(transactions: readonly AppliedTransaction[]): xdr.TransactionPhase {
  const txs = transactions
    .flatMap(({ signed }) => (signed ? xdr.TransactionEnvelope.fromXdr(signed.envelope) : []))
    .reverse();
  const component = new xdr.TxSetComponentTxsMaybeDiscountedFee({ baseFee: null, txs });
  return xdr.TransactionPhase.v0Components([xdr.TxSetComponent.txsetCompTxsMaybeDiscountedFee(component)]);
}

/** The XDR of a ledger's `LedgerCloseMeta`: the recorded one, or else v2 with transaction meta v4. */
export function ledgerMeta(chain: SimulatedChain, ledger: number): Uint8Array {
  const history = historyOf(chain);
  if (ledger < history.first || ledger > history.latest) {
    throw new Error(`The chain has ledgers ${history.first} to ${history.latest}, not ${ledger}.`);
  }
  const recorded = history.recordedMetas.get(ledger);
  if (recorded) return recorded;
  if (history.recorded && ledger <= history.recorded.to) {
    throw new Error(
      "A fixture's transactions and entry changes cannot be served as whole ledgers. Use a harness without `rpc`.",
    );
  }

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
      new xdr.TransactionSetV1({ previousLedgerHash, phases: [phaseOf(transactions)] }),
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
