import {
  assetOf,
  type ContractEvent,
  type Database,
  contractsOption,
  definePlugin,
  eventFields,
  type HandlerContext,
  inRounds,
  ledgerKey,
  type Poll,
  type PollContext,
  type Row,
  type Subscription,
  type TokenMetadata,
  tokenMetadata,
} from '@starwake/core';
import { claimedAsset, decodeApproval, decodeMovement, withIssuer } from './decode.js';
import { addRoutes } from './routes.js';
import { migrations, tables, tokens } from './tables.js';
import { views } from './explorer.js';

type Metadata = TokenMetadata & Pick<Row<typeof tokens>, 'contract_id' | 'metadata_source'>;

const TOKENS_PER_ROUND = 100;

/** The columns of a classic asset's token. Null unless the event names an asset that hashes to its contract. */
function classicColumns(event: ContractEvent, passphrase: string): Partial<Row<typeof tokens>> | null {
  const claimed = claimedAsset(event);
  const asset = claimed === undefined ? null : assetOf(event, passphrase);
  if (!asset || asset.toString() !== claimed) return null;
  return { ...tokenMetadata.ofAsset(asset), asset: claimed, metadata_source: 'asset' };
}

async function readMetadata(
  rows: readonly Row<typeof tokens>[],
  { chain }: PollContext,
): Promise<Metadata[]> {
  const instances = await chain.entries(rows.map(({ contract_id }) => ledgerKey.instance(contract_id)));
  const findings: Metadata[] = [];
  for (const [position, { contract_id }] of rows.entries()) {
    if (!instances[position]?.entry) continue;
    const stored = tokenMetadata.fromStorage(instances[position]);
    const found = stored ?? (await tokenMetadata.fromCalls(chain, contract_id, 'name', 'symbol', 'decimals'));
    if (!found) continue;
    const { name = null, symbol = null, decimals = null } = found;
    findings.push({ contract_id, name, symbol, decimals, metadata_source: stored ? 'storage' : 'calls' });
  }
  return findings;
}

/** Reads the metadata that no event has given. It is a poll so that handlers never wait for the chain. */
function metadataPoll(database: Database): Poll<Metadata, typeof tables> {
  return {
    name: 'metadata',
    everySeconds: 5,
    whileBehind: true,
    read: inRounds(
      database,
      tokens,
      { where: { metadata_source: null }, limit: TOKENS_PER_ROUND },
      readMetadata,
    ),
    async apply({ contract_id, ...metadata }, { db }) {
      const token = await db.tokens.get({ contract_id });
      if (token?.asset === null) db.tokens.upsert({ ...token, ...metadata });
    },
  };
}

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
    const on = (name: string): Subscription<typeof tables> => ({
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
      const classic = classicColumns(event, network().passphrase);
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
          ...eventFields(event),
          ...withIssuer(movement, asset),
          amount_numeric: movement.amount,
        });
      });
    }

    subscribe(on('approve'), (event, context) => {
      const approval = decodeApproval(event);
      if (!approval) return;
      const { contractId: contract_id, id: event_id, ledger } = event;
      context.db.allowances.upsert({ ...approval, contract_id, event_id, ledger });
      return noteToken(event, context);
    });

    poll(metadataPoll(database));
    addRoutes(routes, database);
  },
});
