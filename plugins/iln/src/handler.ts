import { type ContractEvent, type PreloadContext, shape, toJson } from '@starwake/core';
import { carriesState, decodeInvoiceEvent, fold, type InvoiceEvent, typeOf } from './decode.js';
import { announce, EVENTS_TAG, save, unknownInvoice, withDerived } from './invoice.js';
import { readInvoices, storageKeys, withReading } from './reads.js';
import type { Context, Invoice, InvoiceKey, tables } from './tables.js';

async function updateInvoice(event: ContractEvent, decoded: InvoiceEvent, context: Context): Promise<void> {
  const { type, form } = decoded;
  const key = { contract_id: event.contractId, id: decoded.invoiceId };
  const known = await context.db.invoices.get(key);
  const isLate = !known && type !== 'submitted';
  const before = known ?? { ...unknownInvoice(key), needs_read: isLate };
  const time = event.closedAt.getTime();
  let invoice: Invoice = {
    ...before,
    ledger: event.ledger,
    created_at: before.created_at ?? time,
    updated_at: time,
  };
  if (form !== 'unknown') invoice.changes_silently = form !== 'full';

  // An earlier read may include this event already, which must then not count twice.
  if (event.ledger > (before.read_ledger ?? 0)) {
    invoice = fold(invoice, decoded);
    if (invoice.needs_read) {
      const [reading = null] = await readInvoices(context.chain, [key], { alwaysCall: false });
      invoice = withReading(invoice, reading);
    }
  } else if (type === 'paid') {
    // Storage does not keep this.
    invoice.paid_on_time = fold(invoice, decoded).paid_on_time;
  }

  invoice = withDerived(invoice);
  save(context, before, invoice);
  announce(context, before, invoice, { id: event.id, type: form === 'unknown' ? form : type, isLate });
}

function updateReputation({ contractId, scTopics, scValue, ledger }: ContractEvent, { db }: Context): void {
  const value = shape.fields(scValue) ?? {};
  const address = shape.accountOrContract(value.address) ?? shape.accountOrContract(scTopics[1]);
  const score = shape.u32(value.new_score);
  if (!address || score === undefined) return;
  db.reputations.upsert({
    contract_id: contractId,
    address,
    score,
    invoices_submitted: shape.u32(value.invoices_submitted),
    invoices_paid: shape.u32(value.invoices_paid),
    invoices_defaulted: shape.u32(value.invoices_defaulted),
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
  const incomplete = all.filter(
    ({ isSubmitted, isBare }, at) => isBare || (rows[at]?.needs_read ?? !isSubmitted),
  );
  await prefetch(incomplete.flatMap(({ key }) => storageKeys(key)));
}
