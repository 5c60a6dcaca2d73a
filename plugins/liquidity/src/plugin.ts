import { definePlugin } from '@starwake/core';
import pools, {
  adaptersOption,
  lateTokensPoll,
  Protocols,
  Trust,
  verifiedOnlyOption,
} from '@starwake/plugin-pools';
import { addRoutes } from './routes.js';
import { rowOf, withTokens } from './rows.js';
import { liquidityEvents, tables } from './tables.js';

export const liquidity = definePlugin({
  name: 'liquidity',
  version: 2,
  description: 'Deposits and withdrawals of Soroswap, Aquarius, Phoenix, Comet and Sushi pools.',
  requires: [pools],
  mount: '/',
  options: {
    type: 'object',
    properties: {
      contracts: {
        type: 'array',
        items: { type: 'string', format: 'contract' },
        description: 'Pools, routers, factories and share tokens. Default: every contract in scope.',
      },
      verifiedOnly: verifiedOnlyOption,
      adapters: adaptersOption,
    },
  },
  tables,
  setup({ options, subscribe, poll, routes, database }) {
    const protocols = new Protocols(options.adapters);
    const trust = new Trust(database, protocols, options);
    for (const topic of protocols.topics) {
      subscribe(
        { contracts: options.contracts, watched: true, topics: [topic] },
        async (event, { db, read }) => {
          for (const report of await trust.reports(event, read)) {
            const row = await rowOf(report, read);
            if (row) db.liquidityEvents.insert(row);
          }
        },
      );
    }
    poll(
      lateTokensPoll<typeof liquidityEvents, typeof tables>(database, protocols, {
        table: liquidityEvents,
        waiting: { token_a: null },
        writer: ({ db }) => db.liquidityEvents,
        complete: withTokens,
      }),
    );
    addRoutes(routes, database, trust);
  },
});
