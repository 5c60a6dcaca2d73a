import { type ContractEvent, definePlugin, type HandlerContext, type Subscription } from '@starwake/core';
import { claimedAsset, decodeApproval, decodeMovement } from './decode.js';
import { assetMetadata, metadataPoll } from './metadata.js';
import { addRoutes } from './routes.js';
import { tables } from './tables.js';

export const sep41 = definePlugin({
  name: 'sep41',
  version: 1,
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

    async function noteToken(event: ContractEvent, { db }: HandlerContext<typeof tables>): Promise<void> {
      const known = await db.tokens.get({ contract_id: event.contractId });
      const claimed = known?.asset ? null : claimedAsset(event);
      const classic =
        claimed === null ? null : assetMetadata(claimed, event.contractId, network().passphrase);
      if (!known || classic)
        db.tokens.upsert({
          contract_id: event.contractId,
          first_seen_ledger: event.ledger,
          ...known,
          ...classic,
        });
    }

    for (const kind of ['transfer', 'mint', 'burn', 'clawback'] as const) {
      subscribe(on(kind), (event, context) => {
        const movement = decodeMovement(event, kind);
        if (!movement) return;
        context.db.transfers.insert({
          event_id: event.id,
          contract_id: event.contractId,
          from_addr: movement.from,
          to_addr: movement.to,
          amount: movement.amount,
          amount_numeric: movement.amount,
          kind,
          to_muxed_id: movement.muxedId,
          tx_hash: event.txHash,
          ledger: event.ledger,
          ledger_closed_at: event.closedAt,
        });
        return noteToken(event, context);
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
