import { type ContractEvent, definePlugin, type HandlerContext, type Subscription } from '@starwake/core';
import { claimedAsset, decodeApproval, decodeMovement, withIssuer } from './decode.js';
import { assetMetadata, metadataPoll } from './metadata.js';
import { addRoutes } from './routes.js';
import { tables } from './tables.js';

export const sep41 = definePlugin({
  name: 'sep41',
  version: 2,
  description: 'Transfers, allowances and metadata of SEP-41 tokens and classic assets.',
  mount: '/',
  options: {
    type: 'object',
    properties: {
      contracts: {
        type: 'array',
        items: { type: 'string', format: 'contract' },
        description: 'The tokens to index. Default: every contract in scope.',
      },
    },
  },
  tables,
  setup({ options, subscribe, poll, routes, database, network }) {
    const on = (name: string): Subscription<typeof tables> => ({
      contracts: options.contracts,
      type: 'contract',
      topics: [name],
      preload: (events, { db }) =>
        db.tokens.getMany(
          [...new Set(events.map(({ contractId }) => contractId))].map((contract_id) => ({ contract_id })),
        ),
    });

    /** Gives the classic asset whose contract this is, if any. */
    async function noteToken(
      event: ContractEvent,
      { db }: HandlerContext<typeof tables>,
    ): Promise<string | null> {
      const known = await db.tokens.get({ contract_id: event.contractId });
      if (known?.asset) return known.asset;
      const claimed = claimedAsset(event);
      const classic =
        claimed === null ? null : assetMetadata(claimed, event.contractId, network().passphrase);
      if (!known || classic)
        db.tokens.upsert({
          contract_id: event.contractId,
          first_seen_ledger: event.ledger,
          ...known,
          ...classic,
          verified: classic !== null,
        });
      return classic?.asset ?? null;
    }

    for (const kind of ['transfer', 'mint', 'burn', 'clawback'] as const) {
      subscribe(on(kind), async (event, context) => {
        const movement = decodeMovement(event, kind);
        if (!movement) return;
        const asset = await noteToken(event, context);
        context.db.transfers.insert({
          event_id: event.id,
          contract_id: event.contractId,
          ...withIssuer(movement, asset),
          amount_numeric: movement.amount,
          tx_hash: event.txHash,
          ledger: event.ledger,
          ledger_closed_at: event.closedAt,
        });
      });
    }

    subscribe(on('approve'), (event, context) => {
      const approval = decodeApproval(event);
      if (!approval) return;
      const { liveUntilLedger, ...terms } = approval;
      context.db.allowances.upsert({
        ...terms,
        contract_id: event.contractId,
        live_until_ledger: liveUntilLedger,
        event_id: event.id,
        ledger: event.ledger,
      });
      return noteToken(event, context);
    });

    poll(metadataPoll(database));
    addRoutes(routes, database);
  },
});
