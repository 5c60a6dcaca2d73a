import { paging, type Where } from '@starwake/core';
import { statuses } from '../status.js';
import { invoiceFundings } from '../tables.js';
import { addressParams, type Api, tokenFilter } from './api.js';
import { countOf, defaultRateOf, type Group, type Total, withTokens } from './totals.js';

type ShareGroup = Group & Record<'funder' | 'earnings', string>;
type Shares = Where<typeof invoiceFundings>;

const DAY_SECONDS = 86_400;
const periodDays = { week: 7, month: 30 };

/** Cancelling or expiring gives the funders their money back, so those shares were never at work. */
const atWork = { in: statuses.filter((status) => status !== 'Cancelled' && status !== 'Expired') };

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
      const where = { contract_id, token, funded_at, status: atWork };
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
        await shareGroups({ contract_id, token, funder: params.address, status: atWork }),
        (groups, total) => ({
          deployed: total(groups, 'volume'),
          ...earnings(groups, total),
          defaultRate: defaultRateOf(groups),
        }),
      ),
  );
}
