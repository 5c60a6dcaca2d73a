import { contractsOption, definePlugin, type Subscription } from '@starwake/core';
import { approve, approveOperator, decodeMovement, mintRange, move } from './handlers.js';
import { Lists } from './lists.js';
import { addRoutes } from './routes.js';
import { migrations, tables } from './tables.js';
import { views } from './explorer.js';

export const nft = definePlugin({
  name: 'nft',
  version: 2,
  description: 'Mints, transfers, burns and owners of SEP-50 and OpenZeppelin NFTs.',
  mount: '/',
  options: {
    type: 'object',
    properties: {
      contracts: contractsOption('The collections to index.'),
      maxRange: {
        type: 'integer',
        minimum: 0,
        maximum: 1_000_000,
        default: 100,
        description:
          'The most tokens of one consecutive mint that get rows. A larger one is kept as a range.',
      },
      maxRangeTokensPerLedger: {
        type: 'integer',
        minimum: 0,
        maximum: 1_000_000,
        default: 1000,
        description: "The same, for all of one collection's consecutive mints in a ledger.",
      },
    },
  },
  tables,
  views,
  migrations,
  setup({ options, subscribe, routes, database }) {
    const on = (name: string): Subscription<typeof tables> => ({ type: 'contract', topics: [name] });

    for (const kind of ['mint', 'transfer', 'burn'] as const) {
      subscribe(on(kind), (event, context) => {
        const movement = decodeMovement(event, kind, options.contracts !== undefined);
        if (movement) move(event, movement, context);
      });
    }
    subscribe(on('consecutive_mint'), (event, context) => mintRange(event, context, options));
    subscribe(on('approve'), approve);
    subscribe(on('approve_for_all'), approveOperator);
    addRoutes(routes, new Lists(database, options.contracts !== undefined));
  },
});
