import type { ValueRecord } from '@starwake/core';
import { carriesState, type InvoiceEvent } from './decode.js';
import { asAddress, asAmount, asTime, type Changes, hasTerms, termsOf, withChanges } from './fields.js';
import { mergeShares } from './shares.js';
import type { Invoice } from './tables.js';

/** What a payload changes besides the status. Null when it lacks what the contract always sends. */
type Effect = (fields: ValueRecord, invoice: Invoice, event: InvoiceEvent) => Changes | null;

const DISPUTE_UPHELD = 1;
const DISPUTE_REJECTED = 2;

const setTerms: Effect = (fields) => {
  const terms = termsOf(fields);
  return hasTerms(terms) ? terms : null;
};

const fund: Effect = (fields, invoice, { status }) => {
  const funder = asAddress(fields.funder);
  const amount = asAmount(fields.fund_amount);
  const total = asAmount(fields.amount_funded);
  if (!funder || amount === undefined || total === undefined || !status) return null;
  return {
    ...termsOf(fields),
    amount_funded: total,
    funders: mergeShares([...invoice.funders, { funder, amount: amount.toString() }]),
    funded_at: asTime(fields.funded_at),
    ...(status === 'Funded' && { funder }),
  };
};

const movePosition: Effect = (fields, invoice) => {
  const [from, to] = [asAddress(fields.old_lp), asAddress(fields.new_lp)];
  if (!from || !to) return null;
  const moved = invoice.funders.map((share) => (share.funder === from ? { ...share, funder: to } : share));
  return { funder: to, funders: mergeShares(moved) };
};

const pay: Effect = (fields, invoice) => {
  const terms = termsOf(fields);
  // `amount_paid` is the whole invoice here, and not the last instalment.
  const amount = terms.amount ?? asAmount(fields.amount_paid) ?? invoice.amount;
  return {
    ...terms,
    amount,
    paid_on_time: typeof fields.paid_on_time === 'boolean' ? fields.paid_on_time : null,
  };
};

/** An upheld dispute cancels the invoice with no `cancelled` event. */
const resolveDispute: Effect = ({ resolution }, { amount, amount_funded }) => {
  if (resolution === DISPUTE_UPHELD) return { status: 'Cancelled' };
  if (resolution !== DISPUTE_REJECTED) return null;
  if (amount_funded === 0n) return { status: 'Pending' };
  return { status: amount_funded === amount ? 'Funded' : 'PartiallyFunded' };
};

function required(changes: Changes): Changes | null {
  return Object.values<unknown>(changes).includes(undefined) ? null : changes;
}

const effects: Readonly<Record<string, Effect>> = {
  submitted: setTerms,
  updated: setTerms,
  token_changed: (fields) => required({ token: asAddress(fields.new_token) }),
  transferred: (fields) => required({ freelancer: asAddress(fields.new_freelancer) }),
  funded: fund,
  lp_position_transferred: movePosition,
  partially_paid: (fields) => required({ amount_paid: asAmount(fields.total_amount_paid) }),
  paid: pay,
  // Its `funder` is whoever made the claim, and its `discount_amount` is the refund.
  defaulted: termsOf,
  dispute_resolved: resolveDispute,
  // The payloads of these two are not known, so the contract is asked.
  auction_started: () => null,
  auction_funded: () => null,
};

/** The little that an event without a payload says, which stands until the contract answers. */
function hintsOf({ type, form, fields }: InvoiceEvent, invoice: Invoice): Changes {
  if (form !== 'tuple') return {};
  if (type === 'funded' && invoice.status === 'Pending') return { status: 'PartiallyFunded' };
  return { freelancer: asAddress(fields.new_freelancer) };
}

/** The invoice after an event, with `needs_read` set if the event left something unsaid. */
export function fold(invoice: Invoice, event: InvoiceEvent): Invoice {
  const effect = effects[event.type] ?? ((): Changes => ({}));
  const changes = carriesState(event) ? effect(event.fields, invoice, event) : null;
  return withChanges(invoice, {
    status: event.status,
    ...(changes ?? { ...hintsOf(event, invoice), needs_read: true }),
  });
}
