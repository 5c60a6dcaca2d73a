import { type Database, type FromSchemas, HttpError, type ListQuery, paging } from '@starwake/core';
import { invoiceTag } from '../save.js';
import { statuses } from '../status.js';
import { type Invoice, invoiceFundings, invoices } from '../tables.js';
import { invoiceColumns, viewOf } from '../view.js';
import { addressParams, type Api, invoiceId, tokenFilter } from './api.js';
import { streamRows } from './stream.js';

// As in the ILN indexer, a status or an address that does not exist matches nothing, and is no error.
const party = { type: 'string', maxLength: 128 } as const;

export const invoiceFilters = {
  status: { type: 'string', maxLength: 128, description: `One of ${statuses.join(', ')}.` },
  freelancer: party,
  payer: party,
  funder: { ...party, description: 'Anyone who holds a share of the invoice.' },
  ...tokenFilter,
} as const;

type Filters = FromSchemas<typeof invoiceFilters> & { contract: string };

export function matching(database: Database, filters: Filters): ListQuery<typeof invoices> {
  const { contract: contract_id, freelancer, payer, funder, token } = filters;
  const named = statuses.filter((status) => status.toLowerCase() === filters.status?.toLowerCase());
  const status = filters.status === undefined ? undefined : { in: named };
  return {
    where: { contract_id, status, freelancer, payer, token },
    modify(query) {
      if (funder === undefined) return;
      const held = database.table(invoiceFundings).query({ contract_id, funder });
      void query.whereIn('id', held.select('invoice_id'));
    },
  };
}

export async function* views(rows: AsyncIterable<Invoice>): AsyncIterable<Record<string, unknown>> {
  for await (const row of rows) yield viewOf(row);
}

export async function findInvoice(database: Database, contract_id: string, id: number): Promise<Invoice> {
  const invoice = await database.table(invoices).get({ contract_id, id });
  if (!invoice) throw new HttpError(404, 'not_found', `Invoice #${id} not found`);
  return invoice;
}

/** The ILN indexer's cursor is the last id in base64. */
function idAfter(cursor: string | undefined): { gt: number } | undefined {
  if (cursor === undefined) return undefined;
  const text = Buffer.from(cursor, 'base64').toString();
  if (/^\d{1,16}$/.test(text) && Number.isSafeInteger(Number(text))) return { gt: Number(text) };
  throw new HttpError(400, 'bad_request', 'invalid cursor: give the nextCursor of the page before');
}

export function addInvoiceRoutes({ get, database, contract, ttlSeconds, listCache }: Api): void {
  get(
    '/invoices',
    {
      summary: 'Invoices, by id',
      query: {
        ...invoiceFilters,
        contract,
        limit: { ...paging.limit, default: 100 },
        cursor: { type: 'string', description: 'The `nextCursor` of the page before.' },
      },
      cache: listCache,
    },
    async ({ query }) => {
      const { where, modify } = matching(database, query);
      const page = await database
        .table(invoices)
        .list({ where: { ...where, id: idAfter(query.cursor) }, modify, limit: query.limit });
      const hasMore = page.next_cursor !== null;
      const nextCursor = hasMore ? Buffer.from(String(page.data.at(-1)?.id)).toString('base64') : undefined;
      return { invoices: page.data.map(viewOf), hasMore, nextCursor };
    },
  );

  get(
    '/invoice/:id',
    {
      summary: 'One invoice',
      params: { id: invoiceId },
      query: { contract },
      cache: { ttlSeconds, tags: ({ params }) => [invoiceTag(params.id)] },
    },
    async ({ params, query }) => ({
      invoice: viewOf(await findInvoice(database, query.contract, params.id)),
    }),
  );

  get(
    '/history/:address',
    {
      summary: 'Every invoice in which an address has a role',
      params: addressParams,
      query: { contract, role: { enum: ['freelancer', 'payer', 'funder'], default: 'freelancer' } },
    },
    ({ params, query }) => {
      const filters = matching(database, { contract: query.contract, [query.role]: params.address });
      return streamRows(views(database.table(invoices).scan(filters)), 'json', invoiceColumns);
    },
  );
}
