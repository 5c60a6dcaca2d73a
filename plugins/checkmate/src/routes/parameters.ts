import { statuses } from '../tables.js';

// For `/openapi.json` and defaults. What is plain text here has its rule in `validation.ts`.

export function text(description: string): { readonly type: 'string'; readonly description: string } {
  return { type: 'string', description };
}

export const limit = { type: 'integer', minimum: 1, maximum: 1000, description: 'Page size.' } as const;
export const offset = { type: 'integer', minimum: 0, default: 0, description: 'Rows to skip.' } as const;
export const status = text(`One of ${statuses.join(', ')}.`);
export const date = text('An RFC 3339 timestamp or YYYY-MM-DD, inclusive.');
export const player = text('An account or contract address.');
export const token = text('A symbol, CODE:ISSUER or a contract address.');
export const matchId = text('An unsigned integer. The first match is 0.');
export const contract_id = {
  type: 'string',
  format: 'contract',
  description: 'One of several configured escrow contracts.',
} as const;
