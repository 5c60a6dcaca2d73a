import type { FromSchemas } from '../base/validation/schema.js';

const contract = { type: 'string', format: 'contract' } as const;

/** Schemas for the addresses in options and route parameters. */
export const schemas = {
  address: { type: 'string', format: 'address' },
  contract,
  contracts: { type: 'array', items: contract },
} as const;

/** The query parameters that bound a list in time, named as for `/events`. */
export const period = {
  from_ledger: { type: 'integer', minimum: 0, description: 'Inclusive.' },
  to_ledger: { type: 'integer', minimum: 0, description: 'Inclusive.' },
  since: { type: 'string', format: 'date-time', description: 'Ledgers closed at or after this time.' },
  until: { type: 'string', format: 'date-time', description: 'Ledgers closed at or before this time.' },
} as const;

/** The conditions for `period`, on a table with the columns `ledger` and `ledger_closed_at`. */
export function wherePeriod(query: FromSchemas<typeof period>): {
  ledger: { gte?: number; lte?: number };
  ledger_closed_at: { gte?: Date; lte?: Date };
} {
  const [gte, lte] = [query.since, query.until].map((time) => (time ? new Date(time) : undefined));
  return { ledger: { gte: query.from_ledger, lte: query.to_ledger }, ledger_closed_at: { gte, lte } };
}
