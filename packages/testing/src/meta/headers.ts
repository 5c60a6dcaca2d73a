import { xdr } from '@stellar/stellar-sdk';
import type { History } from '../chain/history.js';
import { historyOf, type SimulatedChain } from '../chain/simulated-chain.js';
import { sha256 } from '../values/addresses.js';

export const PROTOCOL_VERSION = 28;
const NO_HASH = new Uint8Array(32);

// Offsets into a header's XDR, which are fixed while it lists no upgrades.
const PREVIOUS_HASH_AT = 4;
const CLOSE_TIME_AT = 68;
const SEQUENCE_AT = 148;

const blankHeader = new xdr.LedgerHeader({
  ledgerVersion: PROTOCOL_VERSION,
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

function headerBytes(history: History, ledger: number, previousHash: string): Buffer {
  const header = Buffer.from(blankHeader);
  header.write(previousHash, PREVIOUS_HASH_AT, 'hex');
  header.writeBigUInt64BE(BigInt(history.closeTimes.of(ledger)), CLOSE_TIME_AT);
  header.writeUInt32BE(ledger, SEQUENCE_AT);
  return header;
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
  const header = headerBytes(history, ledger, hashOf(history, ledger - 1));
  return new xdr.LedgerHeaderHistoryEntry({
    hash: Buffer.from(hashOf(history, ledger), 'hex'),
    header: xdr.LedgerHeader.fromXdr(header),
    ext: xdr.LedgerHeaderHistoryEntryExt.v0(),
  });
}
