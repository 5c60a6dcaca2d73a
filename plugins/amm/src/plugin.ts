import { type ContractEvent, definePlugin, type PreloadContext } from '@starwake/core';
import pools, { adaptersOption, lateTokensPoll, Protocols } from '@starwake/plugin-pools';
import { addCandleRoutes } from './candle-routes.js';
import { addToCandles, candlesOf } from './candles.js';
import { addRoutes } from './routes.js';
import { swapsOf, withTokens } from './swap-rows.js';
import { swaps, tables } from './tables.js';

export const amm = definePlugin({
  name: 'amm',
  version: 1,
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
      verifiedOnly: {
        type: 'boolean',
        default: false,
        affectsRows: false,
        description: 'Routes leave out pools that no known factory vouches for, unless asked for them.',
      },
      adapters: adaptersOption,
    },
  },
  tables,
  setup({ options, subscribe, poll, routes, database }) {
    const protocols = new Protocols(options.adapters);

    async function preload(
      events: readonly ContractEvent[],
      { db, read }: PreloadContext<typeof tables>,
    ): Promise<void> {
      const rows = await swapsOf(
        events.flatMap((event) => protocols.distinctReports(event)),
        read,
      );
      await db.candles.getMany(rows.flatMap(candlesOf));
    }

    for (const topic of protocols.topics) {
      const subscription = { contracts: options.contracts, watched: true, topics: [topic], preload };
      subscribe(subscription, async (event, { db, read }) => {
        for (const swap of await swapsOf(protocols.distinctReports(event), read)) {
          db.swaps.insert(swap);
          await addToCandles(db.candles, swap);
        }
      });
    }

    poll(
      lateTokensPoll<typeof swaps, typeof tables>(database, protocols, {
        table: swaps,
        waiting: { sell_token: null },
        writer: ({ db }) => db.swaps,
        complete: withTokens,
        completed: (swap, { db }) => addToCandles(db.candles, swap),
      }),
    );

    const verifiedByDefault = options.verifiedOnly || undefined;
    addRoutes(routes, database, verifiedByDefault);
    addCandleRoutes(routes, database, verifiedByDefault);
  },
});
