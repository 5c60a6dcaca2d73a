import { impliesFunding } from './status.js';
import type { Context, Invoice } from './tables.js';
import { viewOf } from './view.js';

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
  const isOldNews =
    cause?.isLate && !['funded', 'cancelled', 'expired', 'dispute_resolved'].includes(cause.type);
  const names = [byEvent.get(cause?.type ?? '') ?? [], isOldNews ? [] : byChange(before, after)].flat();
  for (const name of new Set([...earliest.filter((early) => names.includes(early)), ...names])) {
    notify(name, { event_id: cause?.id ?? null, invoice: viewOf(after) }, after.contract_id);
  }
}
