export const statuses = [
  'Pending',
  'PartiallyFunded',
  'Funded',
  'Paid',
  'Defaulted',
  'Appealed',
  'Disputed',
  'Expired',
  'Cancelled',
] as const;

export type Status = (typeof statuses)[number];

/** Defaulted is not final, since the payer may appeal. */
export function isFinal(status: Status): boolean {
  return status === 'Paid' || status === 'Expired' || status === 'Cancelled';
}

/** The statuses that only a fully funded invoice can have. */
export function impliesFunding(status: Status): boolean {
  return status === 'Funded' || status === 'Paid' || status === 'Defaulted' || status === 'Appealed';
}

import { column, type HandlerContext, type Row, table } from '@starwake/core';

/** One funder's part of an invoice, at face value. */
export interface Share {
  readonly funder: string;
  /** A decimal string, as JSON keeps it. */
  readonly amount: string;
}

const money = column.amount({ token: 'token' });
const seconds = column.integer().display({ unit: 'unix-seconds' });
const milliseconds = column.integer().display({ unit: 'unix-milliseconds' });
const status = column
  .oneOf(...statuses)
  .display({ tones: { Paid: 'good', Defaulted: 'bad', Appealed: 'warn', Disputed: 'warn' } });

export const invoices = table('invoices', {
  description: 'Each invoice as it stands. Terms are null until an event or a read has given them.',
  columns: {
    contract_id: column.address(),
    id: column.integer(),
    freelancer: column.address().nullable(),
    payer: column.address().nullable(),
    amount: money.nullable(),
    due_date: seconds.nullable().describe('Unix seconds.'),
    discount_rate: column.integer().nullable().display({ unit: 'basis-points' }).describe('Basis points.'),
    status,
    funder: column.address().nullable().describe('As the contract stores it: who completed the funding.'),
    funded_at: seconds.nullable().describe('Unix seconds. Null until fully funded.'),
    created_at: milliseconds
      .nullable()
      .describe('When the ledger of its first indexed event closed, in Unix ms.'),
    updated_at: milliseconds.nullable().describe('When the ledger of its last event closed, in Unix ms.'),
    token: column.address().nullable(),
    amount_funded: money,
    amount_paid: money,
    yield: money.nullable().describe('amount × discount_rate / 10,000: what the funders earn if it is paid.'),
    freelancer_payout: money.nullable().describe('amount − yield.'),
    funders: column
      .json<readonly Share[]>()
      .display({ amounts: { amount: 'token' } })
      .describe('Each share, in order of first contribution.'),
    paid_on_time: column.boolean().nullable(),
    referral_code: column.text().nullable(),
    ledger: column
      .integer()
      .nullable()
      .describe('Of its last event. Null while it is known only from storage.'),
    read_ledger: column.integer().nullable().describe('A read of the contract reflects this ledger.'),
    needs_read: column.boolean().describe('Something is missing, and the contract will be asked again.'),
    changes_silently: column.boolean().describe('Its contract makes some changes with no event.'),
    polled: column.boolean(),
  },
  primaryKey: ['contract_id', 'id'],
  indexes: [
    { name: 'idx_invoices_status', columns: ['status', 'contract_id', 'id'] },
    { name: 'idx_invoices_freelancer', columns: ['freelancer', 'contract_id', 'id'] },
    { name: 'idx_invoices_payer', columns: ['payer', 'contract_id', 'id'] },
    { name: 'idx_invoices_funder', columns: ['funder', 'contract_id', 'id'] },
    { name: 'idx_invoices_due_date', columns: ['due_date'] },
    ['polled', 'contract_id', 'id'],
  ],
  relations: {
    payer_reputation: { table: 'invoice_reputations', on: { contract_id: 'contract_id', payer: 'address' } },
    currency: { plugin: 'sep41', table: 'tokens', on: { token: 'contract_id' } },
  },
});

const toInvoice = { table: invoices, on: { contract_id: 'contract_id', invoice_id: 'id' } } as const;

export const invoiceEvents = table('invoice_events', {
  description: 'Every event of the contract, whether or not it concerns an invoice.',
  columns: {
    event_id: column.text(),
    event_type: column.text(),
    invoice_id: column.integer().nullable(),
    ledger: column.integer(),
    ledger_closed_at: column.timestamp(),
    created_at: milliseconds.describe('ledger_closed_at in Unix ms.'),
    contract_id: column.address(),
    tx_hash: column.text(),
    status: status.nullable().describe('The status that the event itself states.'),
    topics: column.json(),
    data: column.json().nullable(),
  },
  primaryKey: ['event_id'],
  indexes: [['invoice_id', 'contract_id', 'event_id'], ['event_type', 'event_id'], ['ledger']],
  relations: {
    invoice: { ...toInvoice, inverse: 'events' },
    transaction: { plugin: 'transactions', table: 'transactions', on: { tx_hash: 'tx_hash' } },
  },
});

export const invoiceFundings = table('invoice_fundings', {
  description: "Each funder's share of each invoice, with the invoice's token, status and time of funding.",
  columns: {
    contract_id: column.address(),
    invoice_id: column.integer(),
    funder: column.address(),
    position: column.integer().describe('0 for the first funder.'),
    amount: money.describe('At face value.'),
    earned: money.describe('The discount on this share once the invoice is paid, and until then 0.'),
    token: column.address().nullable(),
    status,
    funded_at: seconds.nullable(),
  },
  primaryKey: ['contract_id', 'invoice_id', 'funder'],
  indexes: [['funder', 'contract_id', 'invoice_id']],
  relations: { invoice: { ...toInvoice, inverse: 'fundings' } },
});

export const invoiceReputations = table('invoice_reputations', {
  description: 'What the last reputation_updated event said of each address. The score has not decayed.',
  columns: {
    contract_id: column.address(),
    address: column.address(),
    score: column.integer(),
    invoices_submitted: column.integer().nullable(),
    invoices_paid: column.integer().nullable(),
    invoices_defaulted: column.integer().nullable(),
    ledger: column.integer(),
  },
  primaryKey: ['contract_id', 'address'],
});

export const tables = {
  invoices,
  events: invoiceEvents,
  fundings: invoiceFundings,
  reputations: invoiceReputations,
};

export type Invoice = Row<typeof invoices>;
export type InvoiceKey = Pick<Invoice, 'contract_id' | 'id'>;
export type Context = HandlerContext<typeof tables>;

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
