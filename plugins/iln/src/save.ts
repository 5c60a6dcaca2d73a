import { discountOf } from './rates.js';
import { isFinal } from './status.js';
import type { Context, Invoice, InvoiceKey } from './tables.js';

export const LISTS_TAG = 'invoices';
export const EVENTS_TAG = 'events';

export function invoiceTag(id: number): string {
  return `invoice:${id}`;
}

/** An invoice before any event or read has told of it. */
export function unknownInvoice(key: InvoiceKey): Invoice {
  return {
    ...key,
    freelancer: null,
    payer: null,
    amount: null,
    due_date: null,
    discount_rate: null,
    status: 'Pending',
    funder: null,
    funded_at: null,
    created_at: null,
    updated_at: null,
    token: null,
    amount_funded: 0n,
    amount_paid: 0n,
    yield: null,
    freelancer_payout: null,
    funders: [],
    paid_on_time: null,
    referral_code: null,
    ledger: null,
    read_ledger: null,
    needs_read: true,
    changes_silently: true,
    polled: true,
  };
}

/** Fills in the columns that follow from the others. */
export function settled(invoice: Invoice): Invoice {
  const { amount, discount_rate, status } = invoice;
  const discount = amount === null || discount_rate === null ? null : discountOf(amount, discount_rate);
  return {
    ...invoice,
    yield: discount,
    freelancer_payout: amount === null || discount === null ? null : amount - discount,
    amount_paid: status === 'Paid' ? (amount ?? invoice.amount_paid) : invoice.amount_paid,
    polled: invoice.needs_read || (invoice.changes_silently && !isFinal(status)),
  };
}

/** Writes a settled invoice and its shares, and drops the answers that showed it. */
export function save({ db, invalidate }: Context, before: Invoice, invoice: Invoice): void {
  const { contract_id, id: invoice_id, token, status, funded_at, discount_rate } = invoice;
  db.invoices.upsert(invoice);

  const holders = new Set(invoice.funders.map(({ funder }) => funder));
  for (const { funder } of before.funders) {
    if (!holders.has(funder)) db.fundings.delete({ contract_id, invoice_id, funder });
  }
  invoice.funders.forEach(({ funder, amount: text }, position) => {
    const amount = BigInt(text);
    const earned = status === 'Paid' ? discountOf(amount, discount_rate ?? 0) : 0n;
    db.fundings.upsert({
      contract_id,
      invoice_id,
      funder,
      position,
      amount,
      earned,
      token,
      status,
      funded_at,
    });
  });
  invalidate(invoiceTag(invoice_id), LISTS_TAG);
}
