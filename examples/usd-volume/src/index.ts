import {
  column,
  definePlugin,
  eventColumns,
  type HandlerContext,
  period,
  schemas,
  table,
  toDecimal,
  wherePeriod,
} from '@starwake/core';
import amm, { type Swap, swaps, tokens } from '@starwake/plugin-amm';
import { whereTrusted } from '@starwake/plugin-pools';
import { prices, reflector } from './reflector.js';

export { prices, reflector };

export const values = table('usd_swaps', {
  description: "Each swap's value, by the last price that was published before it.",
  columns: eventColumns({
    hop: column.integer(),
    token: column.address().nullable().describe('The side that is valued. Null if neither had a price.'),
    amount: column.amount({ token: 'token' }).nullable(),
    price: column.amount().nullable(),
    usd: column.decimal().nullable().describe("Also null until the token's decimals are known."),
  }),
  primaryKey: ['event_id', 'hop'],
  indexes: [['-ledger'], ['token']],
  retention: { ledger: 'ledger' },
});

const PRICE_PLACES = 14;
const USDC_DECIMALS = 7;
const ROUND_MS = 300_000;

type Read = HandlerContext['read'];

/** As for the oracle itself, a price is out of date after two rounds. */
async function priceOf(token: string, swap: Swap, read: Read): Promise<bigint | undefined> {
  const start = Math.floor(swap.ledger_closed_at.getTime() / ROUND_MS) * ROUND_MS;
  const rounds = await read(prices).getMany(
    [start, start - ROUND_MS].map((time) => ({ token, round: new Date(time) })),
  );
  // A swap whose tokens are learned late must not get a price that came after it.
  return rounds.find((round) => round && round.input_id < swap.event_id)?.price;
}

const usdOf = (amount: bigint, price: bigint, decimals: number | null | undefined): string | null =>
  typeof decimals === 'number' ? toDecimal(amount * price, decimals + PRICE_PLACES) : null;

export default definePlugin({
  name: 'usd-volume',
  version: 1,
  description: 'The value of each swap in USDC, by Reflector prices.',
  core: '^0.1.0',
  requires: [amm, reflector],
  options: {
    type: 'object',
    properties: {
      usdc: {
        ...schemas.contract,
        default: 'CCW67TSZV3SSS2HXMBQ5JFGCKJNXKZM7UQUWUZPUTHXSTZLEO7SJMI75',
        description: "The oracle's base asset.",
      },
    },
  },
  tables: { values },
  setup({ options: { usdc }, subscribeToRows, routes, database }) {
    /** By its side in USDC, or else by the first side that has a price. */
    async function valueOf(swap: Swap, read: Read) {
      const sides = [
        { token: swap.sell_token, amount: swap.sell_amount },
        { token: swap.buy_token, amount: swap.buy_amount },
      ];
      const paid = sides.find(({ token }) => token === usdc);
      if (paid)
        return { ...paid, price: 10n ** BigInt(PRICE_PLACES), usd: toDecimal(paid.amount, USDC_DECIMALS) };
      for (const { token, amount } of sides) {
        const price = token && (await priceOf(token, swap, read));
        if (!token || !price) continue;
        const known = await read(tokens).get({ contract_id: token });
        return { token, amount, price, usd: usdOf(amount, price, known?.decimals) };
      }
      return {};
    }

    subscribeToRows(swaps, async (swap, { db, read }) => {
      const { event_id, hop, contract_id, tx_hash, ledger, ledger_closed_at } = swap;
      db.values.upsert({
        event_id,
        hop,
        contract_id,
        tx_hash,
        ledger,
        ledger_closed_at,
        ...(await valueOf(swap, read)),
      });
    });

    subscribeToRows(tokens, async ({ contract_id: token, decimals }, { db }) => {
      for (const row of decimals === null ? [] : await db.values.find({ token, usd: null }))
        db.values.upsert({ ...row, usd: usdOf(row.amount ?? 0n, row.price ?? 0n, decimals) });
    });

    // Anyone can emit a swap of any size, so only the pools that a factory or the config vouches for count.
    routes.list('/swaps', values, {
      summary: 'Swaps with their value, newest first',
      filters: { pool: 'contract_id' },
      period: true,
      order: ['-ledger'],
      narrow: () => ({ modify: whereTrusted(database) }),
    });
    routes.get(
      '/daily',
      {
        summary: 'Volume by day. `count_usd` of the `count` swaps have a value',
        query: period,
        cost: 'bulk',
      },
      ({ query }) =>
        database.table(values).aggregate({
          where: wherePeriod(query),
          modify: whereTrusted(database),
          groupBy: ['ledger_closed_at:day'],
          measures: ['count', 'count:usd', 'sum:usd'],
        }),
    );
  },
});
