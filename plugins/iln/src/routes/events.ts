import { paging, type Where } from '@starwake/core';
import { EVENTS_TAG, invoiceTag } from '../save.js';
import { invoiceEvents } from '../tables.js';
import { type Api, invoiceId } from './api.js';
import { findInvoice } from './invoices.js';

/** The names that the `@iln/indexer` library uses. */
const aliases = new Map([
  ['InvoiceCreated', 'submitted'],
  ['InvoiceFunded', 'funded'],
  ['InvoiceRepaid', 'paid'],
  ['InvoiceDefaulted', 'defaulted'],
]);

export const typeFilter = {
  type: {
    type: 'array',
    items: { type: 'string', maxLength: 64 },
    maxItems: 50,
    aliases: ['event_type', 'eventType'],
    description: `Event names, such as funded, or ${[...aliases.keys()].join(', ')}.`,
  },
} as const;

export interface EventFilters {
  contract: string;
  invoiceId?: number;
  type?: readonly string[];
}

export function eventsWhere({ contract, invoiceId, type }: EventFilters): Where<typeof invoiceEvents> {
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
