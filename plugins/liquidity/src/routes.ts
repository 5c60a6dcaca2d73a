import type { ListRouteOptions, Routes } from '@starwake/core';
import { type Trust, verifiedFilter } from '@starwake/plugin-pools';
import { liquidityEvents } from './tables.js';

const KINDS = { add: 'deposit', deposit: 'deposit', remove: 'withdraw', withdraw: 'withdraw' } as const;

const query = {
  kind: { type: 'string', enum: ['add', 'remove', 'deposit', 'withdraw'] },
  protocol: { type: 'string', maxLength: 32, description: 'Such as `soroswap`.' },
  verified: verifiedFilter,
} as const;

export function addRoutes(routes: Routes, trust: Trust): void {
  const options: ListRouteOptions<typeof liquidityEvents, typeof query> = {
    summary: 'Deposits and withdrawals, newest first',
    filters: ['provider', 'protocol'],
    period: true,
    order: ['-ledger'],
    query,
    narrow: ({ params, query: { kind, verified } }) => ({
      where: { event_kind: kind && KINDS[kind] },
      modify: trust.where(verified, params.id),
    }),
  };
  routes.list('/liquidity', liquidityEvents, options);
  routes.list('/contracts/:id/liquidity', liquidityEvents, {
    ...options,
    summary: "A pool's deposits and withdrawals, newest first",
    params: { id: 'contract_id' },
  });
}
