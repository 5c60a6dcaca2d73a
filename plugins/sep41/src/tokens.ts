import {
  assetOf,
  type ContractEvent,
  type Database,
  type HandlerContext,
  inRounds,
  ledgerKey,
  type Poll,
  type PollContext,
  type TokenMetadata,
  tokenMetadata,
} from '@starwake/core';
import { claimedAsset } from './decode.js';
import { type tables, type Token, tokens } from './tables.js';

type Metadata = TokenMetadata & Pick<Token, 'contract_id' | 'metadata_source'>;

const TOKENS_PER_ROUND = 100;

/** The columns of a classic asset's token. Null unless the event names an asset that hashes to its contract. */
function classicColumns(event: ContractEvent, passphrase: string): Partial<Token> | null {
  const claimed = claimedAsset(event);
  const asset = claimed === undefined ? null : assetOf(event, passphrase);
  if (!asset || asset.toString() !== claimed) return null;
  return { ...tokenMetadata.ofAsset(asset), asset: claimed, metadata_source: 'asset' };
}

/** Gives the event's token a row. Returns the classic asset whose contract it is, if any. */
export async function noteToken(
  event: ContractEvent,
  { db }: HandlerContext<typeof tables>,
  passphrase: string,
): Promise<string | null> {
  const known = await db.tokens.get({ contract_id: event.contractId });
  if (known?.asset) return known.asset;
  const classic = classicColumns(event, passphrase);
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

async function readMetadata(rows: readonly Token[], { chain }: PollContext): Promise<Metadata[]> {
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
export function metadataPoll(database: Database): Poll<Metadata, typeof tables> {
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
