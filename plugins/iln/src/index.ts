export { iln as default } from './plugin.js';
export { discountOf, effectiveRate } from './invoice.js';
export { invoiceEvents, invoiceFundings, invoiceReputations, invoices } from './tables.js';
export { decodeInvoiceEvent, type InvoiceEvent } from './decode.js';
export type { Invoice } from './tables.js';
