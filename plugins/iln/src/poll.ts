import { isDeepStrictEqual } from 'node:util';
import type { Database, Poll } from '@starwake/core';
import { announce } from './notifications.js';
import { INVOICES_PER_REQUEST, type Reading, readInvoices, withReading } from './reads.js';
import { save, settled } from './save.js';
import { type Invoice, type InvoiceKey, invoices, keyOf, type tables } from './tables.js';

function isNews(invoice: Invoice, reading: Reading): boolean {
  const read = settled(withReading(invoice, reading));
  return !isDeepStrictEqual({ ...read, read_ledger: null }, { ...invoice, read_ledger: null });
}

/** Completes the invoices whose read failed, and finds what older contracts change with no event. */
export function invoicePoll(
  database: Database,
  everySeconds: number,
): Poll<{ key: InvoiceKey; reading: Reading }, typeof tables> {
  // Goes round, so that invoices that never answer cannot starve the rest.
  let after: string | undefined;
  return {
    name: 'invoices',
    everySeconds,
    async read({ chain, again }) {
      const page = await database
        .table(invoices)
        .list({ where: { polled: true }, limit: INVOICES_PER_REQUEST, after });
      const readings = await readInvoices(chain, page.data, { insistent: true });
      after = page.next_cursor ?? undefined;
      if (after && readings.some(Boolean)) again();
      return page.data.flatMap((invoice, position) => {
        const reading = readings[position];
        return reading && isNews(invoice, reading) ? [{ key: keyOf(invoice), reading }] : [];
      });
    },
    async apply({ key, reading }, context) {
      const before = await context.db.invoices.get(key);
      if (!before) return;
      const invoice = settled(withReading(before, reading));
      save(context, before, invoice);
      announce(context, before, invoice);
    },
  };
}
