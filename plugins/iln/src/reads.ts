import { isDeepStrictEqual } from 'node:util';
import {
  type Chain,
  type Database,
  type EntryRead,
  inRounds,
  instanceValue,
  ledgerKey,
  type Poll,
  readMissing,
  shape,
  storedValue,
  toVariant,
} from '@starwake/core';
import { xdr } from '@stellar/stellar-sdk';
import { type Changes, hasTerms, statusOf, termsOf, timeOf, withChanges } from './decode.js';
import { announce, mergeShares, save, totalOf, unknownInvoice, withDerived } from './invoice.js';
import {
  impliesFunding,
  type Invoice,
  type InvoiceKey,
  invoices,
  type Share,
  type tables,
} from './tables.js';

/** What the contract said of an invoice. */
interface Reading {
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
const INVOICES_PER_REQUEST = 100;

const INVOICE_NOT_FOUND = 'Error(Contract, #1)';
const MAX_UNANSWERED_CALLS = 3;

/** The entries of an invoice and of its funders. */
export function storageKeys({ contract_id, id }: InvoiceKey): xdr.LedgerKey[] {
  return ['Invoice', 'InvoiceFunders'].map((name) =>
    ledgerKey.data(contract_id, toVariant(name, xdr.ScVal.scvU64(BigInt(id)))),
  );
}

function stateOf(record: xdr.ScVal | undefined): Changes | null {
  const value = shape.fields(record) ?? {};
  const terms = termsOf(value);
  const status = statusOf(value.status);
  if (!status || !hasTerms(terms)) return null;
  return {
    ...terms,
    status,
    funder: shape.accountOrContract(value.funder) ?? null,
    funded_at: timeOf(value.funded_at) ?? null,
    // The oldest contracts fund all or nothing, and keep no running total.
    amount_funded:
      shape.quantity(value.amount_funded) ?? (impliesFunding(status) ? (terms.amount ?? 0n) : 0n),
    amount_paid: shape.quantity(value.amount_paid),
  };
}

function sharesOf(value: xdr.ScVal | undefined): Share[] {
  const shares = (shape.items(value) ?? []).flatMap((pair) => {
    const items = shape.items(pair);
    const [funder, amount] = [shape.accountOrContract(items?.[0]), shape.quantity(items?.[1])];
    return funder && amount !== undefined ? [{ funder, amount: amount.toString() }] : [];
  });
  return mergeShares(shares);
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
 * Null stands for a read that failed. If storage gives no answer at all, calls are made only with
 * `alwaysCall`, so that an RPC that is down does not hold up indexing.
 */
export async function readInvoices(
  chain: Chain,
  keys: readonly InvoiceKey[],
  { alwaysCall }: { alwaysCall: boolean },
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
    const state = result?.ok ? stateOf(result.scValue) : null;
    if (!result || !(result.ok ? state : result.error.includes(INVOICE_NOT_FOUND))) return null;
    const shares = funders && sharesOf(storedValue(funders));
    return { seenAt: result.ledger, asOf: result.ledger, state, shares };
  }

  const readings: (Reading | null)[] = [];
  for (const [position, key] of keys.entries()) {
    const [stored = null, funders = null] = entries.slice(2 * position, 2 * position + 2);
    readings.push(
      fromStorage(stored, funders) ?? (stored || alwaysCall ? await fromGetter(key, funders) : null),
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

function hasChanged(invoice: Invoice, reading: Reading): boolean {
  const read = withDerived(withReading(invoice, reading));
  return !isDeepStrictEqual({ ...read, read_ledger: null }, { ...invoice, read_ledger: null });
}

/** Completes the invoices whose read failed, and finds what older contracts change with no event. */
export function invoicePoll(
  database: Database,
  everySeconds: number,
): Poll<{ key: InvoiceKey; reading: Reading }, typeof tables> {
  const query = { where: { polled: true }, limit: INVOICES_PER_REQUEST };
  return {
    name: 'invoices',
    everySeconds,
    read: inRounds(database, invoices, query, async (rows, { chain }) => {
      const readings = await readInvoices(chain, rows, { alwaysCall: true });
      return rows.flatMap((invoice, position) => {
        const reading = readings[position];
        const key = { contract_id: invoice.contract_id, id: invoice.id };
        return reading && hasChanged(invoice, reading) ? [{ key, reading }] : [];
      });
    }),
    async apply({ key, reading }, context) {
      const before = await context.db.invoices.get(key);
      if (!before) return;
      const invoice = withDerived(withReading(before, reading));
      save(context, before, invoice);
      announce(context, before, invoice);
    },
  };
}

/** The current contract keeps the next id in its instance, and older ones a count in an entry of its own. */
async function lastInvoiceId(chain: Chain, contract: string): Promise<number | undefined> {
  const countKey = ledgerKey.data(contract, toVariant('InvoiceCount'));
  const [instance = null, count = null] = await chain.entries([ledgerKey.instance(contract), countKey]);
  if (!instance || !count) return undefined;
  const next = shape.id(instanceValue(instance, 'NextInvoiceId'));
  const counted = shape.id(storedValue(count));
  if (next !== undefined) return Math.max(next - 1, counted ?? 0);
  if (counted !== undefined || !instance.entry) return counted ?? 0;
  const result = await chain.call({ contract, function: 'get_invoice_count' });
  return result ? (shape.id(result.ok ? result.scValue : undefined) ?? 0) : undefined;
}

/** Adds the invoices that have no event in the log. They predate it, so no notification is sent. */
export function seedPoll(
  database: Database,
  contracts: readonly string[],
  everySeconds: number,
): Poll<{ key: InvoiceKey; reading: Reading }, typeof tables> {
  return {
    name: 'seed',
    everySeconds,
    read: readMissing({
      contracts,
      firstId: 1,
      batchSize: INVOICES_PER_REQUEST,
      idColumn: 'id',
      rows: (contract_id) => database.table(invoices).query({ contract_id }),
      lastId: lastInvoiceId,
      async read({ chain, ledger }, contract_id, ids) {
        const keys = ids.map((id) => ({ contract_id, id }));
        const readings = await readInvoices(chain, keys, { alwaysCall: true });
        const [newest] = (
          await database.table(invoices).list({ where: { contract_id }, order: ['-id'], limit: 1 })
        ).data;
        return keys.flatMap((key, position) => {
          const reading = readings[position];
          // One that may have been submitted since the cursor is left to its own events.
          const isOld = reading?.state && (reading.asOf <= ledger || key.id < (newest?.id ?? 0));
          return isOld ? [{ key, reading }] : [];
        });
      },
    }),
    async apply({ key, reading }, context) {
      if (await context.db.invoices.get(key)) return;
      const before = unknownInvoice(key);
      save(context, before, withDerived(withReading(before, reading)));
    },
  };
}
