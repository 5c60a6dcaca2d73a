import {
  type Chain,
  type Database,
  instanceValue,
  ledgerKey,
  paging,
  shape,
  toAddress,
  toValue,
  type Where,
} from '@starwake/core';
import type { xdr } from '@stellar/stellar-sdk';
import { effectiveRate } from '../invoice.js';
import {
  impliesFunding,
  invoiceFundings,
  invoiceReputations,
  invoices,
  type Status,
  statuses,
} from '../tables.js';
import { addressParams, type Api, tokenFilter } from './api.js';

/** A row of a query that is grouped by token and status, among other things. */
interface Group {
  readonly token: string | null;
  readonly status: Status;
  readonly count: number | string;
  /** The sum of the amounts, at face value. */
  readonly volume: string;
}

function countOf(groups: readonly Group[], status?: Status): number {
  const counted = groups.filter((group) => !status || group.status === status);
  return counted.reduce((total, { count }) => total + Number(count), 0);
}

function sumOf<Name extends string>(groups: readonly Record<Name, string>[], name: Name): bigint {
  return groups.reduce((total, group) => total + BigInt(group[name]), 0n);
}

function defaultRateOf(groups: readonly Group[]): number {
  const defaulted = countOf(groups, 'Defaulted');
  return defaulted === 0 ? 0 : defaulted / (defaulted + countOf(groups, 'Paid'));
}

/** Adds up an amount, or gives null where that would mix tokens. */
type Total = <Name extends string>(groups: readonly Record<Name, string>[], name: Name) => bigint | null;

/** Invoices of no known token count as one more token, unless their amounts are unknown too. */
function mixesTokens(groups: readonly Group[]): boolean {
  const units = groups.filter(({ token, volume }) => token !== null || BigInt(volume) !== 0n);
  return new Set(units.map(({ token }) => token)).size > 1;
}

/** The figures of all the groups, whose amounts are null unless they share a token, and then each token's. */
function withTokens<G extends Group>(
  groups: readonly G[],
  summarise: (groups: readonly G[], total: Total) => object,
): object {
  const tokens = [...new Set(groups.map(({ token }) => token))].sort();
  return {
    ...summarise(groups, mixesTokens(groups) ? () => null : sumOf),
    tokens: tokens.map((token) => ({
      token,
      ...summarise(
        groups.filter((group) => group.token === token),
        sumOf,
      ),
    })),
  };
}

interface InvoiceGroup extends Group, Record<'discounts' | 'payouts' | 'rates', string> {
  /** How many have a rate. */
  readonly rated: number | string;
  readonly has_funded_at: boolean | number;
}

function invoiceGroups(database: Database, where: Where<typeof invoices>): Promise<InvoiceGroup[]> {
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

type ShareGroup = Group & Record<'funder' | 'earnings', string>;
type Shares = Where<typeof invoiceFundings>;

const DAY_SECONDS = 86_400;
const periodDays = { week: 7, month: 30 };

/** Cancelling or expiring gives the funders their money back, so those shares were never lent. */
const lent = { in: statuses.filter((status) => status !== 'Cancelled' && status !== 'Expired') };

function earnings(groups: readonly ShareGroup[], total: Total): object {
  return { yield: total(groups, 'earnings'), invoiceCount: countOf(groups) };
}

export function addLpRoutes({ get, database, contract, listCache }: Api): void {
  function shareGroups(where: Shares): Promise<ShareGroup[]> {
    const { amounts } = database;
    return database
      .table(invoiceFundings)
      .query(where)
      .select('funder', 'token', 'status', {
        volume: amounts.sum('amount'),
        earnings: amounts.sum('earned'),
      })
      .count({ count: '*' })
      .groupBy('funder', 'token', 'status') as Promise<unknown> as Promise<ShareGroup[]>;
  }

  async function topFunders(where: Shares, limit: number): Promise<string[]> {
    const { amounts } = database;
    const tokens = await database.table(invoiceFundings).query(where).distinct('token').limit(2);
    // Yields in different tokens cannot be compared, or a token with more decimals would always win.
    const byYield = tokens.length > 1 ? [] : [amounts.sortKey(amounts.sum('earned'))];
    const rows = (await database
      .table(invoiceFundings)
      .query(where)
      .select('funder')
      .groupBy('funder')
      .orderByRaw(`${'? desc, '.repeat(byYield.length)}count(*) desc, funder`, byYield)
      .limit(limit)) as { funder: string }[];
    return rows.map(({ funder }) => funder);
  }

  get(
    '/lps/top',
    {
      summary: 'Liquidity providers, by yield, or by invoice count if there are several tokens',
      query: {
        contract,
        ...tokenFilter,
        limit: { ...paging.limit, default: 10 },
        period: { enum: ['all', 'week', 'month'], default: 'all', description: 'Goes by time of funding.' },
      },
      cache: listCache,
    },
    async ({ query: { contract: contract_id, token, limit, period } }) => {
      const now = Math.floor(Date.now() / 1000);
      const funded_at = period === 'all' ? undefined : { gte: now - periodDays[period] * DAY_SECONDS };
      const where = { contract_id, token, funded_at, status: lent };
      const funders = await topFunders(where, limit);
      const groups = await shareGroups({ ...where, funder: { in: funders } });
      return funders.map((address) => {
        const own = groups.filter(({ funder }) => funder === address);
        return { address, ...withTokens(own, earnings) };
      });
    },
  );

  get(
    '/lps/:address/stats',
    {
      summary: "A liquidity provider's totals",
      params: addressParams,
      query: { contract, ...tokenFilter },
      cache: listCache,
    },
    async ({ params, query: { contract: contract_id, token } }) =>
      withTokens(
        await shareGroups({ contract_id, token, funder: params.address, status: lent }),
        (groups, total) => ({
          deployed: total(groups, 'volume'),
          ...earnings(groups, total),
          defaultRate: defaultRateOf(groups),
        }),
      ),
  );
}

type Tier = Parameters<typeof effectiveRate>[2];

const tierConfig = shape.struct({
  high_rep_threshold: shape.u32,
  bonus_bps: shape.u32,
  min_discount_rate_bps: shape.u32,
});

async function bonusTier(chain: Chain, contract: string): Promise<Tier | null> {
  const [instance] = await chain.entries([ledgerKey.instance(contract)]);
  const config = tierConfig(instanceValue(instance, 'Config'));
  if (!config) return null;
  const { high_rep_threshold, bonus_bps, min_discount_rate_bps } = config;
  return {
    highRepThreshold: high_rep_threshold,
    bonusBps: bonus_bps,
    minDiscountRateBps: min_discount_rate_bps,
  };
}

/** Each is undefined if the contract lacks its function or the RPC does not answer. */
function readScores(chain: Chain, contract: string, address: string): Promise<(xdr.ScVal | undefined)[]> {
  return Promise.all(
    ['payer_score', 'lp_score', 'get_reputation'].map(async (name) => {
      const result = await chain.call({ contract, function: name, args: [toAddress(address)] });
      return result?.ok ? result.scValue : undefined;
    }),
  );
}

export function addReputationRoute({ get, database, chain, contract }: Api): void {
  get(
    '/reputation/:address',
    {
      summary: "An address's live scores and local counts",
      description: 'Show `live`, which is never cached since scores decay. `local` is for analytics.',
      params: addressParams,
      query: {
        contract,
        baseRate: {
          type: 'integer',
          minimum: 0,
          maximum: 10_000,
          description: 'Gives `effectiveRate`, in bps.',
        },
      },
      cost: 'rpc',
    },
    async ({ params: { address }, query: { contract: contract_id, baseRate } }) => {
      const [[payer, lp, profile], tier, asPayer, submitted, lastEvent] = await Promise.all([
        readScores(chain, contract_id, address),
        bonusTier(chain, contract_id),
        invoiceGroups(database, { contract_id, payer: address }),
        database.table(invoices).count({ where: { contract_id, freelancer: address } }),
        database.table(invoiceReputations).get({ contract_id, address }),
      ]);
      const score = shape.u32(payer) ?? shape.u32(shape.fields(profile)?.score);
      const canPrice = baseRate !== undefined && score !== undefined && tier !== null;
      return {
        address,
        live: {
          payerScore: shape.u32(payer) ?? null,
          lpScore: shape.u32(lp) ?? null,
          profile: profile?.type === 'scvMap' ? toValue(profile) : null,
          bonusTier: tier,
          effectiveRate: canPrice ? effectiveRate(baseRate, score, tier) : null,
        },
        lastEvent: lastEvent ?? null,
        local: {
          submitted_count: submitted,
          paid_count: countOf(asPayer, 'Paid'),
          default_count: countOf(asPayer, 'Defaulted'),
          total_as_payer: countOf(asPayer),
        },
      };
    },
  );
}
