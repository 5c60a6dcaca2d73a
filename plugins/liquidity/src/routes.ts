import { type Database, type FromSchemas, type Page, paging, type Routes, type Row } from '@starwake/core';
import { whereVerified } from '@starwake/plugin-pools';
import { liquidityEvents } from './tables.js';

const KINDS = { add: 'deposit', deposit: 'deposit', remove: 'withdraw', withdraw: 'withdraw' } as const;

const query = {
  ...paging,
  kind: { type: 'string', enum: ['add', 'remove', 'deposit', 'withdraw'] },
  provider: { type: 'string', format: 'address' },
  protocol: { type: 'string', maxLength: 32, description: 'Such as `soroswap`.' },
  verified: {
    type: 'boolean',
    description: 'True for the pools that a known factory vouches for, false for the others.',
  },
} as const;
const response = { page: liquidityEvents };

export function addRoutes(routes: Routes, database: Database, verifiedByDefault: true | undefined): void {
  function list(
    { kind, provider, protocol, verified = verifiedByDefault, ...page }: FromSchemas<typeof query>,
    contract_id?: string,
  ): Promise<Page<Row<typeof liquidityEvents>>> {
    return database.table(liquidityEvents).list({
      ...page,
      where: { contract_id, provider, protocol, event_kind: kind && KINDS[kind] },
      modify: whereVerified(database, verified),
      order: ['-ledger'],
    });
  }

  routes.get(
    '/liquidity',
    { summary: 'Deposits and withdrawals, newest first', query, response },
    (request) => list(request.query),
  );

  routes.get(
    '/contracts/:id/liquidity',
    {
      summary: "A pool's deposits and withdrawals, newest first",
      params: { id: { type: 'string', format: 'contract' } },
      query,
      response,
    },
    (request) => list(request.query, request.params.id),
  );
}
