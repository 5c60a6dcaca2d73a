import {
  type Database,
  type FromSchemas,
  HttpError,
  type ListQuery,
  paging,
  type Where,
} from '@starwake/core';
import { EVENTS_TAG, invoiceTag } from '../invoice.js';
import {
  type Invoice,
  invoiceColumns,
  invoiceEvents,
  invoiceFundings,
  invoices,
  statuses,
  viewOf,
} from '../tables.js';
import { addressParams, type Api, invoiceId, streamRows, tokenFilter } from './api.js';

// As in the ILN indexer, a status or an address that does not exist matches nothing, and is no error.
const party = { type: 'string', maxLength: 128 } as const;

const invoiceFilters = {
  status: { type: 'string', maxLength: 128, description: `One of ${statuses.join(', ')}.` },
  freelancer: party,
  payer: party,
  funder: { ...party, description: 'Anyone who holds a share of the invoice.' },
  ...tokenFilter,
} as const;

type Filters = FromSchemas<typeof invoiceFilters> & { contract: string };

function matching(database: Database, filters: Filters): ListQuery<typeof invoices> {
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

async function* views(rows: AsyncIterable<Invoice>): AsyncIterable<Record<string, unknown>> {
  for await (const row of rows) yield viewOf(row);
}

async function findInvoice(database: Database, contract_id: string, id: number): Promise<Invoice> {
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

/** The names that the `@iln/indexer` library uses. */
const aliases = new Map([
  ['InvoiceCreated', 'submitted'],
  ['InvoiceFunded', 'funded'],
  ['InvoiceRepaid', 'paid'],
  ['InvoiceDefaulted', 'defaulted'],
]);

const typeFilter = {
  type: {
    type: 'array',
    items: { type: 'string', maxLength: 64 },
    maxItems: 50,
    aliases: ['event_type', 'eventType'],
    description: `Event names, such as funded, or ${[...aliases.keys()].join(', ')}.`,
  },
} as const;

interface EventFilters {
  contract: string;
  invoiceId?: number;
  type?: readonly string[];
}

function eventsWhere({ contract, invoiceId, type }: EventFilters): Where<typeof invoiceEvents> {
  const event_type = type && { in: type.map((name) => aliases.get(name) ?? name) };
  return { contract_id: contract, invoice_id: invoiceId, event_type };
}

export function addEventRoutes({ get, database, contract, ttlSeconds }: Api): void {
  const pageQuery = {
    ...typeFilter,
    contract,
    limit: { ...paging.limit, default: 100 },
    cursor: { ...paging.after, description: 'The `nextCursor` of the page before.' },
  } as const;

  async function page(query: EventFilters & { limit: number; cursor?: string }): Promise<object> {
    const { data, next_cursor } = await database
      .table(invoiceEvents)
      .list({ where: eventsWhere(query), limit: query.limit, after: query.cursor });
    return { events: data, hasMore: next_cursor !== null, nextCursor: next_cursor ?? undefined };
  }

  get(
    '/invoice/:id/events',
    {
      summary: "An invoice's events, oldest first",
      params: { id: invoiceId },
      query: pageQuery,
      cache: { ttlSeconds, tags: ({ params }) => [invoiceTag(params.id)] },
    },
    async ({ params, query }) => {
      await findInvoice(database, query.contract, params.id);
      return page({ ...query, invoiceId: params.id });
    },
  );

  get(
    '/invoice-events',
    {
      summary: "All of the contract's events, oldest first",
      query: { ...pageQuery, invoiceId },
      cache: { ttlSeconds, tags: () => [EVENTS_TAG] },
    },
    ({ query }) => page(query),
  );
}

const ISO_TIME = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?)(Z|[+ -]\d\d:\d\d)?)?$/i;

const exportQuery = {
  format: { enum: ['json', 'csv'], default: 'json' },
  from: { type: 'string', maxLength: 64, description: 'The earliest `created_at`, as an ISO date or time.' },
  to: { type: 'string', maxLength: 64, description: 'The latest `created_at`. A date includes that day.' },
} as const;

/** In Unix ms. A time with no offset is UTC, and the `+` of an offset may have arrived as a space. */
function boundOf(name: 'from' | 'to', text: string | undefined): number | undefined {
  if (text === undefined) return undefined;
  const [, day = '', time = name === 'to' ? '23:59:59.999' : '00:00', zone = 'Z'] = ISO_TIME.exec(text) ?? [];
  const bound = Date.parse(`${day}T${time}${zone.replace(' ', '+')}`);
  // Date moves 30 February into March rather than refuse it.
  if (day && !Number.isNaN(bound) && new Date(day).toISOString().startsWith(day)) return bound;
  const example = '2026-06-01 or 2026-06-01T12:00:00Z';
  throw new HttpError(400, 'bad_request', `invalid ${name}: must be an ISO date or time, such as ${example}`);
}

function periodOf({ from, to }: { from?: string; to?: string }): { gte?: number; lte?: number } {
  return { gte: boundOf('from', from), lte: boundOf('to', to) };
}

function attach(response: Response, fileName: string): Response {
  response.headers.set('Content-Disposition', `attachment; filename="${fileName}"`);
  return response;
}

export function addExportRoutes({ get, database, contract }: Api): void {
  get(
    '/export/invoices',
    { summary: 'Invoices as a file', query: { ...exportQuery, ...invoiceFilters, contract }, cost: 'bulk' },
    ({ query }) => {
      const { where, modify } = matching(database, query);
      const rows = database
        .table(invoices)
        .scan({ where: { ...where, created_at: periodOf(query) }, modify });
      return attach(streamRows(views(rows), query.format, invoiceColumns), `invoices.${query.format}`);
    },
  );

  get(
    '/export/events',
    {
      summary: 'Events as a file',
      query: { ...exportQuery, ...typeFilter, invoiceId, contract },
      cost: 'bulk',
    },
    ({ query }) => {
      const where = { ...eventsWhere(query), created_at: periodOf(query) };
      const rows = database.table(invoiceEvents).scan({ where });
      return attach(
        streamRows(rows, query.format, Object.keys(invoiceEvents.columns)),
        `events.${query.format}`,
      );
    },
  );
}
