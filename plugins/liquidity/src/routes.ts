import {
  type Database,
  type FromSchemas,
  type Page,
  paging,
  period,
  type Routes,
  type Row,
  schemas,
  wherePeriod,
} from '@starwake/core';
import { type Trust, verifiedFilter } from '@starwake/plugin-pools';
import { liquidityEvents } from './tables.js';

const KINDS = { add: 'deposit', deposit: 'deposit', remove: 'withdraw', withdraw: 'withdraw' } as const;

const query = {
  ...paging,
  ...period,
  kind: { type: 'string', enum: ['add', 'remove', 'deposit', 'withdraw'] },
  provider: schemas.address,
  protocol: { type: 'string', maxLength: 32, description: 'Such as `soroswap`.' },
  verified: verifiedFilter,
} as const;
const response = { page: liquidityEvents };

export function addRoutes(routes: Routes, database: Database, trust: Trust): void {
  function list(
    { kind, provider, protocol, verified, limit, after, offset, ...bounds }: FromSchemas<typeof query>,
    contract_id?: string,
  ): Promise<Page<Row<typeof liquidityEvents>>> {
    return database.table(liquidityEvents).list({
      limit,
      after,
      offset,
      where: { contract_id, provider, protocol, event_kind: kind && KINDS[kind], ...wherePeriod(bounds) },
      modify: trust.where(verified, contract_id),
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
      params: { id: schemas.contract },
      query,
      response,
    },
    (request) => list(request.query, request.params.id),
  );
}
