import {
  type Context,
  impliesFunding,
  type Invoice,
  type InvoiceKey,
  isFinal,
  type Share,
  viewOf,
} from './tables.js';

const BASIS_POINTS = 10_000n;

/** What the funders earn, and the freelancer forgoes, at a rate in basis points. It rounds down. */
export function discountOf(amount: bigint, rate: number): bigint {
  return (amount * BigInt(rate)) / BASIS_POINTS;
}

/** The rate that a score earns under the contract's bonus tier. All rates are in basis points. */
export function effectiveRate(
  baseRate: number,
  score: number,
  tier: { highRepThreshold: number; bonusBps: number; minDiscountRateBps: number },
): number {
  if (score < tier.highRepThreshold) return baseRate;
  return Math.max(baseRate - tier.bonusBps, tier.minDiscountRateBps);
}

/** One share for each funder, in order of first appearance. */
export function mergeShares(shares: readonly Share[]): Share[] {
  const totals = new Map<string, bigint>();
  for (const { funder, amount } of shares) totals.set(funder, (totals.get(funder) ?? 0n) + BigInt(amount));
  return [...totals].map(([funder, amount]) => ({ funder, amount: amount.toString() }));
}

export function totalOf(shares: readonly Share[]): bigint {
  return shares.reduce((total, { amount }) => total + BigInt(amount), 0n);
}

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
export function withDerived(invoice: Invoice): Invoice {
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

/** Writes an invoice and its shares, and invalidates the cached responses that show it. */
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

/** Changes that every contract announces with an event. */
const byEvent = new Map([
  ['submitted', 'invoice_submitted'],
  ['auction_started', 'invoice_submitted'],
  ['partially_paid', 'invoice_partially_paid'],
  ['paid', 'invoice_paid'],
  ['defaulted', 'invoice_defaulted'],
  ['default_appealed', 'invoice_appealed'],
  ['appeal_resolved', 'invoice_appeal_resolved'],
  ['disputed', 'invoice_disputed'],
  ['dispute_resolved', 'invoice_dispute_resolved'],
]);

/** These lead, in this order: a payment or a default can be the first sign of the funding before it. */
const earliest = ['invoice_submitted', 'invoice_partially_funded', 'invoice_funded'];

function wasFunded({ status, funded_at }: Invoice): boolean {
  return funded_at !== null || impliesFunding(status);
}

/** Changes that an event or a read may show first. Going by the row announces each of them once. */
function byChange(before: Invoice, after: Invoice): string[] {
  const isNewStatus = after.status !== before.status;
  const hasGrown = after.amount_funded > before.amount_funded;
  return [
    after.status === 'PartiallyFunded' && hasGrown && 'invoice_partially_funded',
    wasFunded(after) && !wasFunded(before) && 'invoice_funded',
    after.status === 'Cancelled' && isNewStatus && 'invoice_cancelled',
    after.status === 'Expired' && isNewStatus && 'invoice_expired',
  ].filter((name) => name !== false);
}

/** `cause` is the event, if there was one. `isLate` marks the first sight of an invoice submitted earlier. */
export function announce(
  { notify }: Context,
  before: Invoice,
  after: Invoice,
  cause?: { id: string; type: string; isLate: boolean },
): void {
  const isHistory =
    cause?.isLate && !['funded', 'cancelled', 'expired', 'dispute_resolved'].includes(cause.type);
  const names = [byEvent.get(cause?.type ?? '') ?? [], isHistory ? [] : byChange(before, after)].flat();
  for (const name of new Set([...earliest.filter((early) => names.includes(early)), ...names])) {
    notify(name, { event_id: cause?.id ?? null, invoice: viewOf(after) }, after.contract_id);
  }
}
