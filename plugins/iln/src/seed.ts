import { type Chain, type Database, ledgerKey, type Poll, readMissing } from '@starwake/core';
import { xdr } from '@stellar/stellar-sdk';
import { asId } from './fields.js';
import {
  instanceValue,
  INVOICES_PER_REQUEST,
  type Reading,
  readInvoices,
  storedValue,
  withReading,
} from './reads.js';
import { save, settled, unknownInvoice } from './save.js';
import { type InvoiceKey, invoices, type tables } from './tables.js';

/** The current contract keeps the next id in its instance, and older ones a count in an entry of its own. */
async function lastInvoiceId(chain: Chain, contract: string): Promise<number | undefined> {
  const countKey = ledgerKey.data(contract, xdr.ScVal.scvVec([xdr.ScVal.scvSymbol('InvoiceCount')]));
  const [instance = null, count = null] = await chain.entries([ledgerKey.instance(contract), countKey]);
  if (!instance || !count) return undefined;
  const next = asId(instanceValue(instance, 'NextInvoiceId'));
  const counted = asId(storedValue(count));
  if (next !== undefined) return Math.max(next - 1, counted ?? 0);
  if (counted !== undefined || !instance.entry) return counted ?? 0;
  const result = await chain.call({ contract, function: 'get_invoice_count' });
  return result ? (asId(result.ok ? result.value : null) ?? 0) : undefined;
}

/** Adds the invoices that have no event in the log. They are old news, so nothing is announced. */
export function seedPoll(
  database: Database,
  contracts: readonly string[],
  everySeconds: number,
): Poll<{ key: InvoiceKey; reading: Reading }, typeof tables> {
  return {
    name: 'seed',
    everySeconds,
    read: readMissing({
      contracts,
      firstId: 1,
      batchSize: INVOICES_PER_REQUEST,
      idColumn: 'id',
      rows: (contract_id) => database.table(invoices).query({ contract_id }),
      lastId: lastInvoiceId,
      async read({ chain, ledger }, contract_id, ids) {
        const keys = ids.map((id) => ({ contract_id, id }));
        const readings = await readInvoices(chain, keys, { insistent: true });
        const [newest] = (
          await database.table(invoices).list({ where: { contract_id }, order: ['-id'], limit: 1 })
        ).data;
        return keys.flatMap((key, position) => {
          const reading = readings[position];
          // One that may have been submitted since the cursor is left to its own events.
          const isOld = reading?.state && (reading.asOf <= ledger || key.id < (newest?.id ?? 0));
          return isOld ? [{ key, reading }] : [];
        });
      },
    }),
    async apply({ key, reading }, context) {
      if (await context.db.invoices.get(key)) return;
      const before = unknownInvoice(key);
      save(context, before, settled(withReading(before, reading)));
    },
  };
}
