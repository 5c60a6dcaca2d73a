import { type ContractEvent, isRecord, type PreloadContext, toJson } from '@starwake/core';
import { carriesState, decodeInvoiceEvent, type InvoiceEvent, typeOf } from './decode.js';
import { asAddress, asCount } from './fields.js';
import { fold } from './fold.js';
import { announce } from './notifications.js';
import { readInvoices, storageKeys, withReading } from './reads.js';
import { EVENTS_TAG, save, settled } from './save.js';
import type { Context, Invoice, InvoiceKey, tables } from './tables.js';

function firstSight(key: InvoiceKey, event: ContractEvent, isLate: boolean): Invoice {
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
    created_at: event.closedAt.getTime(),
    updated_at: event.closedAt.getTime(),
    token: null,
    amount_funded: 0n,
    amount_paid: 0n,
    yield: null,
    freelancer_payout: null,
    funders: [],
    paid_on_time: null,
    referral_code: null,
    ledger: event.ledger,
    read_ledger: null,
    needs_read: isLate,
    changes_silently: true,
    polled: true,
  };
}

async function updateInvoice(event: ContractEvent, decoded: InvoiceEvent, context: Context): Promise<void> {
  const { type, form } = decoded;
  const key = { contract_id: event.contractId, id: decoded.invoiceId };
  const known = await context.db.invoices.get(key);
  const isLate = !known && type !== 'submitted';
  const before = known ?? firstSight(key, event, isLate);
  let invoice = { ...before, ledger: event.ledger, updated_at: event.closedAt.getTime() };
  if (form !== 'unknown') invoice.changes_silently = form !== 'full';

  // A read shows the present, so it may include this event already, which must then not count twice.
  if (event.ledger > (before.read_ledger ?? 0)) {
    invoice = fold(invoice, decoded);
    if (invoice.needs_read) {
      const [reading = null] = await readInvoices(context.chain, [key], { insistent: false });
      invoice = withReading(invoice, reading);
    }
  } else if (type === 'paid') {
    // Storage does not keep this.
    invoice.paid_on_time = fold(invoice, decoded).paid_on_time;
  }

  invoice = settled(invoice);
  save(context, before, invoice);
  announce(context, before, invoice, { id: event.id, type: form === 'unknown' ? form : type, isLate });
}

function updateReputation({ contractId, topics, value, ledger }: ContractEvent, { db }: Context): void {
  if (!isRecord(value)) return;
  const address = asAddress(value.address ?? topics[1]);
  const score = asCount(value.new_score);
  if (!address || score === undefined) return;
  db.reputations.upsert({
    contract_id: contractId,
    address,
    score,
    invoices_submitted: asCount(value.invoices_submitted),
    invoices_paid: asCount(value.invoices_paid),
    invoices_defaulted: asCount(value.invoices_defaulted),
    ledger,
  });
}

export async function handleEvent(event: ContractEvent, context: Context): Promise<void> {
  const decoded = decodeInvoiceEvent(event);
  context.db.events.insert({
    event_id: event.id,
    event_type: typeOf(event),
    invoice_id: decoded?.invoiceId,
    ledger: event.ledger,
    ledger_closed_at: event.closedAt,
    created_at: event.closedAt.getTime(),
    contract_id: event.contractId,
    tx_hash: event.txHash,
    status: decoded?.status,
    topics: toJson(event.topics),
    data: toJson(event.value),
  });
  context.invalidate(EVENTS_TAG);
  if (decoded) await updateInvoice(event, decoded, context);
  else if (event.name === 'reputation_updated') updateReputation(event, context);
}

/** Loads a batch's invoices in one query, and the entries of those that will be read in one request. */
export async function preload(
  events: readonly ContractEvent[],
  { db, prefetch }: PreloadContext<typeof tables>,
): Promise<void> {
  const touched = new Map<string, { key: InvoiceKey; isSubmitted: boolean; isBare: boolean }>();
  for (const event of events) {
    const decoded = decodeInvoiceEvent(event);
    if (!decoded) continue;
    const name = `${event.contractId} ${decoded.invoiceId}`;
    const key = { contract_id: event.contractId, id: decoded.invoiceId };
    const seen = touched.get(name) ?? { key, isSubmitted: decoded.type === 'submitted', isBare: false };
    touched.set(name, { ...seen, isBare: seen.isBare || !carriesState(decoded) });
  }
  const all = [...touched.values()];
  const rows = await db.invoices.getMany(all.map(({ key }) => key));
  const unsaid = all.filter(
    ({ isSubmitted, isBare }, at) => isBare || (rows[at]?.needs_read ?? !isSubmitted),
  );
  await prefetch(unsaid.flatMap(({ key }) => storageKeys(key)));
}
