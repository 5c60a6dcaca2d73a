// A ledger's transactions are compressed together, since they repeat each other's accounts, assets and contracts.

import { promisify } from 'node:util';
import { deflateRaw, inflateRaw } from 'node:zlib';
import type { Knex } from 'knex';
import { chunksOf, groupBy } from '../base/collections.js';
import { ledgerTransactions } from '../db/core-tables.js';
import type { Transaction } from '../db/store.js';
import type { LedgerRange } from '../stellar/ranges.js';
import type { RawTransaction } from '../stellar/source.js';
import { xdrSizeOfAll } from '../stellar/xdr-size.js';

const LEDGERS_PER_STATEMENT = 100;

/** A row of `ledger_transactions`. */
export interface PackedLedger {
  readonly ledger: number;
  readonly count: number;
  readonly size: number;
  readonly data: Buffer;
}

/** A transaction in a row's first line. Lengths stand for its XDR, which follows that line. */
type Head = readonly [
  index: number,
  hash: string,
  feeCharged: string,
  eventCount: number,
  contracts: readonly string[],
  addresses: readonly string[],
  envelope: number,
  result: number,
  returnValue: number | null,
  trace: readonly number[] | null,
];

async function pack(ledger: number, transactions: readonly RawTransaction[]): Promise<PackedLedger> {
  const parts: Buffer[] = [];
  const add = (base64: string): number =>
    (parts[parts.push(Buffer.from(base64, 'base64')) - 1] as Buffer).length;
  const heads = transactions.map((raw): Head => [
    raw.index,
    raw.hash,
    raw.feeCharged,
    raw.eventCount,
    raw.contracts,
    raw.addresses,
    add(raw.envelope),
    add(raw.result),
    raw.returnValue === null ? null : add(raw.returnValue),
    raw.trace && raw.trace.map(add),
  ]);
  const line = Buffer.from(`${JSON.stringify([transactions[0]?.closedAt, heads])}\n`);
  const data = await promisify(deflateRaw)(Buffer.concat([line, ...parts]));
  return { ledger, count: heads.length, size: xdrSizeOfAll(transactions), data };
}

async function unpack({ ledger, data }: PackedLedger): Promise<RawTransaction[]> {
  const bytes = await promisify(inflateRaw)(data);
  let position = bytes.indexOf('\n') + 1;
  const [closedAt, heads] = JSON.parse(bytes.toString('utf8', 0, position)) as [string, Head[]];
  const take = (length: number): string => bytes.toString('base64', position, (position += length));
  return heads.map(
    ([index, hash, feeCharged, eventCount, contracts, addresses, envelope, result, value, trace]) => ({
      ledger,
      closedAt,
      index,
      hash,
      envelope: take(envelope),
      result: take(result),
      feeCharged,
      returnValue: value === null ? null : take(value),
      trace: trace && trace.map(take),
      eventCount,
      contracts,
      addresses,
    }),
  );
}

/** Takes transactions in chain order. */
export function packTransactions(transactions: readonly RawTransaction[]): Promise<PackedLedger[]> {
  return Promise.all(
    [...groupBy(transactions, ({ ledger }) => ledger)].map(([ledger, own]) => pack(ledger, own)),
  );
}

/** In chain order. */
export async function readTransactions(knex: Knex, { from, to }: LedgerRange): Promise<RawTransaction[]> {
  const rows = await knex(ledgerTransactions.name)
    .whereBetween('ledger', [from, to])
    .orderBy('ledger')
    .select<PackedLedger[]>();
  return (await Promise.all(rows.map(unpack))).flat();
}

export async function writeTransactions(
  transaction: Transaction,
  ledgers: readonly PackedLedger[],
): Promise<void> {
  for (const some of chunksOf(ledgers, LEDGERS_PER_STATEMENT))
    await transaction(ledgerTransactions.name).insert(some).onConflict('ledger').merge();
}

export function positionOfTransaction({ ledger, index }: RawTransaction): number {
  return ledger * 2 ** 20 + index;
}

/** Puts these in the place of what the log has at their positions, and takes `removed` out. */
export async function replaceTransactions(
  transaction: Transaction,
  replacing: readonly RawTransaction[],
  removed: readonly RawTransaction[] = [],
): Promise<void> {
  const gone = new Set([...replacing, ...removed].map(positionOfTransaction));
  for (const ledger of new Set([...replacing, ...removed].map((raw) => raw.ledger))) {
    const kept = (await readTransactions(transaction, { from: ledger, to: ledger })).filter(
      (raw) => !gone.has(positionOfTransaction(raw)),
    );
    const all = [...kept, ...replacing.filter((raw) => raw.ledger === ledger)].sort(
      (a, b) => a.index - b.index,
    );
    await writeTransactions(transaction, [await pack(ledger, all)]);
  }
}

/** Adds those that the log lacks, or has without a trace, and gives them. */
export async function addTransactions(
  transaction: Transaction,
  range: LedgerRange,
  found: readonly RawTransaction[],
): Promise<RawTransaction[]> {
  if (found.length === 0) return [];
  const held = new Map((await readTransactions(transaction, range)).map((raw) => [raw.hash, raw]));
  const added = found.filter(({ hash, trace }) => !held.has(hash) || (trace && !held.get(hash)?.trace));
  if (held.size === 0) await writeTransactions(transaction, await packTransactions(added));
  else await replaceTransactions(transaction, added);
  return added;
}
