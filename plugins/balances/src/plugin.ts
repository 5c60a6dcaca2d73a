import { contractsOption, definePlugin } from '@starwake/core';
import { ENTRY_TYPES } from './coverage.js';
import { recordAsset, recordChange } from './handlers.js';
import { metadataPoll } from './metadata.js';
import { addRoutes } from './routes.js';
import { tables } from './tables.js';
import { views } from './explorer.js';

export const balances = definePlugin({
  name: 'balances',
  version: 1,
  description: 'Balances, holders, supply and remaining allowances of tokens and classic assets.',
  mount: '/',
  options: {
    type: 'object',
    properties: {
      contracts: contractsOption('The tokens to index.'),
    },
  },
  tables,
  views,
  setup({
    name,
    options: { contracts },
    subscribe,
    subscribeToEntries,
    poll,
    routes,
    database,
    chain,
    network,
  }) {
    subscribeToEntries({ types: ENTRY_TYPES }, (change, { db }) =>
      recordChange(change, db, network().passphrase),
    );
    subscribe({ type: 'contract' }, (event, { db }) => recordAsset(event, db, network().passphrase));
    poll(metadataPoll(database, network));
    addRoutes(routes, { database, chain, network }, name, contracts);
  },
});
