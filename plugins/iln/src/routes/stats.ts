import type { Database, Where } from '@starwake/core';
import { impliesFunding, statuses } from '../status.js';
import { invoices } from '../tables.js';
import { addressParams, type Api, tokenFilter } from './api.js';
import { countOf, defaultRateOf, type Group, sumOf, type Total, withTokens } from './totals.js';

interface InvoiceGroup extends Group, Record<'discounts' | 'payouts' | 'rates', string> {
  /** How many have a rate. */
  readonly rated: number | string;
  readonly has_funded_at: boolean | number;
}

export function invoiceGroups(database: Database, where: Where<typeof invoices>): Promise<InvoiceGroup[]> {
  const { amounts, knex } = database;
  return database
    .table(invoices)
    .query(where)
    .select('token', 'status', knex.raw('funded_at is not null as has_funded_at'))
    .select({
      volume: amounts.sum('amount'),
      discounts: amounts.sum('yield'),
      payouts: amounts.sum('freelancer_payout'),
      rates: knex.raw('cast(coalesce(sum(discount_rate), 0) as text)'),
    })
    .count({ count: '*', rated: 'discount_rate' })
    .groupBy('token', 'status', 'has_funded_at') as Promise<unknown> as Promise<InvoiceGroup[]>;
}

function protocolStats(groups: readonly InvoiceGroup[], total: Total): object {
  const paid = groups.filter(({ status }) => status === 'Paid');
  return {
    totalInvoices: countOf(groups),
    totalVolume: total(groups, 'volume'),
    totalYield: total(paid, 'discounts'),
    defaultRate: defaultRateOf(groups),
  };
}

function freelancerStats(groups: readonly InvoiceGroup[], total: Total): object {
  // A dispute does not take back what the freelancer has received.
  const funded = groups.filter(
    ({ status, has_funded_at }) => impliesFunding(status) || (status === 'Disputed' && has_funded_at),
  );
  const rated = groups.reduce((sum, group) => sum + Number(group.rated), 0);
  return {
    submitted: countOf(groups),
    funded: countOf(funded),
    totalReceived: total(funded, 'payouts'),
    avgDiscount: rated && Math.round((100 * Number(sumOf(groups, 'rates'))) / rated) / 100,
  };
}

export function addStatsRoutes({ get, database, contract, listCache }: Api): void {
  const options = { query: { contract, ...tokenFilter }, cache: listCache };

  get('/stats', { ...options, summary: 'Totals of the protocol' }, async ({ query }) => {
    const groups = await invoiceGroups(database, { contract_id: query.contract, token: query.token });
    const counts = statuses.map((status) => [status, countOf(groups, status)] as const);
    return { ...withTokens(groups, protocolStats), statuses: Object.fromEntries(counts) };
  });

  get(
    '/freelancers/:address/stats',
    { ...options, summary: "A freelancer's totals", params: addressParams },
    async ({ params, query }) => {
      const where = { contract_id: query.contract, token: query.token, freelancer: params.address };
      return withTokens(await invoiceGroups(database, where), freelancerStats);
    },
  );
}
