import { contractsOption, definePlugin, eventFields } from '@starwake/core';
import { decodeApproval, decodeMovement, MOVEMENTS, withIssuer } from './decode.js';
import { views } from './explorer.js';
import { addRoutes } from './routes.js';
import { migrations, tables } from './tables.js';
import { metadataPoll, noteToken } from './tokens.js';

export const sep41 = definePlugin({
  name: 'sep41',
  version: 2,
  description: 'Transfers, allowances and metadata of SEP-41 tokens and classic assets.',
  mount: '/',
  options: {
    type: 'object',
    properties: {
      contracts: contractsOption('The tokens to index.'),
    },
  },
  tables,
  views,
  migrations,
  setup({ subscribe, poll, routes, database, network }) {
    subscribe({ type: 'contract', topics: [MOVEMENTS] }, async (event, context) => {
      const movement = decodeMovement(event);
      if (!movement) return;
      const asset = await noteToken(event, context, network().passphrase);
      const { kind, from_addr, to_addr, amount, to_muxed_id, to_muxed_id_type } = withIssuer(movement, asset);
      // Spelt out, since this runs for most events on the chain, and a second spread would add half to its time.
      context.db.transfers.insert({
        ...eventFields(event),
        kind,
        from_addr,
        to_addr,
        amount,
        amount_numeric: amount,
        to_muxed_id,
        to_muxed_id_type,
      });
    });

    subscribe({ type: 'contract', topics: ['approve'] }, async (event, context) => {
      const approval = decodeApproval(event);
      if (!approval) return;
      const { contract_id, event_id, ledger } = eventFields(event);
      context.db.allowances.upsert({ ...approval, contract_id, event_id, ledger });
      await noteToken(event, context, network().passphrase);
    });

    poll(metadataPoll(database));
    addRoutes(routes, database);
  },
});
