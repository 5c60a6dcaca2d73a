import { type ContractEvent, type ScFields, shape, type Shape } from '@starwake/core';
import { mergeShares } from './invoice.js';
import { type Invoice, type Status, statuses } from './tables.js';

export type Changes = Partial<Invoice>;

const { accountOrContract, quantity, u32 } = shape;
const MAX_SAFE = BigInt(Number.MAX_SAFE_INTEGER);

/** A u32 or a u64. Users choose due dates, so one past 2^53 is capped and its invoice kept. */
export const timeOf: Shape<number> = (value) => {
  const time = quantity(value);
  return time === undefined ? u32(value) : Number(time > MAX_SAFE ? MAX_SAFE : time);
};

export const statusOf: Shape<Status> = (value) => {
  const name = shape.variant(value) ?? shape.text(value);
  return statuses.find((status) => status === name);
};

/** The terms and parties that a payload or a stored invoice names. */
export function termsOf(fields: ScFields): Changes {
  const code = shape.bytes(shape.items(fields.referral_code)?.[1] ?? fields.referral_code);
  return {
    freelancer: accountOrContract(fields.freelancer),
    payer: accountOrContract(fields.payer),
    token: accountOrContract(fields.token),
    amount: quantity(fields.invoice_amount) ?? quantity(fields.amount),
    due_date: timeOf(fields.due_date),
    discount_rate: u32(fields.discount_rate),
    referral_code: code?.length === '0x'.length + 64 ? code : undefined,
  };
}

export function hasTerms({ freelancer, payer, amount, due_date, discount_rate }: Changes): boolean {
  return [freelancer, payer, amount, due_date, discount_rate].every((term) => (term ?? null) !== null);
}

/** A change that is undefined leaves its column as it was. */
export function withChanges(invoice: Invoice, changes: Changes): Invoice {
  const given = Object.entries(changes).filter(([, value]) => value !== undefined);
  return { ...invoice, ...Object.fromEntries(given) };
}

/**
 * How an event is laid out. `id` and `tuple` (generations A and B) carry no state. `split` (C) divides it
 * between topics and a Map, and `full` (D) repeats all of it in the Map.
 */
type Form = 'id' | 'tuple' | 'split' | 'full' | 'unknown';

export interface InvoiceEvent {
  readonly type: string;
  readonly invoiceId: number;
  readonly form: Form;
  /** The payload, with the values that follow the id in the topics or the tuple under their names. */
  readonly fields: ScFields;
  /** The status that the event states or implies. */
  readonly status: Status | undefined;
}

interface Layout {
  /** The names of the values that follow the id. */
  readonly rest?: readonly string[];
  readonly status?: Status;
}

/** Only these name an invoice: a number in any other event may be anything. */
const layouts = new Map(
  Object.entries<Layout>({
    submitted: { rest: ['freelancer', 'payer'], status: 'Pending' },
    updated: { rest: ['freelancer', 'payer'] },
    token_changed: {},
    transferred: { rest: ['old_freelancer', 'new_freelancer'] },
    funded: { rest: ['funder'] },
    lp_position_transferred: {},
    partially_paid: { rest: ['payer'], status: 'Funded' },
    paid: { rest: ['payer', 'lp'], status: 'Paid' },
    defaulted: { rest: ['funder'], status: 'Defaulted' },
    cancelled: { status: 'Cancelled' },
    expired: { status: 'Expired' },
    default_appealed: { rest: ['payer'], status: 'Appealed' },
    appeal_resolved: { rest: ['payer'], status: 'Defaulted' },
    disputed: { rest: ['payer'], status: 'Disputed' },
    dispute_resolved: {},
    dispute_upheld_payer_refund: {},
    fund_requested: {},
    fund_queue_resolved: {},
    queue_resolve_attempt: {},
    insurance_claim_attempted: {},
    invoice_nft_minted: {},
    invoice_nft_transferred: {},
    invoice_nft_burned: {},
    auction_started: {},
    auction_funded: {},
  }),
);

const MAX_TYPE_LENGTH = 64;

export function typeOf({ name }: ContractEvent): string {
  return name && name.length <= MAX_TYPE_LENGTH ? name : 'unknown';
}

function formOf({ scTopics, scValue }: ContractEvent, payload: ScFields | undefined): Form {
  if (payload) return payload.invoice_id ? 'full' : 'split';
  if (scTopics.length > 1) return 'unknown';
  return shape.items(scValue) ? 'tuple' : 'id';
}

/** Null for an event that names no invoice. */
export function decodeInvoiceEvent(event: ContractEvent): InvoiceEvent | null {
  const { scTopics, scValue } = event;
  const type = typeOf(event);
  const layout = layouts.get(type);
  const [payload, items] = [shape.fields(scValue), shape.items(scValue)];
  const places = [scTopics[1], scValue, items?.[0], payload?.invoice_id];
  const invoiceId = shape.id(places.find((value) => value?.type === 'scvU64'));
  if (!layout || invoiceId === undefined) return null;

  const form = formOf(event, payload);
  const rest = items?.slice(1) ?? scTopics.slice(2);
  const named = Object.fromEntries((layout.rest ?? []).map((name, position) => [name, rest[position]]));
  const fields: ScFields = { ...named, ...payload };
  // A `funded` that holds only the id comes from a contract that announces nothing but full funding.
  const implied = type === 'funded' && form === 'id' ? 'Funded' : layout.status;
  const status = form === 'unknown' ? undefined : (statusOf(fields.status) ?? implied);
  return { type, invoiceId, form, fields, status };
}

export function carriesState({ form }: InvoiceEvent): boolean {
  return form === 'split' || form === 'full';
}

/** What a payload changes besides the status. Null when it lacks what the contract always sends. */
type Effect = (fields: ScFields, invoice: Invoice, event: InvoiceEvent) => Changes | null;

const DISPUTE_UPHELD = 1;
const DISPUTE_REJECTED = 2;

const setTerms: Effect = (fields) => {
  const terms = termsOf(fields);
  return hasTerms(terms) ? terms : null;
};

const fund: Effect = (fields, invoice, { status }) => {
  const funder = accountOrContract(fields.funder);
  const amount = quantity(fields.fund_amount);
  const total = quantity(fields.amount_funded);
  if (!funder || amount === undefined || total === undefined || !status) return null;
  return {
    ...termsOf(fields),
    amount_funded: total,
    funders: mergeShares([...invoice.funders, { funder, amount: amount.toString() }]),
    funded_at: timeOf(fields.funded_at),
    ...(status === 'Funded' && { funder }),
  };
};

const movePosition: Effect = (fields, invoice) => {
  const [from, to] = [accountOrContract(fields.old_lp), accountOrContract(fields.new_lp)];
  if (!from || !to) return null;
  const moved = invoice.funders.map((share) => (share.funder === from ? { ...share, funder: to } : share));
  return { funder: to, funders: mergeShares(moved) };
};

const pay: Effect = (fields, invoice) => {
  const terms = termsOf(fields);
  // `amount_paid` is the whole invoice here, and not the last instalment.
  const amount = terms.amount ?? quantity(fields.amount_paid) ?? invoice.amount;
  return {
    ...terms,
    amount,
    paid_on_time: shape.bool(fields.paid_on_time) ?? null,
  };
};

/** An upheld dispute cancels the invoice with no `cancelled` event. */
const resolveDispute: Effect = (fields, { amount, amount_funded }) => {
  const resolution = u32(fields.resolution);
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
  token_changed: (fields) => required({ token: accountOrContract(fields.new_token) }),
  transferred: (fields) => required({ freelancer: accountOrContract(fields.new_freelancer) }),
  funded: fund,
  lp_position_transferred: movePosition,
  partially_paid: (fields) => required({ amount_paid: quantity(fields.total_amount_paid) }),
  paid: pay,
  // Its `funder` is whoever made the claim, and its `discount_amount` is the refund.
  defaulted: termsOf,
  dispute_resolved: resolveDispute,
  // The payloads of these two are not known, so the contract is asked.
  auction_started: () => null,
  auction_funded: () => null,
};

/** What an event without a payload implies. It is used until the contract has been read. */
function hintsOf({ type, form, fields }: InvoiceEvent, invoice: Invoice): Changes {
  if (form !== 'tuple') return {};
  if (type === 'funded' && invoice.status === 'Pending') return { status: 'PartiallyFunded' };
  return { freelancer: accountOrContract(fields.new_freelancer) };
}

/** The invoice after an event, with `needs_read` set if the event lacks some of its state. */
export function fold(invoice: Invoice, event: InvoiceEvent): Invoice {
  const effect = effects[event.type] ?? ((): Changes => ({}));
  const changes = carriesState(event) ? effect(event.fields, invoice, event) : null;
  return withChanges(invoice, {
    status: event.status,
    ...(changes ?? { ...hintsOf(event, invoice), needs_read: true }),
  });
}
