import {
  type Chain,
  type Database,
  instanceStorage,
  isRecord,
  type LedgerEntry,
  ledgerKey,
  type Poll,
  type Row,
  toValue,
  type Value,
} from '@starwake/core';
import { Asset } from '@stellar/stellar-sdk';
import { type tables, tokens } from './tables.js';

type Metadata = Pick<Row<typeof tokens>, 'name' | 'symbol' | 'decimals' | 'metadata_source'>;

const CLASSIC_DECIMALS = 7;
const MAX_TEXT_LENGTH = 256;
const TOKENS_PER_ROUND = 100;

/** What a classic asset's contract would say of itself. Null unless the asset hashes to this contract. */
export function assetMetadata(
  asset: string,
  contract: string,
  passphrase: string,
): (Metadata & { asset: string }) | null {
  const [symbol = '', issuer] = asset.split(':');
  try {
    const parsed = asset === 'native' ? Asset.native() : new Asset(symbol, issuer);
    if (parsed.toString() !== asset || parsed.contractId(passphrase) !== contract) return null;
  } catch {
    return null;
  }
  return { asset, name: asset, symbol, decimals: CLASSIC_DECIMALS, metadata_source: 'asset' };
}

function metadataOf(
  source: 'storage' | 'calls',
  [name, symbol, decimals]: readonly (Value | undefined)[],
): Metadata {
  const text = (value: Value | undefined): string | null =>
    typeof value === 'string' && value.length <= MAX_TEXT_LENGTH ? value : null;
  return {
    name: text(name),
    symbol: text(symbol),
    decimals: typeof decimals === 'number' && decimals >= 0 ? decimals : null,
    metadata_source: source,
  };
}

/** The token SDK keeps it under `METADATA`, and OpenZeppelin under that or `[Meta]`. */
function fromStorage(instance: LedgerEntry): Metadata | null {
  for (const { key, val } of instanceStorage(instance.data)) {
    const name = [toValue(key)].flat()[0];
    const fields = name === 'METADATA' || name === 'Meta' ? toValue(val) : null;
    if (!isRecord(fields)) continue;
    const metadata = metadataOf('storage', [fields.name, fields.symbol, fields.decimal ?? fields.decimals]);
    if (metadata.decimals !== null) return metadata;
  }
  return null;
}

/** SEP-41 fixes no storage layout, only these functions. */
async function fromCalls(chain: Chain, contract: string): Promise<Metadata | null> {
  const results = await Promise.all(
    ['name', 'symbol', 'decimals'].map((name) => chain.call({ contract, function: name })),
  );
  if (results.includes(null)) return null;
  return metadataOf(
    'calls',
    results.map((result) => (result?.ok ? result.value : null)),
  );
}

/** Asks the chain about the tokens that no event has described. Handlers therefore never wait for it. */
export function metadataPoll(database: Database): Poll<Metadata & { contract_id: string }, typeof tables> {
  // Goes round, so that tokens that never answer cannot starve the rest.
  let after: string | undefined;
  return {
    name: 'metadata',
    everySeconds: 5,
    whileBehind: true,
    async read({ chain, again }) {
      const page = await database
        .table(tokens)
        .list({ where: { metadata_source: null }, limit: TOKENS_PER_ROUND, after });
      const reads = await chain.entries(page.data.map(({ contract_id }) => ledgerKey.instance(contract_id)));
      after = page.next_cursor ?? undefined;
      if (after && reads.some(Boolean)) again();

      const findings = [];
      for (const [position, { contract_id }] of page.data.entries()) {
        const instance = reads[position]?.entry;
        const metadata = instance && (fromStorage(instance) ?? (await fromCalls(chain, contract_id)));
        if (metadata) findings.push({ contract_id, ...metadata });
      }
      return findings;
    },
    async apply({ contract_id, ...metadata }, { db }) {
      const token = await db.tokens.get({ contract_id });
      if (token?.asset === null) db.tokens.upsert({ ...token, ...metadata });
    },
  };
}
