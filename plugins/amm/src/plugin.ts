import { type ContractEvent, definePlugin, type PreloadContext } from '@starwake/core';
import pools, {
  adaptersOption,
  lateTokensPoll,
  Protocols,
  Trust,
  verifiedOnlyOption,
} from '@starwake/plugin-pools';
import { addCandleRoutes } from './candle-routes.js';
import { addToCandles, candlesOf } from './candles.js';
import { decimalsPoll } from './decimals.js';
import { addRoutes } from './routes.js';
import { swapsOf, withTokens } from './swap-rows.js';
import { swaps, tables } from './tables.js';

export const amm = definePlugin({
  name: 'amm',
  version: 2,
  description: 'Swaps and price candles of Soroswap, Aquarius, Phoenix, Comet and Sushi.',
  requires: [pools],
  mount: '/',
  options: {
    type: 'object',
    properties: {
      contracts: {
        type: 'array',
        items: { type: 'string', format: 'contract' },
        description: 'Pools, routers and factories. Default: every contract in scope.',
      },
      verifiedOnly: verifiedOnlyOption,
      adapters: adaptersOption,
    },
  },
  tables,
  setup({ options, subscribe, poll, routes, database }) {
    const protocols = new Protocols(options.adapters);
    const trust = new Trust(database, protocols, options);

    async function preload(
      events: readonly ContractEvent[],
      { db, read }: PreloadContext<typeof tables>,
    ): Promise<void> {
      const reports = [];
      for (const event of events) reports.push(...(await trust.reports(event, read)));
      const added = (await swapsOf(reports, read)).flatMap(candlesOf);
      const traded = new Set(added.flatMap(({ token_a, token_b }) => [token_a, token_b]));
      await db.candles.getMany(added);
      await db.tokens.getMany([...traded].map((contract_id) => ({ contract_id })));
    }

    for (const topic of protocols.topics) {
      const subscription = { contracts: options.contracts, watched: true, topics: [topic], preload };
      subscribe(subscription, async (event, { db, read }) => {
        for (const swap of await swapsOf(await trust.reports(event, read), read)) {
          db.swaps.insert(swap);
          await addToCandles(db, swap);
        }
      });
    }

    poll(
      lateTokensPoll<typeof swaps, typeof tables>(database, protocols, {
        table: swaps,
        waiting: { sell_token: null },
        writer: ({ db }) => db.swaps,
        complete: withTokens,
        completed: (swap, { db }) => addToCandles(db, swap),
      }),
    );
    poll(decimalsPoll(database));

    addRoutes(routes, database, trust);
    addCandleRoutes(routes, database, trust);
  },
});
