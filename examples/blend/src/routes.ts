import { type Row, schemas, type SetupContext, type Table, toDecimal, type Where } from '@starwake/core';
import { accrue, owed, PLACES, type Rates, supplied } from './interest.js';
import { actions, pools, positions, type Reserve, reserves } from './tables.js';

const query = {
  at: {
    type: 'string',
    format: 'date-time',
    description: "Accrues interest up to this time, from each reserve's last write. Default: now.",
  },
} as const;

export function addRoutes(
  { routes, database, name: plugin }: Pick<SetupContext, 'routes' | 'database' | 'name'>,
  named: readonly string[],
): void {
  async function all<T extends Table>(table: T, where?: Where<T>): Promise<Row<T>[]> {
    const rows: Row<T>[] = [];
    for await (const row of database.table(table).scan({ where })) rows.push(row);
    return rows;
  }

  async function accrued(contract_id: string, at?: string): Promise<(Reserve & { rates?: Rates })[]> {
    const pool = await database.table(pools).get({ contract_id });
    const time = at ? new Date(at) : new Date();
    return (await all(reserves, { contract_id })).map((reserve) => ({
      ...reserve,
      rates: pool && accrue(pool, reserve, time),
    }));
  }

  routes.list('/pools', pools, { summary: 'The pools', filters: ['version'] });
  routes.row('/pools/:contract_id', pools, { summary: 'One pool' });
  routes.list('/actions', actions, {
    summary: 'What users have done, newest first',
    filters: { pool: 'contract_id', account: 'account', asset: 'asset', kind: 'kind' },
    period: true,
    order: ['-ledger'],
  });

  routes.get(
    '/pools/:contract_id/reserves',
    { summary: "A pool's totals and yearly rates", params: { contract_id: schemas.contract }, query },
    async ({ params, query: { at } }) => ({
      data: (await accrued(params.contract_id, at)).map(({ asset, b_supply, d_supply, rates }) => ({
        asset,
        supplied: rates ? supplied(b_supply ?? 0n, rates) : null,
        borrowed: rates ? owed(d_supply ?? 0n, rates) : null,
        utilization: rates ? toDecimal(rates.utilization, PLACES) : null,
        borrow_apr: rates ? toDecimal(rates.borrowRate, PLACES) : null,
        supply_apr: rates ? toDecimal(rates.supplyRate, PLACES) : null,
      })),
    }),
  );

  routes.get(
    '/accounts/:account',
    {
      summary: "An account's positions, in tokens",
      description:
        'In `incomplete_pools` it may have a position that it has not touched since the log began.',
      params: { account: schemas.address },
      query,
    },
    async ({ params, query: { at } }) => {
      const held = await all(positions, params);
      const data = [];
      const incomplete_pools = [];
      const created = new Map((await all(pools)).map((pool) => [pool.contract_id, pool.created_ledger]));
      for (const contract_id of new Set([...named, ...created.keys()])) {
        const own = held.filter((position) => position.contract_id === contract_id);
        const since = await database.followedSince({ kind: 'contractData', contract: contract_id, plugin });
        if (since === null || (own.length === 0 && since > (created.get(contract_id) ?? 0)))
          incomplete_pools.push(contract_id);
        const known = own.length > 0 ? await accrued(contract_id, at) : [];
        for (const { reserve_index, supply, collateral, liabilities } of own) {
          const { asset = null, rates } =
            known.find((reserve) => reserve.reserve_index === reserve_index) ?? {};
          data.push({
            pool: contract_id,
            asset,
            supplied: rates ? supplied(supply, rates) : null,
            collateral: rates ? supplied(collateral, rates) : null,
            borrowed: rates ? owed(liabilities, rates) : null,
          });
        }
      }
      return { data, incomplete_pools };
    },
  );
}
