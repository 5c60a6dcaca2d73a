import type { Status } from '@starwake/core';
import { xdr } from '@stellar/stellar-sdk';
import type { Span } from './rows.js';
import type { Target } from './targets.js';

/** A temporary entry can expire with no change to show for it. One that is gone cannot. */
export function mayExpire({ durability }: Target, { raw_value }: { readonly raw_value: string }): boolean {
  return durability === 'temporary' && raw_value !== '';
}

/** Whether the plugin has handled every entry change from a snapshot to a later ledger. */
export function hasSeenAllChanges(
  status: Status,
  target: Target,
  { exact_through }: Span,
  ledger: number,
): boolean {
  const plugin = status.plugins.find(({ name }) => name === 'state');
  if (!plugin || plugin.stale || ledger > plugin.cursor || ledger < (status.log?.floor ?? 0)) return false;

  const { type } = xdr.LedgerKey.fromXdr(target.ledger_key, 'base64');
  const ranges = status.heldEntries
    .filter(
      (held) =>
        held.type === type && (held.contracts === 'all' || held.contracts.includes(target.contract_id)),
    )
    .sort((a, b) => a.from - b.from);
  let reached = exact_through;
  for (const { from, to } of ranges) if (from <= reached + 1) reached = Math.max(reached, to);
  return reached >= ledger;
}
