import type { Invoice } from './tables.js';

/** What clients see of an invoice: the ILN indexer's columns in its order, and then ours. */
export const invoiceColumns = [
  'id',
  'freelancer',
  'payer',
  'amount',
  'due_date',
  'discount_rate',
  'status',
  'funder',
  'funded_at',
  'created_at',
  'updated_at',
  'contract_id',
  'token',
  'amount_funded',
  'amount_paid',
  'yield',
  'freelancer_payout',
  'funders',
  'paid_on_time',
  'referral_code',
  'needs_read',
] as const;

export function viewOf(invoice: Invoice): Record<string, unknown> {
  return Object.fromEntries(invoiceColumns.map((name) => [name, invoice[name]]));
}
