import { HttpError } from '@starwake/core';
import { invoiceEvents, invoices } from '../tables.js';
import { invoiceColumns } from '../view.js';
import { type Api, invoiceId } from './api.js';
import { eventsWhere, typeFilter } from './events.js';
import { invoiceFilters, matching, views } from './invoices.js';
import { streamRows } from './stream.js';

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
