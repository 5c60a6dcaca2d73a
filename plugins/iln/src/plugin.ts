import { definePlugin } from '@starwake/core';
import { handleEvent, preload } from './handler.js';
import { invoicePoll } from './poll.js';
import { addRoutes } from './routes/add-routes.js';
import { seedPoll } from './seed.js';
import { tables } from './tables.js';

export const iln = definePlugin({
  name: 'iln',
  version: 2,
  description: 'Invoices, fundings and reputation of the Invoice Liquidity Network.',
  options: {
    type: 'object',
    properties: {
      contracts: {
        type: 'array',
        items: { type: 'string', format: 'contract' },
        minItems: 1,
        description: 'The invoice contracts. Routes answer for the first unless asked for another.',
      },
      pollSeconds: {
        type: 'number',
        exclusiveMinimum: 0,
        default: 30,
        affectsRows: false,
        description:
          'How often to look for missing invoices, read the open ones of older contracts, and retry failed reads.',
      },
      cacheSeconds: {
        type: 'number',
        minimum: 0,
        default: 30,
        affectsRows: false,
        description: 'How long an answer is cached if nothing changes it. 0 turns the cache off.',
      },
    },
    required: ['contracts'],
  },
  env: { ILN_CONTRACTS: 'contracts', INVOICE_TTL_SECONDS: 'cacheSeconds' },
  tables,
  setup({ options, subscribe, poll, routes, database, chain }) {
    const { contracts, pollSeconds, cacheSeconds } = options;
    subscribe({ contracts, type: 'contract', preload }, handleEvent);
    poll(seedPoll(database, contracts, pollSeconds));
    poll(invoicePoll(database, pollSeconds));
    addRoutes(routes, { database, chain, contracts, cacheSeconds });
  },
});
