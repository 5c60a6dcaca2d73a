import type { ContractEvent, HandlerContext } from '@starwake/core';
import { ASSET, isAssetEvent, upgradeIn } from './executables.js';
import type { tables } from './tables.js';
import { endOf, type Sighting } from './timeline.js';

// The tables are durable, so each of these does nothing when it runs again for the same input.

export type Context = HandlerContext<typeof tables>;

export async function noteSighting({ db }: Context, sighting: Omit<Sighting, 'settled'>): Promise<void> {
  const { contract_id, position } = sighting;
  if (!(await db.sightings.get({ contract_id, position })))
    db.sightings.upsert({ ...sighting, settled: false });
}

export async function noteContract(
  event: ContractEvent,
  context: Context,
  passphrase: string,
): Promise<void> {
  const { contractId: contract_id, closedAt } = event;
  if (contract_id === '') return;
  const known = await context.db.contracts.get({ contract_id });
  if (known && known.first_seen_at <= closedAt) return;
  const is_asset = known?.is_asset || isAssetEvent(contract_id, event.scTopics, passphrase);
  const needs_read = !is_asset && (known?.needs_read ?? true);
  context.db.contracts.upsert({ contract_id, first_seen_at: closedAt, is_asset, needs_read });
  if (!is_asset) return;
  await noteSighting(context, {
    contract_id,
    position: endOf(0),
    ledger: 0,
    source: 'first-read',
    wasm_hash: ASSET,
    previous_wasm_hash: null,
    observed_at: closedAt,
  });
}

export async function noteUpgrade(event: ContractEvent, context: Context): Promise<void> {
  const upgrade = upgradeIn(event.scTopics);
  const key = { contract_id: event.contractId, position: event.id };
  if (!upgrade || (await context.db.sightings.get(key))) return;
  await noteSighting(context, {
    ...key,
    ledger: event.ledger,
    source: 'event',
    wasm_hash: upgrade.to,
    previous_wasm_hash: upgrade.from,
    observed_at: event.closedAt,
  });
  if (upgrade.to === null)
    await context.db.contracts.update({ contract_id: event.contractId }, { needs_read: true });
}
