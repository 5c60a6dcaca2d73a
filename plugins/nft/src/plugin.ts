import { contractsOption, definePlugin } from '@starwake/core';
import { decodeMovement, MOVEMENTS } from './decode.js';
import { approve, approveOperator, mintRange, move } from './handlers.js';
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
    const areNamed = options.contracts !== undefined;
    const type = 'contract';
    subscribe({ type, topics: [MOVEMENTS] }, (event, context) => {
      const movement = decodeMovement(event, areNamed);
      if (movement) move(event, movement, context);
    });
    subscribe({ type, topics: ['consecutive_mint'] }, (event, context) => mintRange(event, context, options));
    subscribe({ type, topics: ['approve'] }, approve);
    subscribe({ type, topics: ['approve_for_all'] }, approveOperator);
    addRoutes(routes, new Lists(database, areNamed));
  },
});
