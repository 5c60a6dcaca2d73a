import {
  type Chain,
  type EntryRead,
  instanceStorage,
  isList,
  isRecord,
  ledgerKey,
  toValue,
  type Value,
} from '@starwake/core';
import { xdr } from '@stellar/stellar-sdk';
import {
  asAddress,
  asAmount,
  asStatus,
  asTime,
  type Changes,
  hasTerms,
  termsOf,
  withChanges,
} from './fields.js';
import { mergeShares, totalOf } from './shares.js';
import { impliesFunding } from './status.js';
import type { Invoice, InvoiceKey, Share } from './tables.js';

/** What the contract said of an invoice. */
export interface Reading {
  /** How far the RPC had come. */
  readonly seenAt: number;
  /** The state includes every event up to this ledger. */
  readonly asOf: number;
  /** Null when the contract has no such invoice. */
  readonly state: Changes | null;
  /** Empty when the contract keeps no list, and null when it could not be read. */
  readonly shares: readonly Share[] | null;
}

/** At two keys each, what one `getLedgerEntries` request takes. */
export const INVOICES_PER_REQUEST = 100;

const INVOICE_NOT_FOUND = 'Error(Contract, #1)';
const MAX_UNANSWERED_CALLS = 3;

/** The entries of an invoice and of its funders. */
export function storageKeys({ contract_id, id }: InvoiceKey): xdr.LedgerKey[] {
  return ['Invoice', 'InvoiceFunders'].map((name) =>
    ledgerKey.data(contract_id, xdr.ScVal.scvVec([xdr.ScVal.scvSymbol(name), xdr.ScVal.scvU64(BigInt(id))])),
  );
}

export function storedValue(read: EntryRead | null): Value {
  return read?.entry?.data.type === 'contractData' ? toValue(read.entry.data.contractData.val) : null;
}

/** What a contract's instance stores under a key such as `Config`. */
export function instanceValue(instance: EntryRead | null | undefined, name: string): Value {
  const stored = instanceStorage(instance?.entry?.data).find(({ key }) => [toValue(key)].flat()[0] === name);
  return stored ? toValue(stored.val) : null;
}

function stateOf(value: Value): Changes | null {
  if (!isRecord(value)) return null;
  const terms = termsOf(value);
  const status = asStatus(value.status);
  if (!status || !hasTerms(terms)) return null;
  return {
    ...terms,
    status,
    funder: asAddress(value.funder) ?? null,
    funded_at: asTime(value.funded_at) ?? null,
    // The oldest contracts fund all or nothing, and keep no running total.
    amount_funded: asAmount(value.amount_funded) ?? (impliesFunding(status) ? (terms.amount ?? 0n) : 0n),
    amount_paid: asAmount(value.amount_paid),
  };
}

function sharesOf(value: Value): Share[] {
  const pairs = isList(value) ? value.filter(isList) : [];
  return mergeShares(
    pairs.flatMap((pair) => {
      const [funder, amount] = [asAddress(pair[0]), asAmount(pair[1])];
      return funder && amount !== undefined ? [{ funder, amount: amount.toString() }] : [];
    }),
  );
}

/** An archived entry still holds the right value, so it counts as any other. */
function fromStorage(stored: EntryRead | null, funders: EntryRead | null): Reading | null {
  const state = stateOf(storedValue(stored));
  if (!stored?.entry || !state) return null;
  const asOf = stored.entry.lastModifiedLedger;
  // The two keys may have gone in different requests, with a funding between them.
  const agrees =
    funders && funders.ledger >= asOf && (funders.entry?.lastModifiedLedger ?? 0) <= stored.ledger;
  return { seenAt: stored.ledger, asOf, state, shares: agrees ? sharesOf(storedValue(funders)) : null };
}

/**
 * Reads invoices from storage together, and calls `get_invoice` for those that storage does not show.
 * Null stands for a read that failed. Only an `insistent` read makes calls when storage gave no answer at
 * all, so that an RPC that is down does not hold up indexing.
 */
export async function readInvoices(
  chain: Chain,
  keys: readonly InvoiceKey[],
  { insistent }: { insistent: boolean },
): Promise<(Reading | null)[]> {
  const entries = await chain.entries(keys.flatMap(storageKeys));
  let unanswered = 0;

  async function fromGetter(
    { contract_id, id }: InvoiceKey,
    funders: EntryRead | null,
  ): Promise<Reading | null> {
    if (unanswered === MAX_UNANSWERED_CALLS) return null;
    const args = [xdr.ScVal.scvU64(BigInt(id))];
    const result = await chain.call({ contract: contract_id, function: 'get_invoice', args });
    if (!result) unanswered++;
    const state = result?.ok ? stateOf(result.value) : null;
    if (!result || !(result.ok ? state : result.error.includes(INVOICE_NOT_FOUND))) return null;
    const shares = funders && sharesOf(storedValue(funders));
    return { seenAt: result.ledger, asOf: result.ledger, state, shares };
  }

  const readings: (Reading | null)[] = [];
  for (const [position, key] of keys.entries()) {
    const [stored = null, funders = null] = entries.slice(2 * position, 2 * position + 2);
    readings.push(
      fromStorage(stored, funders) ?? (stored || insistent ? await fromGetter(key, funders) : null),
    );
  }
  return readings;
}

/** The invoice as a reading shows it. One from a node that is behind what is known changes nothing. */
export function withReading(invoice: Invoice, reading: Reading | null): Invoice {
  if (!reading || reading.seenAt < Math.max(invoice.ledger ?? 0, invoice.read_ledger ?? 0)) return invoice;
  if (!reading.state) return { ...invoice, needs_read: false, changes_silently: false };

  const read = withChanges(invoice, { ...reading.state, read_ledger: reading.asOf, needs_read: false });
  const { shares } = reading;
  if (shares?.length) return { ...read, funders: shares, needs_read: totalOf(shares) < read.amount_funded };
  if (totalOf(read.funders) === read.amount_funded && read.funder === invoice.funder) return read;
  if (!shares) return { ...read, needs_read: read.amount_funded > 0n };
  // With no list of funders, the one that the invoice names holds all of it.
  const { funder, amount_funded } = read;
  return funder ? { ...read, funders: [{ funder, amount: amount_funded.toString() }] } : read;
}
