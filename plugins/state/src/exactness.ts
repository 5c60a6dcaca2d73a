import type { Status } from '@starwake/core';
import { xdr } from '@stellar/stellar-sdk';
import type { Span } from './rows.js';
import type { Target } from './targets.js';

/**
 * Whether a snapshot is certain to be the value at a later ledger: a read saw it still in place, or the
 * plugin has handled every entry change in between.
 */
export function isExact(status: Status, target: Target, { exact_through }: Span, ledger: number): boolean {
  if (ledger <= exact_through) return true;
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
